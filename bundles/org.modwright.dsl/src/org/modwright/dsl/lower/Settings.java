package org.modwright.dsl.lower;

import static org.modwright.dsl.ast.AstPackage.Literals.FIELD__NAME;
import static org.modwright.dsl.ast.AstPackage.Literals.WORD__TEXT;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.InputRules;
import org.modwright.core.text.Numbers;
import org.modwright.core.text.Wording;
import org.modwright.dsl.ast.Field;
import org.modwright.dsl.ast.ListValue;
import org.modwright.dsl.ast.RecordValue;
import org.modwright.dsl.ast.Ref;
import org.modwright.dsl.ast.TextValue;
import org.modwright.dsl.ast.Tuple;
import org.modwright.dsl.ast.Value;
import org.modwright.dsl.ast.Word;
import org.modwright.dsl.scoping.Meanings;
import org.modwright.dsl.syntax.BareForm;
import org.modwright.dsl.syntax.Literals;
import org.modwright.schema.check.EncodingCheck;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.Colours;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Fractions;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.PlainBytes;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.UnusedBytes;
import org.modwright.schema.layout.Variants;
import org.modwright.schema.layout.Vocabulary;
import org.modwright.schema.xml.XmlValues;

/** The {@code Field value} form of {@code set} and {@code asset}, for any class of any metamodel. */
final class Settings {
    private final Values values;
    private final Statements statements;
    private final Function<Ref, Link> links;

    Settings(Values values, Function<Ref, Link> links) {
        this.values = values;
        this.statements = values.statements();
        this.links = links;
    }

    /** A setting may replace what was derived, but not what another statement says. */
    void apply(List<Field> settings, EObject object) {
        StructLayout layout = StructLayout.of(object);
        Set<String> seen = new HashSet<>();
        for (Field setting : settings) {
            String name = setting.getName();
            Optional<FieldLayout> field = Meanings.fieldNamed(layout, name);
            if (field.isPresent()) {
                apply(setting, object, field.get());
            } else if (!name.equals(UnusedBytes.NAME) || !layout.unusedBytes().areKept()) {
                statements
                        .report(
                                InputRules.UNKNOWN_FIELD,
                                setting,
                                FIELD__NAME,
                                layout.name() + " has no field " + Wording.quote(name))
                        .withChoices(
                                name,
                                layout.fields().stream().map(FieldLayout::name).toList());
            } else if (seen.add(name)) {
                applyUnusedBytes(setting, object);
            } else {
                statements.report(InputRules.REPEATED_FIELD, setting, name + " is given twice");
            }
        }
    }

    private void apply(Field setting, EObject object, FieldLayout field) {
        Origins origins = statements.origins();
        if (origins.isStated(object, field.feature())) {
            statements
                    .report(InputRules.REPEATED_FIELD, setting, field.name() + " is given twice")
                    .withNote("this gives it too", origins.placeOf(object, field.feature(), Origins.WHOLE));
            return;
        }
        List<Value> given = List.of(setting.getValue());
        if (field.isPlain() && field.count().isVariable() && isHexadecimal(setting.getValue())) {
            applyBytes(setting, object, field);
            return;
        }
        if (field.count().isList()) {
            if (!(setting.getValue() instanceof ListValue list)) {
                statements.report(InputRules.BAD_VALUE, setting.getValue(), field.name() + " needs a list in [ ]");
                return;
            }
            given = list.getItems();
        }
        List<Object> items = given.stream().map(value -> item(field, value)).toList();
        if (EncodingCheck.hasRightLength(
                field, items.size(), field.name(), statements.placeOf(setting), statements.findings())) {
            field.set(object, items);
        }
        statements.fromEach(object, field.feature(), setting, given);
    }

    private static boolean isHexadecimal(Value value) {
        return value instanceof ListValue list
                && !list.getItems().isEmpty()
                && list.getItems().get(0) instanceof TextValue;
    }

    /** A long list of numbers or rows may be given as the bytes that it has on disk. */
    private void applyBytes(Field setting, EObject object, FieldLayout field) {
        try {
            byte[] bytes = bytes(setting.getValue());
            if (bytes.length % field.valueSize() != 0) {
                throw new BadValueException(
                        "needs " + field.valueSize() + " bytes for each item, but has " + bytes.length + " in all");
            }
            PlainBytes.set(object, field, bytes);
        } catch (BadValueException e) {
            e.report(statements.findings(), statements.placeOf(setting, FIELD__NAME), field.name());
        }
        statements.from(object, field.feature(), setting, FIELD__NAME);
    }

