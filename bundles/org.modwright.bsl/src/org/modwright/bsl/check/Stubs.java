package org.modwright.bsl.check;

import org.modwright.bsl.Script;
import org.modwright.bsl.syntax.Token;
import org.modwright.bsl.syntax.Tree;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Repair;

/** Repairs that write what a script lacks. */
public final class Stubs {
    private Stubs() {}

    /** Makes a line the first of a function. */
    public static Repair prependTo(Namespace.Body body, String line) {
        Tree tree = body.script().tree();
        Token brace = tree.first(body.function().getBody());
        return Repair.Rewrite.of(tree.placeOf(brace), "{\n\t" + line + (brace.endsLine() ? "" : "\n"));
    }

    public static Repair appendTo(Script script, String name, String parameters) {
        String text = script.source().text();
        // A blank line also ends whatever a last comment has left open.
        String gap = text.isEmpty() ? "" : text.endsWith("\n") ? "\n" : "\n\n";
        return Repair.Rewrite.of(
                new Place(script.source(), text.length(), text.length()),
                gap + "func void " + name + "(" + parameters + ")\n{\n}\n");
    }
}
