package org.modwright.gmod.rules;

import static org.modwright.gmod.model.GmodPackage.Literals.MODEL__DIRECTORY;
import static org.modwright.gmod.model.GmodPackage.Literals.MODEL__FACE_COUNT_ERROR;
import static org.modwright.gmod.model.GmodPackage.Literals.MODEL__GAP;
import static org.modwright.gmod.model.GmodPackage.Literals.SECTION__DATA;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.text.Wording;
import org.modwright.gmod.Sections;
import org.modwright.gmod.model.Directory;
import org.modwright.gmod.model.Model;
import org.modwright.gmod.model.Section;
import org.modwright.schema.check.Reporter;

/** The directory, and the sections as wholes. */
public final class SectionRules {
    static final RuleBook BOOK = new RuleBook("Golgotha: the file");

    public static final Rule BAD_MAGIC = BOOK.fatal(
            "bad-magic",
            "The file starts with neither of the two magic numbers, or has fewer than 8 bytes.",
            "The game calls the model out of date, and leaves it out.",
            "Export the model again.");
    public static final Rule BAD_DIRECTORY = BOOK.fatal(
            "bad-directory",
            "The directory does not fit the file, or a section starts inside it or past the end; or an id is too wide for"
                    + " the old directory.",
            "The game reads nonsense.",
            "Export the model again. In a source, drop the old directory.");
    public static final Rule TRUNCATED = BOOK.fatal(
            "truncated-section",
            "A section's counts ask for more bytes than lie before the next section or the end of the file.",
            "The game reads on, into other sections or past the end.",
            "Export the model again.");
    static final Rule MISSING = BOOK.error(
            "missing-section",
            "The texture names, the faces or the vertices are not in the directory.",
            "The default model stands in for this one.",
            "Add the section.");
    static final Rule DUPLICATE = BOOK.error(
            "duplicate-section", "The directory lists an id twice.", "The game may read either.", "Remove one.");
    static final Rule COUNT_MISMATCH = BOOK.error(
            "face-count-mismatch",
            "The faces section and the texture names give different counts.",
            "The game goes by the names, so faces are lost or made from other bytes.",
            "Convert the model to text, and remove FaceCountError.");
    static final Rule BAD_OCTREE = BOOK.error(
            "bad-octree",
            "A node of the octree is cut short, lacks its marker, or lists a face that the model does not have.",
            "The original game ignores the tree; the fork that uses it stops, or reads out of bounds.",
            "Remove the octree section, which is safe.");
    static final Rule OLD_DIRECTORY = BOOK.info(
            "old-directory",
            "The file has the older directory, with ids of 16 bits.",
            "The game reads it, but it cannot hold mounts or texture animations, and IVCon refuses it.",
            "Convert the model to text, and remove Directory.");
    static final Rule UNKNOWN = BOOK.info(
            "unknown-section",
            "A section has an id that the game does not know.",
            "The game passes over it, and Maxtool drops it on saving.",
            "Nothing; Modwright carries it through.");
    static final Rule UNCLAIMED = BOOK.info(
            "unclaimed-bytes",
            "Some bytes belong to no section.",
            "The game ignores them.",
            "Nothing; Modwright carries them through.");

    private static final int LARGEST_OLD_ID = 0xFFFF;

    private SectionRules() {}

    /** Whether the model has the sections without which the other rules would only repeat that they are missing. */
    static boolean check(Model model, Reporter reporter) {
        if (Directory.get(model.getDirectory()) == null) {
            reporter.report(InputRules.BAD_VALUE, model, MODEL__DIRECTORY, "the directory is either Current or Old");
        } else if (Sections.hasOldDirectory(model)) {
            reporter.report(OLD_DIRECTORY, model, MODEL__DIRECTORY, "the model has the older directory");
        }
        if (model.getGap().length > 0) {
            String message = "after the directory, nothing claims " + Wording.count(model.getGap().length, "byte");
            reporter.report(UNCLAIMED, model, MODEL__GAP, message);
        }
        if (model.getFaceCountError() != 0) {
            int faces = model.getFaces().size();
            String message = "the faces section counts " + (faces + model.getFaceCountError())
                    + " faces, but the texture names " + faces;
            reporter.report(COUNT_MISMATCH, model, MODEL__FACE_COUNT_ERROR, message);
        }
        List<Integer> ids = Sections.ids(model);
        List<Integer> missing =
                Sections.REQUIRED.stream().filter(id -> !ids.contains(id)).toList();
        missing.forEach(id -> reporter.report(MISSING, model, "the model lacks " + Sections.describe(id)));
        Set<Integer> seen = new HashSet<>();
        for (Section section : model.getSections()) {
            String subject = Sections.describe(section.getSectionId());
            if (Sections.hasOldDirectory(model)
                    && Integer.compareUnsigned(section.getSectionId(), LARGEST_OLD_ID) > 0) {
                reporter.report(BAD_DIRECTORY, model, MODEL__DIRECTORY, "the old directory cannot list " + subject)
                        .withFix("Use the current directory");
            }
            if (!seen.add(section.getSectionId())) {
                reporter.report(DUPLICATE, section, "the directory lists " + subject + " twice");
            } else if (missing.isEmpty()) {
                checkData(section, model, reporter);
            }
        }
        return missing.isEmpty();
    }

    private static void checkData(Section section, Model model, Reporter reporter) {
        int id = section.getSectionId();
        String size = Wording.count(section.getData().length, "byte");
        if (id == Sections.OCTREE) {
            Octree.firstFault(section.getData(), model.getFaces().size())
                    .ifPresent(fault -> reporter.report(
                                    BAD_OCTREE, section, SECTION__DATA, fault.offset(), fault.message())
                            .withFix("Remove the octree section"));
        } else if (!Sections.isModelled(id)) {
            reporter.report(UNKNOWN, section, "the game does not know " + Sections.describe(id) + ", of " + size);
        } else if (section.getData().length > 0) {
            reporter.report(
                    UNCLAIMED, section, SECTION__DATA, "after " + Sections.describe(id) + ", nothing claims " + size);
        }
    }
}
