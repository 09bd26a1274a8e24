package org.modwright.bsl.check;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.modwright.bsl.ast.Block;
import org.modwright.bsl.ast.Chain;
import org.modwright.bsl.ast.Evaluation;
import org.modwright.bsl.ast.If;
import org.modwright.bsl.ast.Iterate;
import org.modwright.bsl.ast.Statement;

/** The shape of statements. */
public final class Statements {
    private Statements() {}

    /** Those directly inside one. */
    static List<Statement> in(Statement statement) {
        if (statement instanceof Block block) {
            return block.getStatements();
        }
        if (statement instanceof If choice) {
            return choice.getOtherwise() == null
                    ? List.of(choice.getThen())
                    : List.of(choice.getThen(), choice.getOtherwise());
        }
        return statement instanceof Iterate loop ? List.of(loop.getBody()) : List.of();
    }

    /** A statement and all inside it, in the order of the text. */
    static Stream<Statement> within(Statement statement) {
        return Stream.concat(Stream.of(statement), in(statement).stream().flatMap(Statements::within));
    }

    /** Whether a part lies in a branch of an if. */
    public static boolean isConditional(EObject part) {
        for (EObject at = part; at != null; at = at.eContainer()) {
            if (at instanceof Statement && at.eContainer() instanceof If) {
                return true;
            }
        }
        return false;
    }

    static boolean assigns(Statement statement) {
        return statement instanceof Evaluation evaluation
                && evaluation.getExpression() instanceof Chain chain
                && chain.getOperators().get(0).getSymbol().equals("=");
    }
}
