package org.modwright.oni.xml;

import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.modwright.oni.forms.SpecialForm;
import org.modwright.oni.forms.SpecialForms;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.xml.LinkSyntax;
import org.modwright.schema.xml.XmlModelWriter;

/** Writes XML that OniSplit compiles. What its dialect lacks goes into attributes, which it ignores. */
public final class OniXmlWriter {
    private OniXmlWriter() {}

    /** For a piece of a document, which has no ids to link to. */
    public static LinkSyntax linksByName() {
        return new OniLinkSyntax(Map.of());
    }

    public static byte[] write(OniFile file) {
        Map<EObject, Integer> ids = idsOf(file);
        return XmlModelWriter.document(new OniLinkSyntax(ids), contentOf(file.getName(), ids));
    }

    public static void write(OniFile file, OutputStream stream) throws IOException {
        write(file.getName(), idsOf(file), Map.of(), stream);
    }

    /**
     * Writes some instances, in the order of the map and under its ids.
     *
     * @param paths what is written for the links that lead to other files, in place of an id or a name
     */
    public static void write(String name, Map<EObject, Integer> ids, Map<Link, String> paths, OutputStream stream)
            throws IOException {
        XmlModelWriter.document(new OniLinkSyntax(ids, paths), contentOf(name, ids), stream);
    }

    private static Map<EObject, Integer> idsOf(OniFile file) {
        Map<EObject, Integer> ids = new LinkedHashMap<>();
        file.getInstances().forEach(instance -> ids.put(instance, ids.size()));
        return ids;
    }

    private static XmlModelWriter.Content contentOf(String name, Map<EObject, Integer> ids) {
        return out -> {
            out.start(OniXmlReader.ROOT);
            for (EObject instance : ids.keySet()) {
                Optional<SpecialForm> form = SpecialForms.of(instance);
                if (form.isPresent()) {
                    form.get().writeXml(name, (Instance) instance, out);
                    continue;
                }
                out.struct(StructLayout.of(instance).name(), Map.of("id", String.valueOf(ids.get(instance))), instance);
            }
            out.end();
        };
    }
}
