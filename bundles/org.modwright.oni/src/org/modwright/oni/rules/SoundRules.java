package org.modwright.oni.rules;

import static org.modwright.oni.model.sound.SoundPackage.Literals.SOUND__CHANNEL_COUNT;
import static org.modwright.oni.model.sound.SoundPackage.Literals.SOUND__FORMAT;
import static org.modwright.oni.model.sound.SoundPackage.Literals.SOUND__SAMPLES_PER_SECOND;
import static org.modwright.oni.model.sound.SoundPackage.Literals.SUBTITLE__KEY;

import java.util.HashMap;
import java.util.Map;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.text.Wording;
import org.modwright.oni.media.Samples;
import org.modwright.oni.media.Sounds;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.sound.Sound;
import org.modwright.oni.model.sound.Subtitle;
import org.modwright.oni.model.sound.Subtitles;
import org.modwright.schema.check.Reporter;

/** SNDD and SUBT. */
public final class SoundRules {
    static final RuleBook BOOK = new RuleBook("Oni: sounds and subtitles (SNDD, SUBT)");

    public static final Rule UNPLAYABLE = BOOK.error(
            "sndd-unplayable",
            "A sound is not mono or stereo, not at 22,050 Hz (or 44,100 Hz, for Windows), or in an encoding that the game lacks.",
            "The game plays it at the wrong speed, or as noise.",
            "Resample it, and save it as 16-bit PCM.");

    public static final Rule UNREACHABLE = BOOK.warning(
            "subt-unreachable",
            "A subtitle has no key, or the key of an earlier one.",
            "The game finds a text by its key, so only one of them is ever shown.",
            "Give it a key of its own.");

    private SoundRules() {}

    static void check(Instance instance, Reporter reporter) {
        if (instance instanceof Sound sound && sound.getData().length > 0) {
            checkFormat(sound, reporter);
        } else if (instance instanceof Subtitles table) {
            Map<String, Subtitle> byKey = new HashMap<>();
            for (Subtitle entry : table.getEntries()) {
                Subtitle earlier = byKey.putIfAbsent(entry.getKey(), entry);
                if (earlier != null) {
                    reporter.report(
                                    UNREACHABLE,
                                    entry,
                                    SUBTITLE__KEY,
                                    "two texts have the key " + Wording.quote(entry.getKey()))
                            .withNote("the first is here", reporter.placeOf(earlier, SUBTITLE__KEY));
                }
            }
        }
    }

    private static void checkFormat(Sound sound, Reporter reporter) {
        if (sound.getChannelCount() != 1 && sound.getChannelCount() != 2) {
            reporter.report(
                    UNPLAYABLE,
                    sound,
                    SOUND__CHANNEL_COUNT,
                    "the sound has " + sound.getChannelCount() + " channels, but the game plays 1 or 2");
        }
        int rate = sound.getSamplesPerSecond();
        if (rate != Samples.USUAL_RATE && rate != 2 * Samples.USUAL_RATE) {
            reporter.report(
                            UNPLAYABLE,
                            sound,
                            SOUND__SAMPLES_PER_SECOND,
                            "the sound is at " + rate + " Hz, but the game plays 22050 or 44100 Hz")
                    .withFix("Resample it to 22050 Hz");
        }
        if (!Sounds.isInKnownEncoding(sound)) {
            reporter.report(
                            UNPLAYABLE,
                            sound,
                            SOUND__FORMAT,
                            "the sound has the format " + sound.getFormat() + " with " + sound.getBitsPerSample()
                                    + " bits, but the game plays PCM of 8 or 16 bits and Microsoft ADPCM")
                    .withFix("Save it as 16-bit PCM");
        }
    }
}
