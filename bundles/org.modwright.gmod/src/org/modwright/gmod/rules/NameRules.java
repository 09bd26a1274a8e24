package org.modwright.gmod.rules;

import static org.modwright.gmod.model.GmodPackage.Literals.ANIMATION__NAME;
import static org.modwright.gmod.model.GmodPackage.Literals.FACE__TEXTURE;
import static org.modwright.gmod.model.GmodPackage.Literals.MOUNT__NAME;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Spelling;
import org.modwright.core.text.Wording;
import org.modwright.gmod.Gmods;
import org.modwright.gmod.Gtx;
import org.modwright.gmod.model.Face;
import org.modwright.gmod.model.Model;
import org.modwright.gmod.model.Mount;
import org.modwright.schema.check.Reporter;

/** The names of textures, animations and mounts. */
final class NameRules {
    static final RuleBook BOOK = new RuleBook("Golgotha: names and textures");

    static final Rule TOO_LONG = BOOK.error(
            "name-too-long", "A name has more than 255 bytes.", "Loading it overruns the game's stack.", "Shorten it.");
    static final Rule DOT_IN_FOLDER = BOOK.error(
            "dot-only-in-folder",
            "A texture's path has a dot in a folder and no extension.",
            "The game overruns a buffer as it cuts out the name.",
            "Add an extension.");
    static final Rule NOT_ASCII = BOOK.warning(
            "name-not-ascii",
            "A name has a byte outside 32 to 126.",
            "A zero ends the name early, and what others mean depends on the system's code page.",
            "Keep to ASCII.");
    static final Rule EMPTY_TEXTURE = BOOK.warning(
            "empty-texture-name", "A face names no texture.", "It is drawn without one.", "Name a texture.");
    static final Rule MISSING_TEXTURE = BOOK.warning(
            "missing-texture",
            "The folder given with --textures has no .gtx file for a texture's name.",
            "The game logs it, and draws the face without a texture.",
            "Correct the name, whose letter case counts, or add the file.");
    static final Rule ID_COLLISION = BOOK.warning(
            "texture-id-collision",
            "Two different texture names have the same checksum.",
            "Both show the same image.",
            "Rename one.");
    static final Rule DUPLICATE_MOUNT = BOOK.warning(
            "duplicate-mount",
            "Two mounts have the same name, or names with the same checksum.",
            "The game never finds the second.",
            "Rename one.");

    private static final int LONGEST_NAME = 255;

    private final Reporter reporter;
    private final Map<Integer, String> stems = new HashMap<>();

    private NameRules(Reporter reporter) {
        this.reporter = reporter;
    }

    static void check(Model model, Optional<Path> textureFolder, Reporter reporter) {
        NameRules rules = new NameRules(reporter);
        for (int index = 0; index < model.getFaces().size(); index++) {
            rules.checkTexture(model.getFaces().get(index), index, textureFolder);
        }
        model.getAnimations().forEach(animation -> rules.checkName(animation, ANIMATION__NAME));
        Map<Integer, Mount> mounts = new HashMap<>();
        for (Mount mount : model.getMounts()) {
            rules.checkName(mount, MOUNT__NAME);
            Mount first = mounts.putIfAbsent(Gmods.checksum(ByteText.encode(mount.getName())), mount);
            if (first != null) {
                String message = "asked for " + Wording.quote(mount.getName()) + ", the game finds the earlier mount "
                        + Wording.quote(first.getName());
                reporter.report(DUPLICATE_MOUNT, mount, MOUNT__NAME, message)
                        .withNote("the earlier one", reporter.placeOf(first, MOUNT__NAME));
            }
        }
    }

    private void checkTexture(Face face, int index, Optional<Path> folder) {
        String path = face.getTexture();
        if (path.isEmpty()) {
            reporter.report(EMPTY_TEXTURE, face, FACE__TEXTURE, "face " + index + " has no texture");
            return;
        }
        checkName(face, FACE__TEXTURE);
        int dot = path.lastIndexOf('.');
        if (dot >= 0 && dot < Gmods.lastSlash(path)) {
            reporter.report(
                            DOT_IN_FOLDER,
                            face,
                            FACE__TEXTURE,
                            Wording.quote(path) + " has a dot in a folder, and no extension")
                    .withFix("Add .tga to the end");
        }
        String stem = Gmods.stemOf(path);
        int id = Gmods.checksum(ByteText.encode(stem));
        String other = stems.putIfAbsent(id, stem);
        if (other != null && !other.equals(stem)) {
            String message = "the game takes the texture " + Wording.quote(stem) + " for " + Wording.quote(other);
            reporter.report(ID_COLLISION, face, FACE__TEXTURE, message).withFix("Rename one of them");
        }
        if (folder.isPresent() && !stem.equals(other) && !Gtx.isIn(folder.get(), stem)) {
            String message = "face " + index + " needs the texture " + Wording.quote(stem) + ", but there is no "
                    + Gtx.fileName(stem) + " in " + Gtx.storeOf(folder.get());
            reporter.report(MISSING_TEXTURE, face, FACE__TEXTURE, message)
                    .withFix(adviceOn(stem, folder.get(), reporter.placeOf(face, FACE__TEXTURE)));
        }
    }

    /** The name of a .gtx hides that of its texture, but the image that it was made from may lie beside the model. */
    private static String adviceOn(String stem, Path folder, Place place) {
        Path model = Path.of(place.source().name());
        for (Path stray : List.of(folder.resolve(Gtx.fileName(stem)), model.resolveSibling(Gtx.fileName(stem)))) {
            if (Files.exists(stray)) {
                return "Move " + stray + " there";
            }
        }
        if (!Gtx.isAnyIn(folder)) {
            return "That folder has no .gtx at all: give --textures the game's folder, or the g_compressed in it";
        }
        List<String> beside = Gtx.imageNamesBeside(model);
        if (beside.contains(stem)) {
            return "Convert the image of that name with --to gtx -o " + Gtx.storeOf(folder);
        }
        return Stream.concat(
                        Stream.of(stem.toLowerCase(Locale.ROOT), stem.toUpperCase(Locale.ROOT)),
                        Spelling.nearest(stem, beside).stream())
                .filter(spelling -> beside.contains(spelling) || Gtx.isIn(folder, spelling))
                .map(spelling ->
                        (spelling.equalsIgnoreCase(stem) ? "Letter case counts: change it to " : "Change it to ")
                                + Wording.quote(spelling))
                .findFirst()
                .orElse("Correct the name, or convert an image of that name with --to gtx");
    }

    private void checkName(EObject owner, EStructuralFeature feature) {
        String name = (String) owner.eGet(feature);
        int length = ByteText.length(name);
        if (length > LONGEST_NAME) {
            String message =
                    Wording.quote(name) + " has " + length + " bytes, but the game has room for " + LONGEST_NAME;
            reporter.report(TOO_LONG, owner, feature, message);
        }
        if (name.chars().anyMatch(letter -> letter < ' ' || letter > '~')) {
            reporter.report(NOT_ASCII, owner, feature, Wording.quote(name) + " has characters outside printable ASCII");
        }
    }
}
