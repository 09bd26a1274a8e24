package org.modwright.oni.rules;

import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.Set;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.text.Wording;
import org.modwright.oni.OniNames;
import org.modwright.oni.binary.PartLengths;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.schema.check.Reporter;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.layout.StructLayout;

/** What holds for the data that instances keep outside themselves: pixels, samples, tracks and grids. */
final class PartRules {
    static final RuleBook BOOK = new RuleBook("Oni: parts");

    static final Rule WRONG_LENGTH = BOOK.fatal(
            "part-length",
            "A part, such as the pixels of a texture, is not as long as the fields that describe it say.",
            "A file does not store the length, so the game would read too little, or on into other data.",
            "Correct the fields or the data.");
    static final Rule MISSING = BOOK.error(
            "part-missing",
            "A texture, a sound or other data has a length by its fields, but no content.",
            "The game takes whatever lies at the start of the .raw or the .sep for it.",
            "Give it the content.");
    static final Rule MIXED_SOUNDS = BOOK.fatal(
            "mixed-sound-layouts",
            "One file holds both SNDD and SNDD_Mac.",
            "The header of a file says which layout all its sounds have, so this cannot be stored.",
            "Give each sound a file of its own.");

    private PartRules() {}

    static void check(OniFile file, Reporter reporter) {
        Set<String> sounds = new HashSet<>();
        for (Instance instance : file.getInstances()) {
            Slot.eachPart(instance, (part, at) -> checkLength(part, reporter));
            StructLayout layout = StructLayout.of(instance);
            if (layout.tag().equals("SNDD") && sounds.add(layout.name()) && sounds.size() > 1) {
                reporter.report(MIXED_SOUNDS, instance, "this file holds sounds for both Windows and the Mac");
            }
        }
    }

    /** A move may lack any of its tracks, and a room its grid. */
    private static boolean isOptional(Slot part) {
        return !(part.owner() instanceof Instance instance)
                || OniNames.tagOf(instance).equals("TRAM");
    }

    private static void checkLength(Slot part, Reporter reporter) {
        if (part.item() instanceof byte[] content) {
            long length = PartLengths.of(part, ByteBuffer.wrap(content));
            if (content.length == 0) {
                if (length > 0 && !isOptional(part)) {
                    reporter.report(
                            MISSING,
                            part,
                            part.field().name() + " is empty, which does not fit " + PartLengths.basis(part.field()));
                }
            } else if (length != content.length) {
                String wanted = length == PartLengths.UNENDING ? "more" : length < 0 ? "none" : Long.toString(length);
                reporter.report(
                        WRONG_LENGTH,
                        part,
                        part.field().name() + " has " + Wording.count(content.length, "byte") + ", but needs " + wanted
                                + ", going by " + PartLengths.basis(part.field()));
            }
        }
    }
}
