package org.modwright.schema.layout;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.OptionalInt;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.jspecify.annotations.Nullable;
import org.modwright.core.text.Wording;

/**
 * One field of a struct. Whatever its type and however EMF holds it, it is read here as a list of items, each of the
 * Java type that {@link DiskType.Kind} names.
 */
public final class FieldLayout {
    private final EStructuralFeature feature;
    private final Annotations annotations;
    private final String name;
    private final DiskType type;
    private final @Nullable EClass rows;
    private final int offset;
    private final int valueSize;
    private final Count count;
    private final XmlForm xml;
    private final @Nullable Vocabulary vocabulary;
    private final @Nullable Condition condition;
    private final boolean inline;
    private final boolean omissible;
    private final @Nullable String fallback;
    private final boolean fraction;
    private final boolean variants;
    private final OptionalInt codeOffset;
    private final int position;
    private volatile @Nullable StructLayout struct;
    private volatile @Nullable Object parsedFallback;

    FieldLayout(EStructuralFeature feature, int position) {
        this.feature = feature;
        this.position = position;
        annotations = new Annotations(feature);
        name = Wording.capitalized(feature.getName());
        type = DiskType.named(annotations.text("disk", "struct"));
        rows = annotations.has("rows") ? (EClass) annotations.classifier("rows") : null;
        offset = annotations.number("at", -1);
        valueSize = type == DiskType.STRUCT
                ? new Annotations(rows == null ? feature.getEType() : rows)
                        .inherited("size")
                        .number("size", 0)
                : annotations.number("size", type.size());
        count = Count.parse(annotations.text("count", ""));
        xml = xmlForm(feature, annotations, type, offset);
        condition = annotations.has("when") ? Condition.parse(annotations.text("when", "")) : null;
        inline = annotations.flag("inline", false);
        boolean lenient = new Annotations(feature.getEContainingClass()).flag("lenient", false);
        omissible = !xml.required() || annotations.flag("omissible", lenient || (inline && count.isList()));
        fallback = annotations.has("default") ? annotations.text("default", "") : null;
        fraction = type == DiskType.U16 && annotations.has("fraction");
        variants = type == DiskType.STRUCT && structType().isAbstract();
        codeOffset = annotations.has("codeAt") ? OptionalInt.of(annotations.number("codeAt", 0)) : OptionalInt.empty();
        boolean flags = annotations.has("flags");
        vocabulary = flags || annotations.has("values")
                ? Vocabulary.of((EEnum) annotations.classifier(flags ? "flags" : "values"), flags)
                : null;
    }

    private static XmlForm xmlForm(EStructuralFeature feature, Annotations annotations, DiskType type, int offset) {
        boolean attribute = annotations.flag("attribute", false);
        String name = annotations.text("xml", Wording.capitalized(feature.getName()));
        List<String> former = new ArrayList<>(annotations.words("former"));
        if (offset >= 0) {
            // What OniSplit calls a field until it learns the field's meaning.
            former.add("Offset_" + HexFormat.of().withUpperCase().toHexDigits((short) offset));
        }
        String item = annotations.text("item", "");
        return new XmlForm(
                attribute ? Character.toLowerCase(name.charAt(0)) + name.substring(1) : name,
                attribute || annotations.flag("xmlAttribute", false),
                annotations.flag("required", !attribute && !annotations.has("when")),
                DiskType.named(annotations.text("xmlType", type.word())),
                List.copyOf(former),
                List.of(item, annotations.text("formerItem", item)));
    }

    public EStructuralFeature feature() {
        return feature;
    }

    /** Among the fields of its struct. */
    public int position() {
        return position;
    }

    /** The name in the language, in messages and in the manual. */
    public String name() {
        return name;
    }

    public DiskType type() {
        return type;
    }

    /** The type of one item, for people: {@code u16}, {@code link to M3GM}. */
    public String typeName() {
        return switch (type) {
            case STRUCT -> struct().name();
            case LINK -> "link to " + (linksAnyTag() ? "any template" : linkTag());
            case STR -> "str(" + valueSize + ")";
            default -> type.word();
        };
    }

