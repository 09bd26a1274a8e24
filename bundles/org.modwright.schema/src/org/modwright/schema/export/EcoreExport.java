package org.modwright.schema.export;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.xmi.impl.EcoreResourceFactoryImpl;

/** The packages of a metamodel as Ecore files that refer to each other by file name. */
public final class EcoreExport {
    private EcoreExport() {}

    /** The content of each file, by its name. */
    public static Map<String, byte[]> of(Metamodel metamodel) {
        List<Resource> resources = new ArrayList<>();
        for (EPackage copy : EcoreUtil.copyAll(metamodel.packages())) {
            String name = metamodel.name() + (metamodel.packages().size() > 1 ? "-" + copy.getName() : "") + ".ecore";
            Resource resource = new EcoreResourceFactoryImpl().createResource(URI.createURI(name));
            resource.getContents().add(copy);
            resources.add(resource);
        }
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (Resource resource : resources) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try {
                resource.save(bytes, Map.of(Resource.OPTION_LINE_DELIMITER, "\n"));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            files.put(resource.getURI().toString(), bytes.toByteArray());
        }
        return files;
    }
}
