package org.modwright.ide.modw;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.modwright.core.finding.Place;
import org.modwright.dsl.ast.AstPackage;
import org.modwright.dsl.ast.CorpseDecl;
import org.modwright.dsl.ast.ObjectDecl;
import org.modwright.ide.text.Edit;
import org.modwright.ide.text.Move;
import org.modwright.ide.text.Span;

/** Changes the statements that place a thing, and adds those that it lacks. */
final class ModwMoves {
    private final String text;
    private final EObject thing;
    private final Move move;
    private final List<Edit> edits = new ArrayList<>();
    private final List<String> added = new ArrayList<>();

    private ModwMoves(String text, EObject thing, Move move) {
        this.text = text;
        this.thing = thing;
        this.move = move;
    }

    static List<Edit> editsFor(INode root, String text, Place place, Move move) {
        EObject syntax =
                NodeModelUtils.findActualSemanticObjectFor(NodeModelUtils.findLeafNodeAtOffset(root, place.start()));
        // The matrix places a door leaf, and an object that a local animation moves.
        if (syntax instanceof ObjectDecl object
                && object.getTransform() != null
                && (object.getDoor() != null || object.getAnimation() != null)) {
            syntax = object.getTransform();
        }
        return syntax == null || syntax.eClass().getEStructuralFeature("position") == null
                ? List.of()
                : new ModwMoves(text, syntax, move).edits();
    }

    private List<Edit> edits() {
        if (move.shifts() && !rewrite("position", 3, move::shifted)) {
            // With no position stated, a pose from a file lies where it was made; all else is at the origin.
            boolean liesElsewhere = thing instanceof CorpseDecl corpse && corpse.getAnimation() == null;
            added.add("at " + tupleOf(move.shifted(liesElsewhere ? Move.numbersOf(move.from()) : new double[3])));
        }
        if (move.turns() && thing.eClass().getEStructuralFeature("facing") != null) {
            turn();
        }
        if (!added.isEmpty()) {
            edits.add(insertion(String.join(" ", added)));
        }
        return edits;
    }

    private void turn() {
        boolean hasAxes = rewrite("axes", 3, move::turnedDirection);
        if (rewrite("angles", 3, move::turnedZyx)
                || rewrite("quaternion", 4, move::turnedQuaternion)
                || rewrite("rotation", 3, move::turnedXyz)) {
            return;
        }
        List<Span> facing = nodesOf("facing").stream().map(ModwLanguage::spanOf).toList();
        if (facing.isEmpty() && !hasAxes) {
            added.add(
                    move.isUpright()
                            ? "facing " + Move.spell(move.turnedAngle(0))
                            : "turned " + tupleOf(move.turnedZyx(new double[3])));
        } else if (move.isUpright()) {
            edits.addAll(Move.rewrite(
                    text,
                    facing,
                    angles -> Arrays.stream(angles).map(move::turnedAngle).toArray()));
        } else if (!facing.isEmpty() && Double.isFinite(Move.read(text, facing)[0])) {
            int keyword = text.lastIndexOf("facing", facing.get(0).start());
            edits.add(new Edit(new Span(keyword, keyword + "facing".length()), "turned"));
            edits.add(new Edit(facing.get(0), tupleOf(move.turnedZyx(new double[] {0, Move.read(text, facing)[0], 0
            }))));
        }
    }

    /** Whether the statement is there. */
    private boolean rewrite(String statement, int length, UnaryOperator<double[]> change) {
        List<INode> tuples = nodesOf(statement);
        for (INode tuple : tuples) {
            List<Span> numbers = NodeModelUtils.findNodesForFeature(
                            NodeModelUtils.findActualSemanticObjectFor(tuple), AstPackage.Literals.TUPLE__NUMBERS)
                    .stream()
                    .map(ModwLanguage::spanOf)
                    .toList();
            if (numbers.size() == length) {
                edits.addAll(Move.rewrite(text, numbers, change));
            }
        }
        return !tuples.isEmpty();
    }

    private List<INode> nodesOf(String statement) {
        EStructuralFeature feature = thing.eClass().getEStructuralFeature(statement);
        return feature == null ? List.of() : NodeModelUtils.findNodesForFeature(thing, feature);
    }

    /** After the position, if that is stated; or else first in the block; or else at the end. */
    private Edit insertion(String statements) {
        List<INode> position = nodesOf("position");
        if (!position.isEmpty()) {
            return Edit.insert(position.get(0).getEndOffset(), " " + statements);
        }
        return ModwRepairs.insertFirst(thing, statements, text)
                .orElseGet(() -> Edit.insert(NodeModelUtils.getNode(thing).getEndOffset(), " " + statements));
    }

    private static String tupleOf(double[] numbers) {
        return Arrays.stream(numbers).mapToObj(Move::spell).collect(Collectors.joining(", ", "(", ")"));
    }
}
