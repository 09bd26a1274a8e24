package org.modwright.oni.xml;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.modwright.oni.forms.SpecialForm;
import org.modwright.oni.forms.SpecialForms;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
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
        Map<EObject, Integer> ids = new HashMap<>();
        file.getInstances().forEach(instance -> ids.put(instance, ids.size()));
        return XmlModelWriter.document(new OniLinkSyntax(ids), out -> {
            out.start(OniXmlReader.ROOT);
            for (Instance instance : file.getInstances()) {
                Optional<SpecialForm> form = SpecialForms.of(instance);
                if (form.isPresent()) {
                    form.get().writeXml(file.getName(), instance, out);
                    continue;
                }
                out.struct(StructLayout.of(instance).name(), Map.of("id", String.valueOf(ids.get(instance))), instance);
            }
            out.end();
        });
    }
}
