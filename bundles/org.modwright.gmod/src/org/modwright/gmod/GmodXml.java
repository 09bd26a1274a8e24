package org.modwright.gmod;

import java.util.Map;
import java.util.Set;
import org.modwright.gmod.model.GmodPackage;
import org.modwright.gmod.model.Model;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.xml.LinkSyntax;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlCursor;
import org.modwright.schema.xml.XmlElement;
import org.modwright.schema.xml.XmlModelReader;
import org.modwright.schema.xml.XmlModelWriter;

/** A model as XML, whose whole form follows from the metamodel. */
public final class GmodXml {
    private GmodXml() {}

    public static byte[] write(Model model) {
        return XmlModelWriter.document(LinkSyntax.NONE, out -> out.struct(Gmods.XML_ROOT, Map.of(), model));
    }

    /** Reads the root that the cursor has just given. */
    public static Sourced<Model> read(XmlCursor cursor, XmlElement root) throws MalformedXmlException {
        Origins origins = new Origins(cursor.source());
        Model model = (Model) new XmlModelReader(cursor, origins, LinkSyntax.NONE)
                .struct(root, StructLayout.of(GmodPackage.Literals.MODEL), Set.of());
        cursor.nextChild();
        Sections.complete(model);
        return new Sourced<>(model, origins);
    }
}
