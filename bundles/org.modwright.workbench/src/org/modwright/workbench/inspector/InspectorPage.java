package org.modwright.workbench.inspector;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Wording;
import org.modwright.project.Folders;
import org.modwright.project.IncrementalBuild;
import org.modwright.project.Inspection;
import org.modwright.schema.inspect.Node;
import org.modwright.schema.inspect.ValueNode;
import org.modwright.workbench.Background;
import org.modwright.workbench.Icon;

/** The tree and the bytes, each selecting the other, over a line that describes the selected field. */
final class InspectorPage {
    private final BinaryFile file;
    private final StructureTree tree;
    private final HexView hex;
    private final CLabel notice;
    private final Link details;
    private boolean isPicking;
    private int lastPicked;

    InspectorPage(Composite parent, BinaryFile file) {
        this.file = file;
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        SashForm halves = new SashForm(parent, SWT.HORIZONTAL);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(halves);
        tree = new StructureTree(halves, file, this::edit);
        hex = new HexView(halves, this::pick);
        halves.addListener(SWT.Resize, event -> share(halves));

        GridDataFactory.fillDefaults().applyTo(new Label(parent, SWT.SEPARATOR | SWT.HORIZONTAL));
        details = new Link(parent, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .indent(8, 4)
                .hint(1, 2 * details.computeSize(SWT.DEFAULT, SWT.DEFAULT).y + 4)
                .applyTo(details);
        notice = new CLabel(parent, SWT.NONE);
        notice.setLeftMargin(8);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(notice);

        details.addListener(SWT.Selection, event -> follow());
        tree.viewer().addSelectionChangedListener(event -> describeSelection());
        tree.viewer().getTree().addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.F3) {
                follow();
            }
        });
        tree.viewer()
                .addDoubleClickListener(event -> tree.selected()
                        .filter(Node::hasChildren)
                        .ifPresent(node -> tree.viewer()
                                .setExpandedState(node, !tree.viewer().getExpandedState(node))));
    }

    Control focus() {
        return tree.viewer().getControl();
    }

    void refresh() {
        Inspection version = file.current();
        hex.show(
                version.bytes(),
                version.findings().stream()
                        .map(finding -> stretchOf(finding.place()))
                        .toList());
        tree.refresh();
        describeSelection();
    }

    void reveal(int offset) {
        hex.select(new HexView.Stretch(offset, offset + 1), true);
        pick(offset);
    }

    /** The values come first: where room is short, as beside the 3D view, the bytes give way. */
    private void share(SashForm halves) {
        int width = halves.getSize().x;
        int forBytes = Math.max(hex.leastWidth(), Math.min(hex.preferredWidth(), width - StructureTree.LEAST_WIDTH));
        halves.setWeights(Math.max(forBytes / 2, width - forBytes), forBytes);
    }

    /** While a key is held, the answers may come in any order. */
    private void pick(int offset) {
        lastPicked = offset;
        Inspection version = file.current();
        Background.deliverQuietly(
                Background.start("Finding the field", monitor -> version.nodeAt(offset, offset + 1)),
                hex.control(),
                node -> {
                    if (offset != lastPicked) {
                        return;
                    }
                    isPicking = true;
                    node.ifPresentOrElse(tree::select, () -> tree.viewer().setSelection(StructuredSelection.EMPTY));
                    isPicking = false;
                    if (node.isEmpty()) {
                        details.setText(String.format(
                                Locale.ROOT,
                                "0x%x belongs to no field: it is the file's own bookkeeping, or padding.",
                                offset));
                    }
                });
    }

    private void edit(ValueNode node, String text) {
        // The cell editor must have closed before the tree changes under it.
        Background.onUi(() -> file.set(node, text).ifPresent(reason -> say(Icon.ERROR, reason)));
    }

    private void follow() {
        tree.selected().ifPresent(node -> Follow.from(node, file, tree, remark -> say(Icon.INFO, remark)));
    }

    private void describeSelection() {
        Optional<Node> node = tree.selected();
        node.ifPresent(selected -> hex.select(stretchOf(selected.place()), !isPicking));
        details.setText(node.map(InspectorPage::describe)
                .orElse("Select a field or a byte. Double-click a value, or press Enter, to change it."));
        Inspection version = file.current();
        List<Finding> findings = version.roots().isEmpty()
                ? version.findings()
                : node.map(version::findingsAt).orElse(List.of());
        findings.stream()
                .min(Comparator.comparing(Finding::severity))
                .ifPresentOrElse(
                        finding -> say(
                                Icon.of(finding.severity()),
                                Wording.capitalized(finding.message())
                                        + (finding.fix() == null ? "" : ". " + finding.fix())),
                        () -> say(Icon.INFO, standingRemark()));
    }

    private String standingRemark() {
        if (!file.isEditable()) {
            return "This file is in no project, so it is only shown";
        }
        return Folders.parentOf(file.path()).endsWith(IncrementalBuild.OUTPUT_FOLDER)
                ? "This file is built from a source; the next change to that replaces what you change here"
                : "";
    }

    private void say(Icon icon, String text) {
        if (!notice.isDisposed()) {
            notice.setImage(text.isEmpty() ? null : icon.image());
            notice.setText(LegacyActionTools.escapeMnemonics(text));
        }
    }

    private static String describe(Node node) {
        Place place = node.place();
        String where = String.format(
                Locale.ROOT,
                "%s at 0x%x, %s. ",
                node.typeName(),
                place.start(),
                Wording.count(place.end() - place.start(), "byte"));
        return LegacyActionTools.escapeMnemonics(where + node.help())
                + (Follow.linkOf(node).isPresent() ? "  <a>Follow the link (F3)</a>" : "");
    }

    private static HexView.Stretch stretchOf(Place place) {
        return new HexView.Stretch(place.start(), place.end());
    }
}
