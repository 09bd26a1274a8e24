package org.modwright.bsl.check;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.xtext.EcoreUtil2;
import org.modwright.bsl.Script;
import org.modwright.bsl.ast.AstPackage;
import org.modwright.bsl.ast.Call;
import org.modwright.bsl.ast.Procedure;
import org.modwright.bsl.builtin.Definition;
import org.modwright.core.finding.Place;

/**
 * A call of a known command or function.
 *
 * @param arguments none if they could not be read as they were meant
 */
public record Invocation(Script script, Call call, Definition callee, List<Value> arguments) {
    /** Of the name. */
    public Place place() {
        return script.tree().placeOf(script.tree().first(call));
    }

    public boolean isCommand(String... names) {
        return callee.kind() == Definition.Kind.COMMAND && Arrays.asList(names).contains(callee.name());
    }

    public Optional<String> text(int index) {
        return index < arguments.size() ? arguments.get(index).text() : Optional.empty();
    }

    public OptionalInt number(int index) {
        return index < arguments.size() ? arguments.get(index).number() : OptionalInt.empty();
    }

    /** Whether it runs in a thread of its own. */
    boolean isDetached() {
        return call.eContainingFeature().equals(AstPackage.Literals.FORK__CALL)
                || call.eContainingFeature().equals(AstPackage.Literals.SCHEDULE__CALL);
    }

    /** The function in which it stands; none in the value of a global. */
    public Optional<Procedure> caller() {
        return Optional.ofNullable(EcoreUtil2.getContainerOfType(call, Procedure.class));
    }
}
