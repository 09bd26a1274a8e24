package org.modwright.schema.export;

import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.Vocabulary;
import org.modwright.schema.xml.LinkSyntax;
import org.modwright.schema.xml.XmlValues;

/** A reference page with every field of a metamodel. */
public final class MarkdownExport {
    private static final String INTRODUCTION = """
            Generated from the metamodel by `modwright schema --to md`. *Field* is the name that `set` and `asset` take in \
            the language. In the *XML* column, `@` marks an attribute. Offsets are decimal, bytes between fields are \
            unused, and a dash means that the field has no fixed offset. `[u16]` and `[u32]` are lists with a count of that \
            type, which lies at the offset given. A `raw` or `rawstr` field is the offset of a part, whose bytes or text the \
            text forms hold in its place.
            """;

    private final StringBuilder page = new StringBuilder();
    private final Set<Vocabulary> vocabularies = new LinkedHashSet<>();

    private MarkdownExport() {}

    public static String of(Metamodel metamodel) {
        MarkdownExport export = new MarkdownExport();
        export.page.append("# ").append(metamodel.title()).append("\n\n").append(INTRODUCTION);
        metamodel
                .structs()
                .forEach(layout -> export.struct(layout, metamodel.roots().contains(layout) && layout.size() > 0));
        export.page.append("\n## Named values\n");
        export.vocabularies.forEach(export::vocabulary);
        return export.page.toString();
    }

    private void struct(StructLayout layout, boolean isRoot) {
        page.append(layout.tag().isEmpty() && !isRoot ? "\n### " : "\n## ")
                .append(layout.name())
                .append("\n\n")
                .append(layout.help());
        if (layout.size() > 0) {
            page.append(' ')
                    .append(layout.size())
                    .append(layout.tail().isPresent() ? " bytes, then the list." : " bytes.");
        }
        if (!layout.tag().isEmpty()) {
            page.append(String.format(Locale.ROOT, " Template checksum `0x%X`.", layout.checksum()));
        }
        if (layout.type().isAbstract()) {
            variants(layout);
            return;
        }
        if (layout.fields().isEmpty()) {
            page.append('\n');
            return;
        }
        page.append("\n\n| Offset | Field | XML | Type | Meaning |\n| --- | --- | --- | --- | --- |\n");
        for (FieldLayout field : layout.fields()) {
            String xml = (field.xml().attribute() ? "@" : "")
                    + field.xml().name()
                    + (field.count().isList() && !field.hasVariants()
                            ? "/" + field.xml().itemName()
                            : "");
            xml = field.isInline()
                    ? field.xml().itemName() + (field.xml().itemName().isEmpty() ? "(content)" : "")
                    : xml;
            row(
                    field.isPlaced() ? Integer.toString(field.offset()) : "-",
                    field.name(),
                    xml,
                    typeOf(field),
                    field.meaning() + defaultOf(field));
        }
    }

    private static String defaultOf(FieldLayout field) {
        if (field.annotation("default").isEmpty()) {
            return "";
        }
        Object blank = field.blankItem();
        FieldLayout value = blank instanceof EObject variant
                ? StructLayout.of(variant).bareField().orElseThrow()
                : field;
        return " If left out: "
                + new XmlValues(LinkSyntax.NONE)
                        .format(value, blank instanceof EObject variant ? value.item(variant, 0) : blank)
                + ".";
    }

    private void variants(StructLayout family) {
        page.append("\n\n| Code | Variant | XML |\n| --- | --- | --- |\n");
        for (StructLayout variant : family.variants().all()) {
            row(
                    variant.codeText(),
                    anchor(variant.name()),
                    variant.bareField().isPresent() ? "its value" : variant.xmlName());
        }
    }

    private String typeOf(FieldLayout field) {
        String type = field.type() == DiskType.STRUCT ? anchor(field.typeName()) : field.typeName();
        Vocabulary vocabulary = field.vocabulary();
        if (vocabulary != null) {
            vocabularies.add(vocabulary);
            type += " " + anchor(vocabulary.name());
        }
        if (field.count().isVariable()) {
            return type + " `[" + field.count().prefix().word() + "]`";
        }
        return field.count().isList() ? type + " `[" + field.count().fixed() + "]`" : type;
    }

    private void vocabulary(Vocabulary vocabulary) {
        page.append("\n### ").append(vocabulary.name()).append("\n\n");
        page.append(vocabulary.flags() ? "| Bit" : "| Value").append(" | Language | XML |\n| --- | --- | --- |\n");
        for (Vocabulary.Term term : vocabulary.terms()) {
            row(Long.toString(term.bits()), term.word(), term.xmlName() + (term.inXml() ? "" : " (not in OniSplit)"));
        }
    }

    private void row(String... cells) {
        page.append("| ").append(String.join(" | ", cells)).append(" |\n");
    }

    private static String anchor(String heading) {
        return "[" + heading + "](#" + heading.toLowerCase(Locale.ROOT) + ")";
    }
}
