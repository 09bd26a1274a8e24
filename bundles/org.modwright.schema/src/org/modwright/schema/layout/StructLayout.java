package org.modwright.schema.layout;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.jspecify.annotations.Nullable;

/** The fields of one class of a metamodel. Every codec, the schemas and the reference pages work from this. */
public final class StructLayout {
    private static final Map<EClass, StructLayout> KNOWN = new ConcurrentHashMap<>();

    private final EClass type;
    private final Annotations annotations;
    private final String tag;
    private final int size;
    private final List<FieldLayout> fields;
    private final UnusedBytes unusedBytes;
    private final Optional<FieldLayout> tail;
    private volatile @Nullable Set<DiskType> types;

    private StructLayout(EClass type) {
        this.type = type;
        annotations = new Annotations(type);
        tag = tagOf(type);
        size = annotations.number("size", 0);
        List<FieldLayout> found = new ArrayList<>();
        EStructuralFeature unused = null;
        for (EStructuralFeature feature : type.getEAllStructuralFeatures()) {
            if (new Annotations(feature).text("disk", "").equals("unused")) {
                unused = feature;
            } else if (!feature.isTransient()) {
                found.add(new FieldLayout(feature));
            }
        }
        fields = List.copyOf(found);
        tail = fields.stream()
                .filter(field -> field.isPlaced() && field.count().isVariable())
                .findFirst();
        int preamble = type.getEAllSuperTypes().stream()
                .mapToInt(parent -> new Annotations(parent).number("preamble", 0))
                .sum();
        unusedBytes =
                new UnusedBytes(unused, size, paddingOf(type, fields, preamble, size), annotations.text("fill", ""));
    }

    public static StructLayout of(EClass type) {
        return KNOWN.computeIfAbsent(type, StructLayout::new);
    }

    public static StructLayout of(EObject object) {
        return of(object.eClass());
    }

    /** The tag of a template, or nothing for any other class. It does not need the layout to be worked out. */
    public static String tagOf(EClass type) {
        return new Annotations(type).text("tag", "");
    }

    /** The gaps between the fields. A metamodel whose fields overlap or overrun is refused here, on first use. */
    private static List<UnusedBytes.Range> paddingOf(EClass type, List<FieldLayout> fields, int preamble, int size) {
        List<UnusedBytes.Range> gaps = new ArrayList<>();
        int end = preamble;
        for (FieldLayout field : fields) {
            if (field.isPlaced()) {
                if (field.offset() < end || field.offset() + field.fixedSize() > size) {
                    throw new IllegalStateException(
                            type.getName() + "." + field.name() + " does not fit at its offset");
                }
                gaps.add(new UnusedBytes.Range(end, field.offset()));
                end = field.offset() + field.fixedSize();
            }
        }
        gaps.add(new UnusedBytes.Range(end, size));
        return gaps.stream().filter(gap -> gap.start() < gap.end()).toList();
    }

    public EClass type() {
        return type;
    }

    public String tag() {
        return tag;
    }

    /** What messages and the text forms call it: the tag of a template, unless it has a name; else the class. */
    public String name() {
        return tag.isEmpty() ? type.getName() : nameOf(type);
    }

    /** The name of a template. It does not need the layout to be worked out. */
    public static String nameOf(EClass type) {
        return new Annotations(type).text("name", tagOf(type));
    }

    /** In bytes, up to the items of a list of variable length. */
    public int size() {
        return size;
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
        return fields.stream()
                .filter(field -> field.feature().equals(feature))
                .findFirst()
                .orElseThrow();
    }

    /** The field that an element of this name, or of a former one, stands for. */
    public @Nullable FieldLayout xmlField(String name) {
        return xmlField(name, field -> false);
    }

    /** Of several fields that have one name in XML, the first that is not yet taken. */
    public @Nullable FieldLayout xmlField(String name, Predicate<FieldLayout> isTaken) {
        FieldLayout taken = null;
        FieldLayout former = null;
        for (FieldLayout field : fields) {
            if (field.xml().attribute()) {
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
        return blank(EcoreUtil.create(type));
    }

    /** Makes every field of a new object zero or empty; EMF's factories leave nulls. */
    public static <T extends EObject> T blank(T object) {
        for (FieldLayout field : of(object).fields) {
            List<Object> items = new ArrayList<>();
            for (int i = 0; i < field.count().fixed(); i++) {
                items.add(field.blankItem());
            }
            field.set(object, items);
        }
        return object;
    }

    public boolean isBlank(EObject object) {
        return !unusedBytes.areUnusual(object) && fields.stream().allMatch(field -> field.isBlank(object));
    }
}
