package org.modwright.workbench.pages;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.modwright.core.text.Wording;
import org.modwright.gmod.Gmods;
import org.modwright.oni.forms.SpecialForms;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.Vocabulary;
import org.modwright.workbench.Icon;

/** A row of the schema browser: a game, a template or struct, a field, or one of its named values. */
record SchemaEntry(
        Icon icon, String name, String offset, String type, String xmlName, String help, List<SchemaEntry> children) {
    static List<SchemaEntry> all() {
        return Stream.of(SpecialForms.wholeMetamodel(), Gmods.metamodel())
                .map(game -> new SchemaEntry(
                        Icon.LIST,
                        game.title(),
                        "",
                        "",
                        "",
                        "",
                        game.structs().stream().map(SchemaEntry::of).toList()))
                .toList();
    }

    /** Itself whole, if it has all the words; or else with only those children that lead to them. */
    Optional<SchemaEntry> matching(List<String> words) {
        String text = String.join(" ", name, type, xmlName, help).toLowerCase(Locale.ROOT);
        List<String> missing =
                words.stream().filter(word -> !text.contains(word)).toList();
        if (missing.isEmpty()) {
            return Optional.of(this);
        }
        List<SchemaEntry> found = children.stream()
                .flatMap(child -> child.matching(missing).stream())
                .toList();
        return found.isEmpty()
                ? Optional.empty()
                : Optional.of(new SchemaEntry(icon, name, offset, type, xmlName, help, found));
    }

    private static SchemaEntry of(StructLayout struct) {
        String name = (struct.tag() + " " + struct.type().getName()).strip();
        return new SchemaEntry(
                Icon.STRUCT,
                name,
                "",
                struct.size() > 0 ? Wording.count(struct.size(), "byte") : "",
                struct.tag(),
                struct.help(),
                struct.fields().stream().map(SchemaEntry::of).toList());
    }

    private static SchemaEntry of(FieldLayout field) {
        Vocabulary vocabulary = field.vocabulary();
        List<SchemaEntry> values = vocabulary == null
                ? List.of()
                : vocabulary.terms().stream()
                        .map(term -> new SchemaEntry(
                                Icon.VALUE,
                                term.word(),
                                "",
                                vocabulary.flags() ? hex(term.value()) : Integer.toString(term.value()),
                                term.inXml() ? term.name() : "",
                                "",
                                List.of()))
                        .toList();
        return new SchemaEntry(
                field.type() == DiskType.LINK ? Icon.LINK : Icon.FIELD,
                field.name(),
                field.isPlaced() ? hex(field.offset()) : "",
                field.typeName() + (field.feature().isMany() ? "[]" : ""),
                field.xml().name(),
                field.meaning(),
                values);
    }

    private static String hex(int number) {
        return String.format(Locale.ROOT, "0x%02x", number);
    }
}
