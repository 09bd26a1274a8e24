package org.modwright.dsl.decompile;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.dsl.syntax.BareForm;
import org.modwright.dsl.syntax.Literals;
import org.modwright.schema.layout.Colours;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Fractions;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.PlainBytes;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.UnusedBytes;
import org.modwright.schema.layout.Vocabulary;

/**
 * The {@code Field value} form, which can say anything that a metamodel can hold.
 *
 * @param names the name by which to refer to a link's target, given the tag that its field wants
 */
record FieldText(Lines out, BiFunction<Link, String, String> names) {
    private static final int NUMBERS_IN_A_LINE = 16;
    private static final int BYTES_IN_A_LINE = 48;

    /** A longer list is written as its bytes: nobody edits it by hand, and parsing each number would take gigabytes. */
    private static final int MOST_NUMBERS = 8192;

    private static final int MOST_ROWS = 1024;

    /** The fields of an {@code asset} or of a nested struct. Those that are blank go without saying. */
    void fields(EObject object) {
        write("", object, List.of());
    }

    /** A {@code set} for each field that no other statement has said and that is not blank. */
    void residue(EObject object, List<? extends EStructuralFeature> said) {
        write("set", object, said);
    }

    void set(EObject object, EStructuralFeature feature) {
        field("set", object, StructLayout.of(object).field(feature));
    }

    /** The value of an enum, or flags with commas between them. */
    static String words(EObject object, EStructuralFeature feature, int value) {
        return words(StructLayout.of(object).field(feature), value);
    }

    private static String words(FieldLayout field, Number value) {
        Vocabulary vocabulary = field.vocabulary();
        String number = field.type().format(value);
        if (vocabulary == null
                || (number.startsWith("-")
                        && (vocabulary.flags() || vocabulary.termsOf(value).isEmpty()))) {
            return number;
        }
        return words(vocabulary, value);
    }

    static String words(Vocabulary vocabulary, Number value) {
        List<Vocabulary.Term> terms = vocabulary.termsOf(value);
        List<String> words = new ArrayList<>(terms.stream()
                .limit(vocabulary.flags() ? terms.size() : 1)
                .map(Vocabulary.Term::word)
                .toList());
        long unnamed = Vocabulary.unnamedBits(value, terms);
        if (unnamed != 0 || (words.isEmpty() && !vocabulary.flags())) {
            words.add(unnamed >= 0 && unnamed <= 0xFF ? Long.toString(unnamed) : "0x" + Long.toHexString(unnamed));
        }
        return words.isEmpty() ? "none" : String.join(", ", words);
    }

    private void write(String keyword, EObject object, List<? extends EStructuralFeature> said) {
        StructLayout layout = StructLayout.of(object);
        for (FieldLayout field : layout.fields()) {
            if (!said.contains(field.feature()) && !field.isBlank(object)) {
                field(keyword, object, field);
            }
        }
        unusedBytes(keyword, object);
    }

    void unusedBytes(String keyword, EObject object) {
        StructLayout layout = StructLayout.of(object);
        if (layout.unusedBytes().areUnusual(object)) {
            out.line(
                    keyword,
                    UnusedBytes.NAME,
                    Literals.text(layout.unusedBytes().format(object)));
        }
    }

    void field(String keyword, EObject object, FieldLayout field) {
        String head = Lines.words(keyword, field.name());
        int length = field.length(object);
        int inALine = field.kind() == DiskType.Kind.INTEGER && field.type() != DiskType.COLOR ? NUMBERS_IN_A_LINE : 1;
        if (!field.count().isList()) {
            item(head, field, field.item(object, 0), "");
        } else if (field.isPlain()
                && field.count().isVariable()
                && length > (field.isPacked() ? MOST_ROWS : MOST_NUMBERS)) {
            bytes(
                    head,
                    PlainBytes.of(object, field),
                    field.valueSize() * Math.max(1, BYTES_IN_A_LINE / field.valueSize()));
        } else if (length <= inALine && field.type() != DiskType.STRUCT) {
            out.line(head, "[" + row(object, field, 0, length) + "]");
        } else {
            out.bracketed(head, "[", () -> rows(object, field, inALine), "]");
        }
    }

    private void bytes(String head, byte[] bytes, int inALine) {
        Runnable lines = () -> {
            for (int first = 0; first < bytes.length; first += inALine) {
                int end = Math.min(bytes.length, first + inALine);
                out.line('"' + HexFormat.of().formatHex(bytes, first, end) + (end < bytes.length ? "\"," : "\""));
            }
        };
        out.bracketed(head, "[", lines, "]");
    }

    private void rows(EObject object, FieldLayout field, int inALine) {
        int length = field.length(object);
        for (int first = 0; first < length; first += inALine) {
            int end = Math.min(length, first + inALine);
            String comma = end < length ? "," : "";
            if (field.type() == DiskType.STRUCT) {
                item("", field, field.item(object, first), comma);
            } else {
                out.line(row(object, field, first, end) + comma);
            }
        }
    }

    private String row(EObject object, FieldLayout field, int first, int end) {
        return String.join(
                ", ",
                IntStream.range(first, end)
                        .mapToObj(i -> value(field, field.item(object, i)))
                        .toList());
    }

    private void item(String head, FieldLayout field, Object item, String comma) {
        if (item instanceof EObject variant
                && (field.hasVariants() || field.struct().bareField().isPresent())) {
            variant(head, field, variant, comma);
        } else if (item instanceof EObject nested) {
            out.bracketed(head, "{", () -> fields(nested), "}" + comma);
        } else if (item instanceof byte[] bytes && bytes.length > BYTES_IN_A_LINE) {
            bytes(head, bytes, BYTES_IN_A_LINE);
        } else {
            out.line(head, value(field, item) + comma);
        }
    }

    /** Those that are nothing but a name or a value are written so. */
    private void variant(String head, FieldLayout field, EObject variant, String comma) {
        StructLayout layout = StructLayout.of(variant);
        Optional<FieldLayout> bare = layout.bareField()
                .filter(value -> !layout.unusedBytes().areUnusual(variant))
                .filter(value -> BareForm.of(layout)
                        .variantAmong(field.struct().variants())
                        .equals(Optional.of(layout)));
        if (bare.isPresent()) {
            out.line(head, value(bare.get(), bare.get().item(variant, 0)) + comma);
        } else if (layout.isBlank(variant)) {
            out.line(head, layout.name() + comma);
        } else {
            out.shortBlock(Lines.words(head, field.hasVariants() ? layout.name() : ""), () -> fields(variant), comma);
        }
    }

    String value(FieldLayout field, Object item) {
        if (field.isFraction()) {
            return Fractions.format((Integer) item);
        }
        if (field.type() == DiskType.COLOR) {
            return "(" + Colours.format((Integer) item, ", ") + ")";
        }
        if (item instanceof Number number) {
            String words = words(field, number);
            return words.contains(",") ? "[" + words + "]" : words;
        }
        if (item instanceof float[] floats) {
            return floats.length == 1 ? Literals.number(floats[0]) : Literals.tuple(floats);
        }
        if (item instanceof Link link) {
            return link.isNone() ? "none" : "@" + names.apply(link, field.linkTag());
        }
        return Literals.text(item instanceof byte[] bytes ? HexFormat.of().formatHex(bytes) : (String) item);
    }
}
