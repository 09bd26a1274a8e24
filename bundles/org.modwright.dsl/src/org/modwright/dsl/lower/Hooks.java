package org.modwright.dsl.lower;

import static org.modwright.dsl.ast.AstPackage.Literals.HOOK__FUNCTION;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.core.finding.InputRules;
import org.modwright.core.text.Wording;
import org.modwright.dsl.ast.Hook;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.Vocabulary;

/** The statement {@code on EVENT FUNCTION}. The events are the fields of a struct. */
final class Hooks {
    private Hooks() {}

    static void add(EObject scripts, Hook hook, String owner, Values values) {
        Statements statements = values.statements();
        List<FieldLayout> fields = StructLayout.of(scripts).fields();
        List<String> events =
                fields.stream().map(field -> Vocabulary.wordFor(field.name())).toList();
        String event = hook.getEvent().getText();
        if (!events.contains(event)) {
            statements
                    .report(
                            InputRules.BAD_VALUE,
                            hook.getEvent(),
                            "a " + owner + " has no event " + Wording.quote(event))
                    .withChoices(event, events);
            return;
        }
        EStructuralFeature function = fields.get(events.indexOf(event)).feature();
        if (statements.origins().isStated(scripts, function)) {
            statements.report(InputRules.REPEATED_FIELD, hook, "the event " + event + " is given twice");
        }
        values.copy(hook, HOOK__FUNCTION, scripts, function);
    }
}
