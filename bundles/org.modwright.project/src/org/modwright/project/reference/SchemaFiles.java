package org.modwright.project.reference;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.modwright.gmod.Gmods;
import org.modwright.oni.Templates;
import org.modwright.oni.forms.SpecialForms;
import org.modwright.project.RuleCatalog;
import org.modwright.schema.export.EcoreExport;
import org.modwright.schema.export.MarkdownExport;
import org.modwright.schema.export.Metamodel;
import org.modwright.schema.export.XsdExport;

/** The forms in which the metamodels of both games can be exported. */
public enum SchemaFiles {
    XSD,
    MD,
    ECORE;

    /** The content of each file, by its name. */
    public Map<String, byte[]> generate() {
        Map<String, byte[]> files = new LinkedHashMap<>();
        List<Metamodel> metamodels = this == MD
                ? List.of(Templates.metamodel(), SpecialForms.metamodel(), Gmods.metamodel())
                : List.of(SpecialForms.wholeMetamodel(), Gmods.metamodel());
        for (Metamodel metamodel : metamodels) {
            files.putAll(
                    switch (this) {
                        case XSD -> Map.of(metamodel.name() + ".xsd", XsdExport.of(metamodel));
                        case MD ->
                            Map.of(
                                    metamodel.name() + ".md",
                                    MarkdownExport.of(metamodel).getBytes(UTF_8));
                        case ECORE -> EcoreExport.of(metamodel);
                    });
        }
        if (this == MD) {
            files.put("rules.md", RuleCatalog.markdown().getBytes(UTF_8));
            files.put("templates.md", SupportPage.markdown().getBytes(UTF_8));
        }
        return files;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
