package org.modwright.workbench.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import org.eclipse.compare.CompareConfiguration;
import org.eclipse.compare.CompareEditorInput;
import org.eclipse.compare.IEncodedStreamContentAccessor;
import org.eclipse.compare.ITypedElement;
import org.eclipse.compare.structuremergeviewer.DiffNode;
import org.eclipse.compare.structuremergeviewer.DiffTreeViewer;
import org.eclipse.compare.structuremergeviewer.Differencer;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Wording;
import org.modwright.project.Asset;
import org.modwright.project.Comparison;
import org.modwright.project.Form;
import org.modwright.schema.check.ModelDiff.Difference;
import org.modwright.workbench.Icon;

/** The fields that {@code modwright diff} lists, above the two assets as sources. Neither side can be changed. */
final class FieldsInput extends CompareEditorInput {
    private static final int MOST_FIELDS = 1000;

    /** In bytes of the binary. The text of a larger asset would be too slow to compare. */
    private static final int LARGEST_AS_TEXT = 1 << 20;

    private final DiffNode root = new DiffNode(Differencer.CHANGE);

    /** Not on the UI thread, since it decompiles the assets. */
    FieldsInput(Comparison comparison, String first, String second) {
        super(new CompareConfiguration());
        getCompareConfiguration().setLeftLabel(first);
        getCompareConfiguration().setRightLabel(second);
        getCompareConfiguration().setLeftEditable(false);
        getCompareConfiguration().setRightEditable(false);
        setTitle(first + " and " + second);
        comparison.pairs().forEach(this::add);
    }

    boolean isEmpty() {
        return !root.hasChildren();
    }

    private void add(Comparison.Pair pair) {
        List<Difference> fields = pair.fields();
        String name = ByteText.printable(pair.name()) + ": "
                + (fields.isEmpty()
                        ? "only on the " + (pair.first().isPresent() ? "left" : "right")
                        : Wording.count(fields.size(), "difference"));
        DiffNode asset = node(root, name, Icon.STRUCT, textOf(pair.first()), textOf(pair.second()));
        for (Difference field : fields.subList(0, Math.min(fields.size(), MOST_FIELDS))) {
            node(
                    asset,
                    field.path() + ": " + field.first() + " → " + field.second(),
                    Icon.FIELD,
                    field.first(),
                    field.second());
        }
    }

    private static DiffNode node(DiffNode parent, String name, Icon icon, String left, String right) {
        return new DiffNode(parent, Differencer.CHANGE, null, new Side(name, icon, left), new Side(name, icon, right));
    }

    private static String textOf(Optional<Asset> side) {
        return side.map(asset -> asset.encode(asset.binaryForm()).length > LARGEST_AS_TEXT
                        ? "// Too large to show as a text. Choose one of its fields above."
                        : new String(asset.encode(Form.MODW), UTF_8))
                .orElse("");
    }

    @Override
    protected Object prepareInput(IProgressMonitor monitor) {
        return root;
    }

    /** It keeps the order of the file, and opens with the first asset's texts shown. */
    @Override
    public Viewer createDiffViewer(Composite parent) {
        DiffTreeViewer tree = new DiffTreeViewer(parent, getCompareConfiguration()) {
            @Override
            protected void initialSelection() {
                expandToLevel(root.getChildren()[0], 1);
                setSelection(new StructuredSelection(root.getChildren()[0]), true);
                handleOpen(null);
            }
        };
        tree.setComparator(null);
        return tree;
    }

    /** One side of a row. */
    private record Side(String name, Icon icon, String text) implements ITypedElement, IEncodedStreamContentAccessor {
        @Override
        public String getName() {
            return name;
        }

        @Override
        public Image getImage() {
            return icon.image();
        }

        @Override
        public String getType() {
            return TEXT_TYPE;
        }

        @Override
        public InputStream getContents() {
            return new ByteArrayInputStream(text.getBytes(UTF_8));
        }

        @Override
        public String getCharset() {
            return UTF_8.name();
        }
    }
}
