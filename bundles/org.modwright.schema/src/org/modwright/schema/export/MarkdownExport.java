package org.modwright.schema.export;

import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.Vocabulary;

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
        metamodel.structs().forEach(export::struct);
        export.page.append("\n## Named values\n");
        export.vocabularies.forEach(export::vocabulary);
        return export.page.toString();
    }

    private void struct(StructLayout layout) {
        page.append(layout.tag().isEmpty() ? "\n### " : "\n## ")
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
        page.append("\n\n| Offset | Field | XML | Type | Meaning |\n| --- | --- | --- | --- | --- |\n");
        for (FieldLayout field : layout.fields()) {
            String xml = (field.xml().attribute() ? "@" : "")
                    + field.xml().name()
                    + (field.count().isList() ? "/" + field.xml().itemName() : "");
            row(
                    field.isPlaced() ? Integer.toString(field.offset()) : "-",
                    field.name(),
                    xml,
                    typeOf(field),
                    field.meaning());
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
            row(Long.toString(term.bits()), term.word(), term.name() + (term.inXml() ? "" : " (not in OniSplit)"));
        }
    }

    private void row(String... cells) {
        page.append("| ").append(String.join(" | ", cells)).append(" |\n");
    }

    private static String anchor(String heading) {
        return "[" + heading + "](#" + heading.toLowerCase(Locale.ROOT) + ")";
    }
}
