package org.modwright.schema.layout;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.jspecify.annotations.Nullable;

/** The fields of one class of a metamodel. Every codec, the schemas and the reference pages work from this. */
public final class StructLayout {
    private static final Map<EClass, StructLayout> KNOWN = new ConcurrentHashMap<>();

    /** Where the variants of a class hold their code. */
    public record CodeSlot(DiskType type, int offset) {}

    private final EClass type;
    private final Annotations annotations;
    private final String tag;
    private final int size;
    private final List<FieldLayout> fields;
    private final Map<String, FieldLayout> onlyXmlFields;
    private final UnusedBytes unusedBytes;
    private final Optional<FieldLayout> tail;
    private final Optional<CodeSlot> codeSlot;
    private final OptionalLong code;
    private final List<String> xmlNames;
    private final Optional<FieldLayout> inlineField;
    private final List<FieldLayout> inlineValueLists;
    private final List<FieldLayout> conditionalFields;
    private final List<FieldLayout> attributeFields;
    private final List<FieldLayout> fieldsToBlank;
    private volatile @Nullable Set<DiskType> types;
    private volatile @Nullable Variants variants;

    private StructLayout(EClass type) {
        this.type = type;
        annotations = new Annotations(type);
        tag = tagOf(type);
        size = annotations.inherited("size").number("size", 0);
        Annotations family = annotations.inherited("codeDisk");
        codeSlot = Optional.of(family)
                .filter(found -> found.has("codeDisk"))
                .map(found -> new CodeSlot(DiskType.named(found.text("codeDisk", "")), found.number("codeAt", 0)));
        code = annotations.has("code") ? OptionalLong.of(codeOf(annotations.text("code", ""))) : OptionalLong.empty();
        List<String> names = new ArrayList<>(annotations.words("former"));
        names.add(0, annotations.text("xml", type.getName()));
        xmlNames = List.copyOf(names);
        List<FieldLayout> found = new ArrayList<>();
        EStructuralFeature unused = null;
        for (EStructuralFeature feature : type.getEAllStructuralFeatures()) {
            if (new Annotations(feature).text("disk", "").equals("unused")) {
                unused = feature;
            } else if (!feature.isTransient()) {
                found.add(new FieldLayout(feature, found.size()));
            }
        }
        fields = List.copyOf(found);
        onlyXmlFields = onlyXmlFieldsOf(fields);
        List<FieldLayout> inline = fieldsThat(FieldLayout::isInline);
        inlineField = inline.isEmpty() ? Optional.empty() : Optional.of(inline.get(0));
        inlineValueLists =
                fieldsThat(field -> field.isInline() && field.count().isList() && field.type() != DiskType.STRUCT);
        conditionalFields = fieldsThat(FieldLayout::isConditional);
        attributeFields = fieldsThat(field -> field.xml().attribute());
        fieldsToBlank = fieldsThat(field -> !field.startsBlank());
        List<FieldLayout> tails =
                fieldsThat(field -> field.isPlaced() && field.count().isVariable());
        tail = tails.isEmpty() ? Optional.empty() : Optional.of(tails.get(0));
        int preamble = 0;
        for (EClass parent : type.getEAllSuperTypes()) {
            preamble += new Annotations(parent).number("preamble", 0);
        }
        unusedBytes = new UnusedBytes(unused, size, paddingAfter(preamble), annotations.text("fill", ""));
    }

    private List<FieldLayout> fieldsThat(Predicate<FieldLayout> test) {
        List<FieldLayout> found = new ArrayList<>();
        for (FieldLayout field : fields) {
            if (test.test(field)) {
                found.add(field);
            }
        }
        return List.copyOf(found);
    }

    public static StructLayout of(EClass type) {
        StructLayout known = KNOWN.get(type);
        if (known != null) {
            return known;
        }
        // No lock is held meanwhile, as this may wait for another thread to load a package.
        StructLayout fresh = new StructLayout(type);
        return Objects.requireNonNullElse(KNOWN.putIfAbsent(type, fresh), fresh);
    }

    public static StructLayout of(EObject object) {
        return of(object.eClass());
    }

    /** The tag of a template, or nothing for any other class. It does not need the layout to be worked out. */
    public static String tagOf(EClass type) {
        return new Annotations(type).text("tag", "");
    }

    /** A number, or a tag. */
    private static long codeOf(String text) {
        return Character.isDigit(text.charAt(0))
                ? Long.parseLong(text)
                : text.chars().reduce(0, (bits, letter) -> bits << Byte.SIZE | letter);
    }

