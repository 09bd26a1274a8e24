package org.modwright.ide.modw;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.modwright.core.finding.Place;
import org.modwright.dsl.ast.AstPackage;
import org.modwright.dsl.ast.CorpseList;
import org.modwright.dsl.ast.Field;
import org.modwright.dsl.ast.ObjectDecl;
import org.modwright.ide.text.Edit;
import org.modwright.ide.text.Span;
import org.modwright.oni.model.level.LevelPackage;
import org.modwright.schema.check.ModelRepair;
import org.modwright.schema.check.Origins;

/** Carries a repair out in a source: a stated value is changed or removed, and a derived one follows by itself. */
record ModwRepairs(INode root, String text) {
    List<Edit> editsFor(ModelRepair repair) {
        List<Edit> edits = new ArrayList<>();
        if (repair instanceof ModelRepair.SetNumber set) {
            set.fields().forEach(field -> setNumber(set, field).ifPresent(edits::add));
        } else if (repair instanceof ModelRepair.Extend extend) {
            setCapacity(extend).ifPresent(edits::add);
        } else if (repair instanceof ModelRepair.Rederive rederive) {
            rederive.stale()
                    .forEach(stale -> removeStatement(rederive.origins(), stale).ifPresent(edits::add));
        }
        return edits;
    }

    private Optional<Edit> setNumber(ModelRepair.SetNumber repair, EStructuralFeature field) {
        String value = Integer.toString(repair.value());
        if (repair.origins().isStated(repair.owner(), field)) {
            Place place = repair.origins().placeOf(repair.owner(), field, 0);
            return Optional.of(new Edit(new Span(place.start(), place.end()), value));
        }
        EObject block = syntaxAt(repair.origins().placeOf(repair.owner()));
        if (!field.equals(LevelPackage.Literals.LEVEL_OBJECT__SCRIPT_ID) || !(block instanceof ObjectDecl)) {
            return Optional.empty();
        }
        return insertFirst(block, "script " + value, text);
    }

    /** It takes the white space that the first statement has, and so its line and indentation. Nothing if there are no braces. */
    static Optional<Edit> insertFirst(EObject block, String statement, String text) {
        for (ILeafNode leaf : NodeModelUtils.getNode(block).getLeafNodes()) {
            if (leaf.getText().equals("{")) {
                int end = leaf.getEndOffset();
                int next = end;
                while (next < text.length() && Character.isWhitespace(text.charAt(next))) {
                    next++;
                }
                return Optional.of(Edit.insert(end, (next == end ? " " : text.substring(end, next)) + statement));
            }
        }
        return Optional.empty();
    }

    private Optional<Edit> setCapacity(ModelRepair.Extend repair) {
        EObject syntax = syntaxAt(repair.origins().placeOf(repair.owner()));
        CorpseList list = syntax instanceof CorpseList own
                ? own
                : EcoreUtil2.typeSelect(syntax.eContents(), CorpseList.class).stream()
                        .findFirst()
                        .orElse(null);
        if (list == null) {
            return Optional.empty();
        }
        return Optional.of(NodeModelUtils.findNodesForFeature(list, AstPackage.Literals.CORPSE_LIST__CAPACITY).stream()
                .findFirst()
                .map(stated -> new Edit(ModwLanguage.spanOf(stated), Integer.toString(repair.length())))
                .orElseGet(() ->
                        Edit.insert(NodeModelUtils.getNode(list).getOffset(), "capacity " + repair.length() + " ")));
    }

    /** Removes {@code bounds (…) (…)} or {@code sphere (…) radius}, with the white space before it. */
    private Optional<Edit> removeStatement(Origins origins, EObject struct) {
        Place place = origins.placeOf(struct);
        ILeafNode keyword = codeFrom(place.start() - 1, -1);
        boolean isSphere = keyword.getText().equals("sphere");
        if (!(isSphere || keyword.getText().equals("bounds"))
                || EcoreUtil2.getContainerOfType(syntaxAt(place), Field.class) != null) {
            return Optional.empty();
        }
        int start = text.substring(0, keyword.getOffset()).stripTrailing().length();
        int end = isSphere ? codeFrom(place.end(), 1).getEndOffset() : place.end();
        // What follows on the line must not move up, where it could land in a comment.
        boolean startsLine = text.substring(start, keyword.getOffset()).contains("\n");
        boolean isFollowed = !text.substring(end).lines().findFirst().orElse("").isBlank();
        return Optional.of(new Edit(new Span(startsLine && isFollowed ? keyword.getOffset() : start, end), ""));
    }

    /** The nearest token in a direction that is neither blank nor a comment, or the last one that way. */
    private ILeafNode codeFrom(int offset, int direction) {
        int at = Math.max(0, Math.min(offset, text.length() - 1));
        ILeafNode leaf = NodeModelUtils.findLeafNodeAtOffset(root, at);
        while (leaf.isHidden() && at + direction >= 0 && at + direction < text.length()) {
            at += direction;
            leaf = NodeModelUtils.findLeafNodeAtOffset(root, at);
        }
        return leaf;
    }

    private EObject syntaxAt(Place place) {
        return NodeModelUtils.findActualSemanticObjectFor(NodeModelUtils.findLeafNodeAtOffset(root, place.start()));
    }
}
