package org.modwright.oni.forms;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.emf.ecore.EClass;
import org.modwright.oni.Templates;
import org.modwright.oni.model.base.Instance;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlElement;
import org.modwright.schema.xml.XmlModelReader;
import org.modwright.schema.xml.XmlModelWriter;

/**
 * A model that stands in for a plain instance whose content lies in parts. Text forms, rules, diff and the inspector
 * see the model; containers see the plain instance.
 */
public interface SpecialForm {
    /**
     * What is known of a form without loading its package.
     *
     * @param name that of its class, which {@code asset} takes
     * @param prefix what the names of its instances start with: the tag, and perhaps more
     * @param elements what it is called in XML: the name that is written, then others that are read
     */
    record Heading(String name, String prefix, List<String> elements) {
        public String tag() {
            return prefix.substring(0, Templates.TAG_LENGTH);
        }

        public String fullName(String written) {
            return written.startsWith(tag()) ? written : prefix + written;
        }

        /** The shortest spelling that {@link #fullName} makes this name of. */
        public String shortName(String fullName) {
            return fullName.startsWith(prefix) && !fullName.startsWith(tag(), prefix.length())
                    ? fullName.substring(prefix.length())
                    : fullName;
        }
    }

    Heading heading();

    /** A subclass of Instance that has no tag. */
    EClass type();

    /** Whether a plain instance with this form's tag is meant to hold this form. */
    boolean claims(Instance plain);

    /** Notes in the origins, which are those of the plain instance, where the pieces of the model lie. */
    Instance decode(Instance plain, Origins origins) throws UnreadablePartException;

    Instance encode(Instance model);

    /** The model that its own file would give, if storing it rounds numbers or leaves things out. */
    default Instance asStored(Instance model) {
        return model;
    }

    /** Reads the element that the cursor has just given. */
    default Instance readXml(XmlElement element, XmlModelReader structs) throws MalformedXmlException {
        return (Instance) structs.struct(element, StructLayout.of(type()), Set.of());
    }

    default void writeXml(String fullName, Instance model, XmlModelWriter out) {
        out.struct(heading().elements().get(0), Map.of(), model);
    }
}