    /** The gaps between the fields. A metamodel whose fields overlap or overrun is refused here, on first use. */
    private List<UnusedBytes.Range> paddingAfter(int preamble) {
        List<UnusedBytes.Range> taken = new ArrayList<>();
        for (FieldLayout field : fields) {
            if (field.isPlaced()) {
                taken.add(new UnusedBytes.Range(field.offset(), field.offset() + field.fixedSize()));
            }
            field.codeOffset().ifPresent(at -> taken.add(new UnusedBytes.Range(at, at + Integer.BYTES)));
        }
        codeSlot.filter(slot -> code.isPresent())
                .ifPresent(slot -> taken.add(new UnusedBytes.Range(
                        slot.offset(), slot.offset() + slot.type().size())));
        for (String reserved : annotations.words("reserved")) {
            int start = Integer.parseInt(reserved.replaceFirst(":.*", ""));
            taken.add(new UnusedBytes.Range(start, start + Integer.parseInt(reserved.replaceFirst(".*:", ""))));
        }
        taken.sort((first, second) -> Integer.compare(first.start(), second.start()));

        List<UnusedBytes.Range> gaps = new ArrayList<>();
        int end = preamble;
        for (UnusedBytes.Range range : type.isAbstract() ? List.<UnusedBytes.Range>of() : taken) {
            if (range.start() < end || range.end() > size) {
                String name = fields.stream()
                        .filter(field -> field.offset() == range.start())
                        .reduce((first, second) -> second)
                        .map(FieldLayout::name)
                        .orElse("code");
                throw new IllegalStateException(type.getName() + "." + name + " does not fit at its offset");
            }
            gaps.add(new UnusedBytes.Range(/* start= */ end, /* end= */ range.start()));
            end = range.end();
        }
        gaps.add(new UnusedBytes.Range(end, size));
        gaps.removeIf(gap -> gap.start() >= gap.end());
        return List.copyOf(gaps);
    }

    public Variants variants() {
        Variants found = variants;
        if (found == null) {
            found = new Variants(this);
            variants = found;
        }
        return found;
    }

    public Optional<CodeSlot> codeSlot() {
        return codeSlot;
    }

    /** What tells this variant from the others on disk. */
    public OptionalLong code() {
        return code;
    }

    /** The code as a number or a tag, or a dash. */
    public String codeText() {
        return annotations.text("code", "-");
    }

    /** The element of a variant or of a special form. */
    public String xmlName() {
        return xmlNames.get(0);
    }

    List<String> xmlNames() {
        return xmlNames;
    }

    public Optional<FieldLayout> inlineField() {
        return inlineField;
    }

    /** The lists of plain values whose items stand directly in its element, told apart by their names. */
    public List<FieldLayout> inlineValueLists() {
        return inlineValueLists;
    }

    /** The fields that XML has as attributes. */
    public List<FieldLayout> attributeFields() {
        return attributeFields;
    }

    /** Its only field, if the text forms give that value in place of the struct. */
    public Optional<FieldLayout> bareField() {
        return inlineField.filter(field -> fields.size() == 1 && field.type() != DiskType.STRUCT);
    }

    /** Visits the conditional fields that an object has, each with its offset. */
    public void eachCalledFor(EObject object, ObjIntConsumer<FieldLayout> visitor) {
        int at = conditionalFields.isEmpty() ? 0 : annotations.number("unionAt", 0);
        for (FieldLayout field : conditionalFields) {
            if (field.isCalledFor(object)) {
                visitor.accept(field, at);
                at += field.valueSize();
            }
        }
    }

    public EClass type() {
        return type;
    }

    public String tag() {
        return tag;
    }

    /** What messages and the text forms call it: the tag of a template, unless it has a name; else the class. */
    public String name() {
        return tag.isEmpty() ? type.getName() : annotations.text("name", tag);
    }

    /** The name of a template. It does not need the layout to be worked out. */
    public static String nameOf(EClass type) {
        return new Annotations(type).text("name", tagOf(type));
    }

    /** In bytes, up to the items of a list of variable length. */
    public int size() {
        return size;
    }

    /** The bytes that one needs, with the items that its count promises. Its fixed part must be in the buffer. */
    public long sizeIn(ByteBuffer bytes, int start) {
        return size
                + (tail.isEmpty()
                        ? 0
                        : tail.get().lengthIn(bytes, start) * tail.get().valueSize());
    }

    /** Zero bytes that are written after everything else. */
    public int spareSize() {
        return annotations.number("spare", 0);
    }

