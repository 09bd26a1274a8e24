package org.modwright.bsl.check;

import org.modwright.bsl.Script;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Repair;

/** Writes the function that something calls in vain. */
public final class Stubs {
    private Stubs() {}

    public static Repair appendTo(Script script, String name, String parameters) {
        String text = script.source().text();
        // A blank line also ends whatever a last comment has left open.
        String gap = text.isEmpty() ? "" : text.endsWith("\n") ? "\n" : "\n\n";
        return Repair.Rewrite.of(
                new Place(script.source(), text.length(), text.length()), gap + "func void " + name + "(" + parameters + ")\n{\n}\n");
    }
}
