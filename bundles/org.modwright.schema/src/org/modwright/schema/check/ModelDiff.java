package org.modwright.schema.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiPredicate;
import java.util.function.ToIntFunction;
import org.eclipse.emf.ecore.EObject;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Numbers;
import org.modwright.core.text.Wording;
import org.modwright.schema.check.Alignment.Run;
import org.modwright.schema.layout.Colours;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Items;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.UnusedBytes;
import org.modwright.schema.layout.Vocabulary;

/** Compares two file models field by field, following their links. Ids and the order of instances do not count. */
public final class ModelDiff {
    /** One field that differs, and what each side holds. */
    public record Difference(String path, String first, String second) {}

    private record Pair(EObject first, EObject second) {}

    private record Pending(String path, Pair pair) {}

    private static final int LONGEST_PATH = 200;
    private static final int BYTES_SHOWN = 16;
    private static final int UNLIMITED = Integer.MAX_VALUE;

    private final List<Difference> differences = new ArrayList<>();
    private final Deque<Pending> pending = new ArrayDeque<>();
    private final Set<Pair> seen = new HashSet<>();
    private final Map<EObject, String> firstPaths = new HashMap<>();
    private final Map<EObject, String> secondPaths = new HashMap<>();

    private final BiPredicate<Link, Link> meanTheSame;
    private final int limit;

    public ModelDiff() {
        this((first, second) -> false);
    }

    /** The predicate knows links that are spelt differently and still mean the same. */
    public ModelDiff(BiPredicate<Link, Link> meanTheSame) {
        this(meanTheSame, UNLIMITED);
    }

    /** One with a limit only counts. It aligns no lists, since that takes such trials, and links may form a cycle. */
    private ModelDiff(BiPredicate<Link, Link> meanTheSame, int limit) {
        this.meanTheSame = meanTheSame;
        this.limit = limit;
    }

    public static boolean same(EObject first, EObject second) {
        return new ModelDiff((a, b) -> false, 1)
                .compare("", first, second)
                .differences()
                .isEmpty();
    }

    /** Adds the differences between two objects and between all that they lead to. */
    public ModelDiff compare(String path, EObject first, EObject second) {
        follow(path, first, second);
        comparePending();
        return this;
    }

    private void comparePending() {
        while (!pending.isEmpty() && !hasEnough()) {
            Pending next = pending.remove();
            compareFields(next.path(), next.pair().first(), next.pair().second());
        }
    }

    private boolean hasEnough() {
        return differences.size() >= limit;
    }

    /** Adds a difference that the caller has found. */
    public void add(String path, String first, String second) {
        differences.add(new Difference(path, first, second));
    }

    public List<Difference> differences() {
        return List.copyOf(differences);
    }

    private void follow(String path, EObject first, EObject second) {
        if (!seen.add(new Pair(first, second))) {
            return;
        }
        StructLayout layout = StructLayout.of(first);
        String firstUse = firstPaths.putIfAbsent(first, path);
        String secondUse = secondPaths.putIfAbsent(second, path);
        if (!first.eClass().equals(second.eClass())) {
            differences.add(
                    new Difference(path, layout.name(), StructLayout.of(second).name()));
        } else if (!layout.isPooled() && (firstUse != null || secondUse != null)) {
            String own = "its own " + layout.name();
            differences.add(new Difference(
                    path,
                    firstUse == null ? own : "shared with " + firstUse,
                    secondUse == null ? own : "shared with " + secondUse));
        } else {
            // Only a chain of wrong links gets this long.
            String shown = path.length() > LONGEST_PATH ? "..." + path.substring(path.length() - LONGEST_PATH) : path;
            pending.add(new Pending(shown, new Pair(first, second)));
        }
    }

