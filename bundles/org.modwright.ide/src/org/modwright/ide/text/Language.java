package org.modwright.ide.text;

import java.util.List;
import java.util.Optional;
import org.modwright.core.finding.Place;
import org.modwright.schema.check.ModelRepair;

/** One version of one text, as its language sees it. The text may be half typed. */
public interface Language {
    List<Mention> mentions();

    List<Symbol> outline();

    /** In the order of the text, and not overlapping. */
    List<Colour> colours();

    List<Span> folds();

    /** In Markdown: what the field or the keyword at an offset means. */
    Optional<String> help(int offset);

    /** Nothing if the text has syntax errors. */
    Optional<String> formatted();

    /** No edits if the repair cannot be said in this text. */
    List<Edit> editsFor(ModelRepair repair);

    /** Moves the thing that stands at a place. No edits if the text cannot say where it is. */
    List<Edit> move(Place place, Move move);

    /** Replaces a word at or in a finding's place; no edits if it is not there. */
    List<Edit> respell(Place place, String written, String choice);
}
