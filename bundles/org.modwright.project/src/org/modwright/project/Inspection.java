package org.modwright.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import org.eclipse.emf.ecore.EObject;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Severity;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Wording;
import org.modwright.oni.OniNames;
import org.modwright.oni.model.base.Instance;
import org.modwright.schema.binary.StructWriter;
import org.modwright.schema.inspect.Node;
import org.modwright.schema.inspect.StructNode;
import org.modwright.schema.inspect.ValueNode;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.xml.LinkSyntax;
import org.modwright.schema.xml.XmlValues;

/** One version of a binary file: its bytes, their structure and their findings. An edit gives a new one. */
public final class Inspection {
    private static final int MOST_BYTES_SHOWN = 256;

    private final Path file;
    private final byte[] bytes;
    private final Findings findings = new Findings();
    private final List<Asset> assets;
    private final List<StructNode> roots;
    private final XmlValues values = new XmlValues(new LabelledLinks());
    private final Map<Node, List<Finding>> findingsAt = new HashMap<>();
    private final Map<Node, Severity> gravest = new HashMap<>();

    private Inspection(Path file, byte[] bytes) {
        this.file = file;
        this.bytes = bytes;
        if (LevelFile.isOne(file)) {
            assets = LevelFile.inspect(file, bytes, findings);
            roots = LevelFile.structure(assets);
        } else {
            assets = AssetReader.read(file, bytes, findings, linked -> {}).stream()
                    .toList();
            roots = assets.isEmpty() ? List.of() : assets.get(0).structure();
        }
    }

    /** A file that cannot be read has its bytes and findings, but no structure. */
    public static Inspection of(Path file, byte[] bytes) {
        Inspection inspection = new Inspection(file, bytes);
        inspection.check();
        return inspection;
    }

    private void check() {
        if (LevelFile.isOne(file) || !findings.hasFatal()) {
            assets.forEach(read -> read.check(Optional.empty(), findings));
        }
        for (Finding finding : findings.all()) {
            nodeAt(finding.place().start(), finding.place().end()).ifPresent(node -> {
                findingsAt.computeIfAbsent(node, none -> new ArrayList<>()).add(finding);
                for (Node at = node; at != null; at = at.parent()) {
                    gravest.merge(at, finding.severity(), BinaryOperator.minBy(Comparator.naturalOrder()));
                }
            });
        }
    }

    /** Not to be changed. */
    public byte[] bytes() {
        return bytes;
    }

    /** Nothing for a level file, which has {@link #assets}. */
    public Optional<Asset> asset() {
        return assets.stream().filter(only -> !LevelFile.isOne(file)).findFirst();
    }

    public List<Asset> assets() {
        return assets;
    }

    public List<StructNode> roots() {
        return roots;
    }

    public List<Finding> findings() {
        return findings.all();
    }

    public List<Finding> findingsAt(Node node) {
        return findingsAt.getOrDefault(node, List.of());
    }

    /** Of the findings at a node or below it. */
    public Optional<Severity> gravestIn(Node node) {
        return Optional.ofNullable(gravest.get(node));
    }

    public Optional<Node> nodeAt(int start, int end) {
        return roots.stream().flatMap(root -> root.find(start, end).stream()).findFirst();
    }

    /** Each asset of a level file has its own copy of an instance that several share; the label tells which it is. */
    public Optional<StructNode> nodeOf(EObject instance) {
        return roots.stream()
                .filter(root -> root.object().equals(instance)
                        || (LevelFile.isOne(file)
                                && instance instanceof Instance copy
                                && copy.getLabel().equals(labelOf(root))))
                .findFirst();
    }

    private static String labelOf(StructNode root) {
        return ((Instance) root.object()).getLabel();
    }

    /** A value is spelt as in XML, but a long part only by its length. */
    public String textOf(Node node) {
        if (node instanceof ValueNode value && value.value() instanceof byte[] part && part.length > MOST_BYTES_SHOWN) {
            return Wording.count(part.length, "byte");
        }
        return node instanceof ValueNode value ? values.format(value.slot().field(), value.value()) : node.summary();
    }

    /** A value of fixed size changes where it lies, and no other byte does. Any other has the file written anew,
     * which a level file never is. */
    public Inspection with(ValueNode node, String text) throws BadValueException {
        Inspection draft = new Inspection(file, bytes);
        ValueNode target = (ValueNode) node.counterpartIn(draft.roots).orElseThrow();
        Slot slot = target.slot();
        Object old = target.value();
        Object value = draft.values.parse(slot.field(), text);
        slot.set(value);

        Asset changed = draft.ownerOf(target);
        Findings afterwards = new Findings();
        changed.check(Optional.empty(), afterwards);
        refuseIfFatal(afterwards);

        byte[] result;
        if (slot.field().isPlaced()
                && target.isLaidOut()
                && slot.field().type() != DiskType.LINK
                && !slot.field().type().isPart()) {
            result = bytes.clone();
            int start = target.place().start();
            if (old instanceof String oldText) {
                Arrays.fill(result, start, start + ByteText.length(oldText), (byte) 0);
            }
            StructWriter.overwrite(result, start, slot.field(), value);
        } else if (LevelFile.isOne(file)) {
            result = LevelFile.relinked(file, bytes, target.place().start(), value);
        } else {
            result = changed.encode(changed.binaryForm());
        }
        Inspection edited = of(file, result);
        if (edited.findings.fatalCount() > findings.fatalCount()) {
            refuseIfFatal(edited.findings);
        }
        return edited;
    }

    private Asset ownerOf(Node node) {
        Node root = node;
        for (Node above = node.parent(); above != null; above = above.parent()) {
            root = above;
        }
        EObject model = ((StructNode) root).object().eContainer();
        return assets.stream()
                .filter(asset -> assets.size() == 1
                        || (asset instanceof OniAsset oni && oni.file().model().equals(model)))
                .findFirst()
                .orElseThrow();
    }

    private static void refuseIfFatal(Findings found) throws BadValueException {
        for (Finding finding : found.all()) {
            if (finding.rule().fatal()) {
                throw new BadValueException("cannot be stored so: " + finding.message());
            }
        }
    }

    /** An instance of the file is spelt by its label, such as {@code #3}. */
    private final class LabelledLinks implements LinkSyntax {
        @Override
        public String format(Link link) {
            if (link instanceof Link.Dangling dangling) {
                return "#missing-" + dangling.id();
            }
            return link instanceof Link.Named named
                    ? named.name()
                    : link.target(Instance.class).map(Instance::getLabel).orElse("");
        }

        @Override
        public Link parse(FieldLayout field, String untrimmed) throws BadValueException {
            String text = untrimmed.strip();
            if (!text.startsWith("#")) {
                return text.isEmpty() ? Link.NONE : OniNames.link(field.linkTag(), text);
            }
            return roots.stream()
                    .map(root -> new Link.Local(root.object()))
                    .filter(link -> format(link).equals(text))
                    .findFirst()
                    .orElseThrow(() -> new BadValueException(
                            "links to " + Wording.quote(text) + ", but the file has no such instance"));
        }
    }
}