    private void compareFields(String path, EObject first, EObject second) {
        StructLayout layout = StructLayout.of(first);
        String prefix = path.isEmpty() ? "" : path + ".";
        for (FieldLayout field : layout.fields()) {
            if (hasEnough()) {
                return;
            }
            if (field.isPlain() && Items.same(first.eGet(field.feature()), second.eGet(field.feature()))) {
                continue;
            }
            if (field.count().isList()) {
                compareLists(prefix + field.name(), field, first, second);
            } else {
                compareItems(prefix + field.name(), field, field.item(first, 0), field.item(second, 0));
            }
        }
        UnusedBytes unused = layout.unusedBytes();
        if (!Items.same(unused.image(first), unused.image(second))) {
            differences.add(
                    new Difference(prefix + UnusedBytes.NAME, show(unused.format(first)), show(unused.format(second))));
        }
    }

    private void compareLists(String path, FieldLayout field, EObject first, EObject second) {
        int firstLength = field.length(first);
        int secondLength = field.length(second);
        int firstUsed = usedLength(field, first);
        int secondUsed = usedLength(field, second);
        // Slots are filled and emptied only where both lists have some to spare.
        if (firstUsed == firstLength || secondUsed == secondLength) {
            firstUsed = firstLength;
            secondUsed = secondLength;
        }
        List<Run> runs = new ArrayList<>(align(field, first, firstUsed, second, secondUsed));
        List<String> onlyFirst = leftOver(runs, Run::first, firstUsed);
        List<String> onlySecond = leftOver(runs, Run::second, secondUsed);
        Run spare = new Run(firstUsed, secondUsed, Math.min(firstLength - firstUsed, secondLength - secondUsed));
        runs.add(spare);
        addRange(onlyFirst, Math.max(spare.firstEnd(), secondLength), firstLength);
        addRange(onlySecond, Math.max(spare.secondEnd(), firstLength), secondLength);
        if (!onlyFirst.isEmpty() || !onlySecond.isEmpty()) {
            add(path, showList(firstLength, onlyFirst), showList(secondLength, onlySecond));
        }
        for (Run run : runs) {
            for (int i = run.first(), j = run.second(); i < run.firstEnd() && !hasEnough(); i++, j++) {
                Object a = field.item(first, i);
                Object b = field.item(second, j);
                if (!Items.same(a, b)) {
                    compareItems(path + "[" + i + (i == j ? "" : " -> " + j) + "]", field, a, b);
                }
            }
        }
    }

    /** Without the free slots at its end, as a list of corpses has. */
    private int usedLength(FieldLayout field, EObject owner) {
        int length = field.length(owner);
        boolean mayHaveSlots =
                limit == UNLIMITED && field.count().isVariable() && !field.isPacked() && !field.hasVariants();
        while (mayHaveSlots
                && length > 0
                && field.item(owner, length - 1) instanceof EObject item
                && isFreeSlot(field.struct(), item)) {
            length--;
        }
        return length;
    }

    /** OniSplit leaves a name in a slot that holds nothing else. */
    private static boolean isFreeSlot(StructLayout layout, EObject item) {
        List<FieldLayout> content = layout.fields().stream()
                .filter(field -> field.kind() != DiskType.Kind.TEXT)
                .toList();
        return content.isEmpty() ? layout.isBlank(item) : content.stream().allMatch(field -> field.isBlank(item));
    }

    /** In a list of fixed length each place has its own meaning, and in bulk data equal items are often chance. */
    private List<Run> align(FieldLayout field, EObject first, int firstLength, EObject second, int secondLength) {
        if (limit != UNLIMITED || !field.count().isVariable()) {
            return List.of(new Run(0, 0, Math.min(firstLength, secondLength)));
        }
        Alignment alignment = new Alignment(
                firstLength,
                secondLength,
                (i, j, most) -> countDifferences(field, field.item(first, i), field.item(second, j), most));
        return field.isPlain() ? alignment.aroundOneRun() : alignment.closest();
    }