    private static byte[] bytes(Value value) throws BadValueException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (Value line : value instanceof ListValue list ? list.getItems() : List.of(value)) {
            bytes.writeBytes(XmlValues.parseBytes(expect(line, TextValue.class, "hexadecimal digits in quotes")
                    .getText()));
        }
        return bytes.toByteArray();
    }

    private void applyUnusedBytes(Field setting, EObject object) {
        try {
            if (!(setting.getValue() instanceof TextValue text)) {
                throw new BadValueException("needs a text in quotes");
            }
            StructLayout.of(object).unusedBytes().parse(object, text.getText());
        } catch (BadValueException e) {
            e.report(statements.findings(), statements.placeOf(setting.getValue()), UnusedBytes.NAME);
        }
    }

    private Object item(FieldLayout field, Value value) {
        try {
            if (field.hasVariants()
                    || (field.type() == DiskType.STRUCT
                            && field.struct().bareField().isPresent())) {
                return variant(field, value);
            }
            if (field.isFraction()) {
                return Fractions.parse(expect(value, Word.class, "a number").getText());
            }
            return switch (field.kind()) {
                case INTEGER ->
                    field.type() == DiskType.COLOR
                            ? Colours.parse(expect(value, Tuple.class, "a colour such as (255, 128, 0)")
                                    .getNumbers())
                            : (int) integer(field, value);
                case LONG -> integer(field, value);
                case FLOATS -> floats(field.type().width(), value);
                case TEXT -> expect(value, TextValue.class, "a text in quotes").getText();
                case BYTES -> bytes(value);
                case LINK ->
                    value instanceof Word word && word.getText().equals("none")
                            ? Link.NONE
                            : links.apply(expect(value, Ref.class, "a link such as @name, or none"));
                case STRUCT -> struct(field, expect(value, RecordValue.class, "fields in { }"));
            };
        } catch (BadValueException e) {
            e.report(statements.findings(), statements.placeOf(value), field.name());
            return field.blankItem();
        }
    }

    private long integer(FieldLayout field, Value value) throws BadValueException {
        Vocabulary vocabulary = field.vocabulary();
        if (vocabulary == null) {
            return number(field, expect(value, Word.class, "a whole number"));
        }
        long bits = 0;
        for (Value item : vocabulary.flags() && value instanceof ListValue list ? list.getItems() : List.of(value)) {
            Word word = expect(item, Word.class, "a word or a number");
            bits |= Literals.isPlainName(word.getText()) ? values.bitsOf(word, vocabulary) : number(field, word);
        }
        return bits;
    }

    private long number(FieldLayout field, Word word) throws BadValueException {
        return field.kind() == DiskType.Kind.LONG
                ? Numbers.parseUnsigned(word.getText())
                : values.integer(word, WORD__TEXT, field.type());
    }

    private float[] floats(int width, Value value) throws BadValueException {
        return width == 1
                ? new float[] {values.number(expect(value, Word.class, "a number"), WORD__TEXT)}
                : values.tuple(expect(value, Tuple.class, width + " numbers in ( )"), width);
    }

    /** A variant is its name and its fields, its name alone, or its bare value. */
    private EObject variant(FieldLayout field, Value value) throws BadValueException {
        Variants variants = field.struct().variants();
        if (value instanceof RecordValue record) {
            return struct(field, record);
        }
        if (value instanceof Word word && Literals.isPlainName(word.getText())) {
            return statements.from(named(field, word.getText()).create(), value);
        }
        BareForm form =
                value instanceof TextValue ? BareForm.TEXT : value instanceof Tuple ? BareForm.TUPLE : BareForm.NUMBER;
        StructLayout layout =
                form.variantAmong(variants).orElseThrow(() -> new BadValueException("needs " + choices(variants)));
        FieldLayout only = layout.bareField().orElseThrow();
        EObject object = statements.from(layout.create(), value);
        only.set(object, List.of(item(only, value)));
        return object;
    }

    private static String choices(Variants variants) {
        List<String> choices = new ArrayList<>(variants.bare().stream()
                .map(bare -> BareForm.of(bare).description())
                .distinct()
                .toList());
        if (!variants.withElements().isEmpty()) {
            choices.add("a kind before { }, such as "
                    + variants.withElements().get(0).name());
        }
        return Wording.either(choices);
    }

    private static StructLayout named(FieldLayout field, String kind) throws BadValueException {
        Variants variants = field.struct().variants();
        boolean takesText = BareForm.TEXT.variantAmong(variants).isPresent();
        return Meanings.recordIn(field, kind)
                .orElseThrow(() -> new BadValueException(
                        "has no kind " + Wording.quote(kind) + (takesText ? " (a name stands in double quotes)" : ""),
                        kind,
                        variants.all().stream().map(StructLayout::name).toList()));
    }

    private EObject struct(FieldLayout field, RecordValue syntax) throws BadValueException {
        if (syntax.getKind() == null && field.hasVariants()) {
            throw new BadValueException("needs " + choices(field.struct().variants()));
        }
        StructLayout layout = syntax.getKind() == null ? field.struct() : named(field, syntax.getKind());
        EObject nested = statements.from(layout.create(), syntax);
        apply(syntax.getFields(), nested);
        return nested;
    }

    private static <T> T expect(Value value, Class<T> kind, String description) throws BadValueException {
        if (!kind.isInstance(value)) {
            throw new BadValueException("needs " + description);
        }
        return kind.cast(value);
    }
}