    public DiskType.Kind kind() {
        return type.kind();
    }

    /** Whether the field has a place in its struct's bytes; if not, a handwritten codec stores it. */
    public boolean isPlaced() {
        return offset >= 0;
    }

    /** For a list of variable length, the offset of its count. */
    public int offset() {
        return offset;
    }

    public int valueSize() {
        return valueSize;
    }

    /** The bytes that the field takes in the fixed part of its struct. */
    public int fixedSize() {
        return count.isVariable() ? count.prefixSize() : count.fixed() * valueSize;
    }

    public Count count() {
        return count;
    }

    public XmlForm xml() {
        return xml;
    }

    public @Nullable Vocabulary vocabulary() {
        return vocabulary;
    }

    /** The tag of the template that a link must lead to. */
    public String linkTag() {
        return annotations.text("link", "");
    }

    /** Whether the link may lead to other templates too; its tag is then just what a name without one means. */
    public boolean linksAnyTag() {
        return annotations.flag("anyTag", false);
    }

    /** How long a part is, in words that the game's container understands. */
    public String partLength() {
        return annotations.text("length", "");
    }

    /** Whether its structs are stored as one array of bytes. An item is then a copy, made when it is asked for. */
    public boolean isPacked() {
        return rows != null;
    }

    /** Whether it holds nothing but numbers, which {@link PlainBytes} can move in bulk. */
    public boolean isPlain() {
        return isPacked() || type.isNumeric();
    }

    /** Whether its class is abstract, so that each item is one of that class's {@link Variants}. */
    public boolean hasVariants() {
        return variants;
    }

    /** Where in the field's owner the code of its variant lies, as a u32, if that is not in the variant itself. */
    public OptionalInt codeOffset() {
        return codeOffset;
    }

    /** Whether XML has its value or its items directly in its owner's element. */
    public boolean isInline() {
        return inline;
    }

    /** Whether XML may lack it. Such a field may be written all the same, for OniSplit. */
    public boolean isOmissible() {
        return omissible;
    }

    public boolean isConditional() {
        return condition != null;
    }

    /** Whether it is conditional, and there. */
    public boolean isCalledFor(EObject owner) {
        return condition != null && condition.holdsIn(owner);
    }

    /** Whether it is written as one of the {@link Fractions}. */
    public boolean isFraction() {
        return fraction;
    }

    /** A key that only one game or one codec has a use for; empty if the field lacks it. */
    public String annotation(String key) {
        return annotations.text(key, "");
    }

    public StructLayout struct() {
        StructLayout found = struct;
        if (found == null) {
            found = StructLayout.of(structType());
            struct = found;
        }
        return found;
    }

    private EClass structType() {
        return rows == null ? (EClass) feature.getEType() : rows;
    }

    public String help() {
        return annotations.help();
    }

    /** The help, with the unit and the sentinel if there are any. */
    public String meaning() {
        return help()
                + (annotations.has("unit") ? " In " + annotations.text("unit", "") + "." : "")
                + (annotations.has("sentinel") ? " " + annotations.text("sentinel", "") + "." : "");
    }

    public int length(EObject owner) {
        if (!count.isList()) {
            return 1;
        }
        Object stored = owner.eGet(feature);
        if (stored instanceof float[] floats) {
            return floats.length / type.width();
        }
        if (stored instanceof byte[] packed) {
            return packed.length / valueSize;
        }
        return stored instanceof int[] ints ? ints.length : ((List<?>) stored).size();
    }

    /** How many items the field has in a struct that starts here in a little-endian buffer. */
    public long lengthIn(ByteBuffer bytes, int start) {
        return count.isVariable()
                ? count.prefix().valueOf(count.prefix().readInteger(bytes, start + offset))
                : count.fixed();
    }