    public long checksum() {
        return Long.parseUnsignedLong(annotations.text("checksum", "0"), 16);
    }

    /** The checksum that the template has where its parts are in a store of their own; 0 if they never are. */
    public long sepChecksum() {
        return Long.parseUnsignedLong(annotations.text("sepChecksum", "0"), 16);
    }

    /** Whether it is plain data, which means the same whether equal copies are stored once or several times. */
    public boolean isPooled() {
        return annotations.flag("pooled", false);
    }

    public String help() {
        return annotations.help();
    }

    public List<FieldLayout> fields() {
        return fields;
    }

    public FieldLayout field(EStructuralFeature feature) {
        for (int i = 0; i < fields.size(); i++) {
            if (fields.get(i).feature().equals(feature)) {
                return fields.get(i);
            }
        }
        throw new NoSuchElementException(name() + " has no field " + feature.getName());
    }

    /** The field that an element of this name, or of a former one, stands for. */
    public @Nullable FieldLayout xmlField(String name) {
        return xmlField(name, field -> false);
    }

    /** The field that has this name in XML, if no other has. */
    public @Nullable FieldLayout onlyXmlField(String name) {
        return onlyXmlFields.get(name);
    }

    private static Map<String, FieldLayout> onlyXmlFieldsOf(List<FieldLayout> fields) {
        Map<String, FieldLayout> byName = new HashMap<>();
        Set<String> shared = new HashSet<>();
        for (FieldLayout field : fields) {
            if (!field.xml().attribute()
                    && !field.isInline()
                    && byName.put(field.xml().name(), field) != null) {
                shared.add(field.xml().name());
            }
        }
        byName.keySet().removeAll(shared);
        return byName;
    }

    /** Of several fields that have one name in XML, the first that is not yet taken. */
    public @Nullable FieldLayout xmlField(String name, Predicate<FieldLayout> isTaken) {
        FieldLayout taken = null;
        FieldLayout former = null;
        for (FieldLayout field : fields) {
            if (field.xml().attribute() || field.isInline()) {
                continue;
            }
            if (field.xml().name().equals(name)) {
                if (!isTaken.test(field)) {
                    return field;
                }
                taken = field;
            }
            boolean unnamedList =
                    name.equals("Elements") && field.isPlaced() && field.count().isVariable();
            if (unnamedList || field.xml().formerNames().contains(name)) {
                former = field;
            }
        }
        return taken == null ? former : taken;
    }

    /** The list of variable length whose items follow the fixed part. */
    public Optional<FieldLayout> tail() {
        return tail;
    }

    /** That list, if it holds nothing but numbers. */
    public Optional<FieldLayout> plainTail() {
        return tail.filter(FieldLayout::isPlain);
    }

    /** Where an item of a placed field lies, from the start of the struct. */
    public int offsetOf(FieldLayout field, int index) {
        return (field.count().isVariable() ? size : field.offset()) + index * field.valueSize();
    }

    /** At any depth. */
    public boolean hasLinks() {
        return types().contains(DiskType.LINK);
    }

    /** At any depth. */
    public boolean hasParts() {
        return hasRawBytes() || types().contains(DiskType.RAWSTR);
    }

    /** Whether it has a part that is no text, at any depth. */
    public boolean hasRawBytes() {
        return types().contains(DiskType.RAW);
    }

    private Set<DiskType> types() {
        Set<DiskType> found = types;
        if (found == null) {
            found = EnumSet.noneOf(DiskType.class);
            collectTypes(found, new HashSet<>());
            types = found;
        }
        return found;
    }

    private void collectTypes(Set<DiskType> found, Set<StructLayout> seen) {
        for (FieldLayout field : seen.add(this) ? fields : List.<FieldLayout>of()) {
            found.add(field.type());
            if (field.type() == DiskType.STRUCT) {
                field.struct().collectTypes(found, seen);
            }
        }
    }

    public UnusedBytes unusedBytes() {
        return unusedBytes;
    }

    public EObject create() {
        return blank(EcoreUtil.create(type.isAbstract() ? variants().blank().type : type));
    }

    /** Makes every field of a new object zero or empty; EMF's factories leave nulls. */
    public static <T extends EObject> T blank(T object) {
        List<FieldLayout> unset = of(object).fieldsToBlank;
        for (int i = 0; i < unset.size(); i++) {
            unset.get(i).clear(object);
        }
        return object;
    }

    public boolean isBlank(EObject object) {
        return !unusedBytes.areUnusual(object) && fields.stream().allMatch(field -> field.isBlank(object));
    }
}
