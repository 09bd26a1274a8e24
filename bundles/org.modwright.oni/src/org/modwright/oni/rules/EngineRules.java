package org.modwright.oni.rules;

import static org.modwright.oni.model.texture.TexturePackage.Literals.TEXTURE__FORMAT;
import static org.modwright.oni.model.texture.TexturePackage.Literals.TEXTURE__HEIGHT;
import static org.modwright.oni.model.texture.TexturePackage.Literals.TEXTURE__WIDTH;

import java.nio.file.Path;
import java.util.Optional;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.finding.Severity;
import org.modwright.core.text.Source;
import org.modwright.oni.Engine;
import org.modwright.oni.OniFiles;
import org.modwright.oni.binary.LevelFileName;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.sound.Sound;
import org.modwright.oni.model.texture.PixelFormat;
import org.modwright.oni.model.texture.Texture;
import org.modwright.schema.check.Reporter;
import org.modwright.schema.check.Sourced;

/** What one build of the game takes and another does not. */
public final class EngineRules {
    static final RuleBook BOOK = new RuleBook("Oni: the target");

    static final Rule TOO_LARGE = BOOK.warning(
            "txmp-too-large",
            "A side of a texture is longer than 256 pixels, or than 512 if the target is a patched game. It is an error if the target is the original game.",
            "The original game overruns a buffer. What the patches take beyond 512 is not documented.",
            "Scale it down, or set the target in modwright.toml.");
    static final Rule NEEDS_PATCH = BOOK.warning(
            "needs-patched-game",
            "The target is the original game, but a texture has 32 bits with alpha, or a level file is a plug-in.",
            "The texture is drawn wrongly, and the plug-in is not loaded.",
            "Use BGRA4444, pack the mod into levelN_Final.dat, or change the target.");
    static final Rule WRONG_SOUND = BOOK.warning(
            "sndd-not-for-target",
            "The target is the Mac, but a sound is for Windows.",
            "It cannot be packed for the Mac, where it would play as noise.",
            "Make the sound from an .aif file.");

    private EngineRules() {}

    /** Without a target, what the original game cannot draw earns a warning. */
    public static void check(Sourced<OniFile> file, Optional<Engine> target, Findings findings) {
        Reporter reporter = new Reporter(file.origins(), findings);
        Instance root = OniFiles.root(file.model());
        if (root instanceof Texture texture) {
            checkTexture(texture, target, reporter);
        } else if (root instanceof Sound && target.equals(Optional.of(Engine.MAC))) {
            reporter.report(WRONG_SOUND, root, "this sound is for Windows, but the target is the Mac")
                    .withFix("Make it from an .aif file");
        }
    }

    public static void checkLevelFile(Path file, Optional<Engine> target, Findings findings) {
        if (target.equals(Optional.of(Engine.ORIGINAL))) {
            LevelFileName.find(file)
                    .filter(LevelFileName::isPlugIn)
                    .ifPresent(name -> findings.report(
                                    NEEDS_PATCH,
                                    Place.startOf(Source.ofBinary(file.toString())),
                                    "the original game loads no plug-ins")
                            .withFix("Pack it into " + name.ofLevelItself() + ", or change the target"));
        }
    }

    private static void checkTexture(Texture texture, Optional<Engine> target, Reporter reporter) {
        Engine engine = target.orElse(Engine.ORIGINAL);
        boolean isForOriginal = target.isPresent() && !engine.isPatched();
        int most = engine.longestTextureSide();
        int longest = Math.max(texture.getWidth(), texture.getHeight());
        if (longest > most) {
            String advice = target.isEmpty() ? ", or set target = \"anniversary\" in modwright.toml" : "";
            reporter.report(
                            TOO_LARGE,
                            texture,
                            texture.getWidth() > most ? TEXTURE__WIDTH : TEXTURE__HEIGHT,
                            "the texture is " + texture.getWidth() + " by " + texture.getHeight() + ", but "
                                    + engine.title()
                                    + (engine.isPatched() ? " is known to take only " : " takes at most ") + most
                                    + " pixels a side")
                    .as(isForOriginal ? Severity.ERROR : Severity.WARNING)
                    .withFix("Scale it down" + advice);
        }
        if (isForOriginal && texture.getFormat() == PixelFormat.RGBA_VALUE) {
            reporter.report(NEEDS_PATCH, texture, TEXTURE__FORMAT, "the original game cannot draw 32 bits with alpha")
                    .withFix("Use BGRA4444, or BGR if it needs no alpha");
        }
    }
}
