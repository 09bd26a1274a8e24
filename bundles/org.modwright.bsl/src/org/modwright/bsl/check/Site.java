package org.modwright.bsl.check;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.modwright.bsl.Script;
import org.modwright.bsl.ast.Local;
import org.modwright.bsl.ast.Variable;
import org.modwright.bsl.builtin.Definition;
import org.modwright.bsl.builtin.Type;
import org.modwright.bsl.syntax.Lexer;
import org.modwright.bsl.syntax.Token;
import org.modwright.bsl.syntax.Tree;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Repair;
import org.modwright.core.finding.Rule;
import org.modwright.core.text.Source;
import org.modwright.core.text.Spelling;
import org.modwright.core.text.Wording;

/** One script of a folder that is being checked. */
record Site(Analysis analysis, Script script) {
    Tree tree() {
        return script.tree();
    }

    Namespace names() {
        return analysis.names();
    }

    Finding report(Rule rule, Place place, String message) {
        return analysis.collectorOf(script).report(rule, place, message);
    }

    Finding report(Rule rule, Token token, String message) {
        return report(rule, tree().placeOf(token), message);
    }

    /** Looks a word up, and notes that it is used here. */
    Optional<Definition> use(Token word) {
        Optional<Definition> found = names().find(script, word);
        found.ifPresent(definition -> {
            analysis.addUse(script, word, definition);
            if (definition.has(Definition.Trait.DEVELOPER)) {
                report(ScriptRules.DEVELOPER_ONLY, word, "the Mac and demo builds of the game have no " + word.text());
            }
        });
        return found;
    }

    /** A name that is no variable's: offers a near one, or else to declare it. */
    void undeclared(Token word, Type likely, String effect) {
        Finding finding = report(
                ScriptRules.UNDECLARED_VARIABLE,
                word,
                "there is no variable " + Wording.quote(word.text()) + ", so " + effect);
        List<String> nearest =
                Spelling.nearest(word.text(), names().namesLike(script, word.start(), Definition::isVariable));
        if (nearest.isEmpty()) {
            finding.withFix("Declare " + word.text() + " as a global")
                    .withRepair(Repair.Rewrite.of(beforeDeclarations(), "var " + likely + " " + word.text() + ";\n"));
        } else {
            finding.withChoices(word.text(), nearest);
        }
    }

    /** Where a global can be put: above the first declaration and its comment. */
    Place beforeDeclarations() {
        Source source = script.source();
        int line = source.lineOf(tree().tokens().get(0).start());
        while (line > 1 && source.line(line - 1).strip().startsWith("#")) {
            line--;
        }
        return new Place(source, source.offsetOfLine(line), source.offsetOfLine(line));
    }

    /** A local that starts with a value leaves its assignment behind. */
    Finding offerGlobal(Finding finding, Local local) {
        Variable variable = local.getVariable();
        String name = variable.getName().getText();
        finding.withFix("Make " + name + " a global");
        long namesakes = IntStream.range(1, tree().tokens().size())
                .filter(i -> tree().tokens().get(i).is(name)
                        && Lexer.TYPES.contains(tree().tokens().get(i - 1).text()))
                .count();
        if (namesakes > 1 || names().find(name).isPresent()) {
            return finding;
        }
        Place head = new Place(
                script.source(),
                tree().first(local).start(),
                tree().last(variable.getName()).end());
        String zero = variable.getType().equals("string") ? "\" \"" : "0";
        return finding.withRepair(new Repair.Rewrite(List.of(
                new Repair.Change(beforeDeclarations(), "var " + variable.getType() + " " + name + ";\n"),
                new Repair.Change(head, variable.getValue() == null ? name + " = " + zero : name))));
    }
}
