package org.modwright.dsl.lower;

import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.nodemodel.ICompositeNode;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Wording;

/**
 * A statement without braces takes all the words that it can, wherever the lines break. This finds a word that was
 * probably meant for the block around it.
 *
 * @param gap the white space after which a word no longer looks like part of the statement
 */
record Ownership(Pattern gap, String owners, String fix) {
    static final Ownership PARTICLE_IN_OBJECT = new Ownership(
            Pattern.compile("\\R"),
            "the particle or to the object",
            "Put the particle's own statements in { }, or move the particle to the end of the object");
    static final Ownership FACE_IN_MODEL = new Ownership(
            Pattern.compile("\\n\\s*\\n"),
            "the face above or to the whole model",
            "Only faces have it: write it with each face, with no empty line between");

    void check(EObject statement, Statements statements) {
        ICompositeNode node = NodeModelUtils.getNode(statement);
        int start = node.getOffset();
        String text = statements.origins().source().text();
        if (!gap.matcher(text).region(start, node.getEndOffset()).find()) {
            return;
        }
        for (ILeafNode leaf : node.getLeafNodes()) {
            if (leaf.getText().equals("{")) {
                return;
            }
            boolean isWord = leaf.getGrammarElement() instanceof Keyword
                    && Character.isLetter(leaf.getText().charAt(0));
            if (isWord && gap.matcher(text).region(start, leaf.getOffset()).find()) {
                Place place = new Place(statements.origins().source(), leaf.getOffset(), leaf.getEndOffset());
                String message = "it is not clear whether " + Wording.quote(leaf.getText()) + " belongs to " + owners;
                statements.findings().report(InputRules.SYNTAX, place, message).withFix(fix);
                return;
            }
        }
    }
}