    public Object item(EObject owner, int index) {
        Object stored = owner.eGet(feature);
        if (stored instanceof float[] floats) {
            return Arrays.copyOfRange(floats, index * type.width(), (index + 1) * type.width());
        }
        if (stored instanceof Float single) {
            return new float[] {single};
        }
        if (stored instanceof int[] ints) {
            return ints[index];
        }
        if (isPacked()) {
            return PlainBytes.row(struct(), PlainBytes.wrap((byte[]) stored), index * valueSize);
        }
        return stored instanceof List<?> list ? list.get(index) : stored;
    }

    /** Replaces everything that the field holds. A packed row may be given as its bytes. */
    public void set(EObject owner, List<?> items) {
        owner.eSet(feature, pack(items));
    }

    /** The same, for a field that is no list. */
    public void setOnly(EObject owner, Object item) {
        if (item instanceof float[] floats) {
            owner.eSet(feature, type == DiskType.F32 ? (Object) floats[0] : floats.clone());
        } else if (isPacked()) {
            set(owner, List.of(item));
        } else {
            owner.eSet(feature, item);
        }
    }

    /** Whether EMF makes it blank by itself, as it does a number and a list of objects. */
    boolean startsBlank() {
        return feature.isMany()
                ? count.isVariable()
                : fallback == null
                        && !count.isList()
                        && feature.getDefaultValue() instanceof Number number
                        && number.doubleValue() == 0;
    }

    void clear(EObject owner) {
        if (!count.isList()) {
            setOnly(owner, blankItem());
            return;
        }
        List<Object> items = new ArrayList<>();
        for (int i = 0; i < count.fixed(); i++) {
            items.add(blankItem());
        }
        set(owner, items);
    }

    /** Whether the field holds what it holds in a new object. */
    public boolean isBlank(EObject owner) {
        int length = length(owner);
        for (int i = 0; i < length; i++) {
            if (count.isVariable() || !isBlankItem(item(owner, i))) {
                return false;
            }
        }
        return true;
    }

    public Object blankItem() {
        if (fallback != null) {
            return fallbackItem(fallback);
        }
        return switch (kind()) {
            case INTEGER -> 0;
            case LONG -> 0L;
            case FLOATS -> new float[type.width()];
            case TEXT -> "";
            case BYTES -> new byte[0];
            case LINK -> Link.NONE;
            case STRUCT -> struct().create();
        };
    }

    private Object fallbackItem(String text) {
        if (type == DiskType.STRUCT) {
            return Defaults.parse(this, text);
        }
        Object item = parsedFallback;
        if (item == null) {
            item = Defaults.parse(this, text);
            parsedFallback = item;
        }
        return item instanceof float[] floats ? floats.clone() : item;
    }

    private boolean isBlankItem(Object item) {
        if (item instanceof EObject variant && hasVariants()) {
            EObject blank = (EObject) blankItem();
            StructLayout layout = StructLayout.of(blank);
            return variant.eClass().equals(blank.eClass())
                    && !layout.unusedBytes().areUnusual(variant)
                    && layout.fields().stream()
                            .allMatch(field -> field.count().isList()
                                    ? field.isBlank(variant)
                                    : Items.same(field.item(variant, 0), field.item(blank, 0)));
        }
        return item instanceof EObject nested ? struct().isBlank(nested) : Items.same(item, blankItem());
    }

    private Object pack(List<?> items) {
        if (isPacked()) {
            ByteBuffer packed = ByteBuffer.allocate(items.size() * valueSize);
            items.forEach(
                    item -> packed.put(item instanceof EObject row ? PlainBytes.ofItem(this, row) : (byte[]) item));
            return packed.array();
        }
        if (kind() == DiskType.Kind.FLOATS) {
            float[] floats = new float[items.size() * type.width()];
            for (int i = 0; i < items.size(); i++) {
                System.arraycopy((float[]) items.get(i), 0, floats, i * type.width(), type.width());
            }
            return type == DiskType.F32 && !count.isList() ? (Object) floats[0] : floats;
        }
        if (!count.isList()) {
            return items.get(0);
        }
        if (kind() != DiskType.Kind.INTEGER) {
            return items;
        }
        int[] ints = new int[items.size()];
        for (int i = 0; i < ints.length; i++) {
            ints[i] = (Integer) items.get(i);
        }
        return ints;
    }
}