    private int countDifferences(FieldLayout field, Object first, Object second, int most) {
        if (Items.same(first, second)) {
            return 0;
        }
        ModelDiff trial = new ModelDiff(meanTheSame, most);
        trial.compareItems("", field, first, second);
        trial.comparePending();
        return trial.differences.size();
    }

    private static List<String> leftOver(List<Run> runs, ToIntFunction<Run> start, int length) {
        List<String> ranges = new ArrayList<>();
        int next = 0;
        for (Run run : runs) {
            if (run.length() > 0) {
                addRange(ranges, next, start.applyAsInt(run));
                next = start.applyAsInt(run) + run.length();
            }
        }
        addRange(ranges, next, length);
        return ranges;
    }

    private static void addRange(List<String> ranges, int from, int to) {
        if (from < to) {
            ranges.add("[" + from + "]" + (to - from > 1 ? " to [" + (to - 1) + "]" : ""));
        }
    }

    private static String showList(int length, List<String> ownRanges) {
        return Wording.count(length, "item")
                + (ownRanges.isEmpty() ? "" : ", with " + String.join(", ", ownRanges) + " only here");
    }

    private void compareItems(String path, FieldLayout field, Object first, Object second) {
        if (Items.same(first, second)) {
            return;
        }
        if (first instanceof EObject a
                && second instanceof EObject b
                && !a.eClass().equals(b.eClass())) {
            differences.add(new Difference(
                    path, StructLayout.of(a).name(), StructLayout.of(b).name()));
        } else if (first instanceof EObject a && second instanceof EObject b) {
            compareFields(path, a, b);
        } else if (first instanceof Link.Local a && second instanceof Link.Local b) {
            follow(path, a.instance(), b.instance());
        } else if (field.type() == DiskType.RAW && first instanceof byte[] a && second instanceof byte[] b) {
            int at = Arrays.mismatch(a, b);
            differences.add(new Difference(path, showPart(a, at), showPart(b, at)));
        } else if (!(first instanceof Link.Dangling && second instanceof Link.Dangling)
                && !(first instanceof Link a && second instanceof Link b && meanTheSame.test(a, b))) {
            differences.add(new Difference(path, show(field, first), show(field, second)));
        }
    }

    private static String showPart(byte[] part, int from) {
        String sample = HexFormat.of().formatHex(part, from, Math.min(part.length, from + BYTES_SHOWN));
        return Wording.count(part.length, "byte") + (sample.isEmpty() ? "" : "; from byte " + from + ": " + sample);
    }

    private static String show(FieldLayout field, Object item) {
        if (field.type() == DiskType.COLOR) {
            return Colours.format((Integer) item, " ");
        }
        if (item instanceof Number number) {
            Vocabulary vocabulary = field.vocabulary();
            List<String> names = vocabulary == null
                    ? List.of()
                    : vocabulary.termsOf(number).stream()
                            .map(Vocabulary.Term::name)
                            .toList();
            return field.type().format(number) + (names.isEmpty() ? "" : " (" + String.join(" ", names) + ")");
        }
        if (item instanceof float[] floats) {
            return show(floats);
        }
        if (item instanceof Link link) {
            return show(link);
        }
        return show(item instanceof byte[] bytes ? HexFormat.of().formatHex(bytes) : (String) item);
    }

    private static String show(float[] floats) {
        StringJoiner out = new StringJoiner(" ");
        for (float value : floats) {
            out.add(
                    Float.isNaN(value)
                            ? "NaN:" + Integer.toHexString(Float.floatToRawIntBits(value))
                            : Numbers.format(value));
        }
        return out.toString();
    }

    private static String show(Link link) {
        if (link instanceof Link.Local local) {
            return "an embedded " + StructLayout.of(local.instance()).name();
        }
        if (link instanceof Link.Named named) {
            return ByteText.printable(named.name());
        }
        return link.isNone() ? "none" : "a dangling link";
    }

    private static String show(String text) {
        return '"' + ByteText.printable(text) + '"';
    }
}
