package org.modwright.dsl.lower;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Rule;
import org.modwright.core.text.Wording;
import org.modwright.dsl.SourceRules;
import org.modwright.dsl.syntax.Literals;
import org.modwright.dsl.syntax.RepeatSpotter;
import org.modwright.schema.check.Origins;

/** The places of one source's statements: for its own findings, and as the origins of what is made from them. */
record Statements(Origins origins, Findings findings) {
    /** How far back to look for the word that a value belongs to; a list of numbers can be megabytes long. */
    private static final int FARTHEST_SUBJECT = 400;

    Place placeOf(EObject syntax) {
        return placeOf(NodeModelUtils.getNode(syntax));
    }

    Place placeOf(EObject syntax, EStructuralFeature part, int index) {
        List<INode> nodes = NodeModelUtils.findNodesForFeature(syntax, part);
        return nodes.isEmpty() ? placeOf(syntax) : placeOf(nodes.get(Math.max(0, Math.min(index, nodes.size() - 1))));
    }

    Place placeOf(EObject syntax, EStructuralFeature part) {
        return placeOf(syntax, part, 0);
    }

    private Place placeOf(INode node) {
        return new Place(origins.source(), node.getOffset(), node.getEndOffset());
    }

    Finding report(Rule rule, EObject syntax, String message) {
        return findings.report(rule, placeOf(syntax), message);
    }

    Finding report(Rule rule, EObject syntax, EStructuralFeature part, String message) {
        return findings.report(rule, placeOf(syntax, part), message);
    }

    /** Notes which statement an object was made from. */
    <T extends EObject> T from(T object, EObject syntax) {
        origins.put(object, null, index -> placeOf(syntax));
        return object;
    }

    /** Notes which part of a statement gives a field, if the source has that part. */
    void from(EObject object, EStructuralFeature field, EObject syntax, EStructuralFeature part) {
        if (syntax.eIsSet(part)) {
            origins.put(object, field, index -> placeOf(syntax, part, index));
        }
    }

    /** Notes the statement that gives each item of a list, and the one that stands for the whole. */
    void fromEach(EObject object, EStructuralFeature field, EObject whole, List<? extends EObject> items) {
        origins.put(object, field, index -> placeOf(index < 0 || index >= items.size() ? whole : items.get(index)));
    }

    /** A name as it was written, whether or not it leads anywhere. */
    static String nameAt(EObject syntax, EStructuralFeature part) {
        return Literals.unquote(NodeModelUtils.getTokenText(
                NodeModelUtils.findNodesForFeature(syntax, part).get(0)));
    }

    /** What a message calls a value: the last word before it on the way back through its statement. */
    String subjectAt(Place place, EObject syntax) {
        INode root = NodeModelUtils.getNode(syntax).getRootNode();
        int offset = place.start() - 1;
        while (offset >= 0) {
            ILeafNode leaf = NodeModelUtils.findLeafNodeAtOffset(root, offset);
            if (!leaf.isHidden() && Literals.isPlainName(leaf.getText())) {
                return Wording.quote(leaf.getText());
            }
            if (leaf.getText().equals("{") || place.start() - offset > FARTHEST_SUBJECT) {
                break;
            }
            offset = leaf.getOffset() - 1;
        }
        return "this";
    }

    void checkNotRepeated(EObject syntax) {
        if (RepeatSpotter.hasRepeat(syntax)) {
            syntax.eClass().getEAllStructuralFeatures().forEach(part -> checkNotRepeated(syntax, part));
        }
    }

    /** A cross-reference is set by the linker and not by the parser, so it has to be checked by itself. */
    void checkNotRepeated(EObject syntax, EStructuralFeature part) {
        if (!part.isMany()
                && syntax.eIsSet(part)
                && NodeModelUtils.findNodesForFeature(syntax, part).size() > 1) {
            reportRepeated(syntax, part, 1);
        }
    }

    void reportRepeated(EObject syntax, EStructuralFeature part, int index) {
        Place second = placeOf(syntax, part, index);
        findings.report(InputRules.REPEATED_FIELD, second, subjectAt(second, syntax) + " is given twice")
                .withNote("the first is here", placeOf(syntax, part));
    }

    <T extends EObject> void checkUnique(List<T> declarations, Function<T, @Nullable String> nameOf) {
        Map<String, T> firsts = new HashMap<>();
        for (T declaration : declarations) {
            String name = nameOf.apply(declaration);
            T first = name == null ? null : firsts.putIfAbsent(name, declaration);
            if (name != null && first != null) {
                report(SourceRules.DUPLICATE_NAME, declaration, Wording.quote(name) + " is declared twice")
                        .withNote("the first is here", placeOf(first));
            }
        }
    }
}
