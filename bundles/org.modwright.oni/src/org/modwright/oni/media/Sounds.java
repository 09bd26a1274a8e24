package org.modwright.oni.media;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;
import org.modwright.oni.OniFiles;
import org.modwright.oni.OniNames;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.sound.MacSound;
import org.modwright.oni.model.sound.Sound;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Reporter;
import org.modwright.schema.check.Sourced;

/** SNDD to and from sound files. Samples pass unchanged where the file can hold their encoding, and are decoded where not. */
public final class Sounds {
    private static final float TICKS_IN_A_SECOND = 60;
    private static final int LONGEST = 0xFFFF;
    private static final int UNSIGNED_SILENCE = 128;

    private Sounds() {}

    /** A sound for Windows from a WAV file, or for the Mac from an AIFF file. */
    public static Optional<Sourced<OniFile>> read(Path file, byte[] bytes, boolean isWave, Findings findings) {
        Origins origins = new Origins(Source.ofBinary(file.toString()));
        try {
            Instance sound =
                    isWave ? WaveFiles.read(bytes, origins) : AiffFiles.read(bytes, new Reporter(origins, findings));
            sound.setLabel("#0");
            return Optional.of(new Sourced<>(OniFiles.of(OniNames.ofFile(file, "SNDD"), List.of(sound)), origins));
        } catch (BadSoundException e) {
            findings.report(
                    InputRules.BAD_VALUE,
                    new Place(origins.source(), e.offset(), e.offset()),
                    String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    static int ticksIn(float seconds) throws BadSoundException {
        int ticks = (int) (seconds * TICKS_IN_A_SECOND);
        if (ticks > LONGEST) {
            throw new BadSoundException(
                    0,
                    "the sound lasts " + (int) seconds + " seconds, but the file has room for "
                            + (int) (LONGEST / TICKS_IN_A_SECOND));
        }
        return ticks;
    }

    public static boolean isInKnownEncoding(Sound sound) {
        int bits = sound.getBitsPerSample();
        return sound.getFormat() == WaveFiles.PCM
                ? bits == Byte.SIZE || bits == Short.SIZE
                : sound.getFormat() == MsAdpcm.FORMAT && bits == MsAdpcm.BITS;
    }

    public static byte[] toWave(Instance instance) throws BadValueException {
        Optional<Sound> windows = forWindows(instance);
        return windows.isPresent() ? WaveFiles.write(windows.get()) : WaveFiles.write(samplesOf(instance));
    }

    public static byte[] toAiff(Instance instance) throws BadValueException {
        return instance instanceof MacSound mac
                        && isCompressed(mac)
                        && forWindows(mac).isEmpty()
                ? AiffFiles.writeIma4(channelsOf(mac), mac.getData())
                : AiffFiles.write(samplesOf(instance));
    }

    /** The Windows demo has the Mac's layout but not its encoding, and only the samples themselves tell which it is. */
    private static Optional<Sound> forWindows(Instance instance) {
        if (instance instanceof MacSound mac) {
            return Optional.of(MsAdpcm.usual(channelsOf(mac), mac.getData()))
                    .filter(demo ->
                            isCompressed(mac) && !Ima4.fits(mac.getData(), channelsOf(mac)) && MsAdpcm.fits(demo));
        }
        return Optional.of((Sound) instance);
    }

    private static boolean isCompressed(MacSound sound) {
        return (sound.getFlags() & AiffFiles.COMPRESSED) != 0;
    }

    private static int channelsOf(MacSound sound) {
        return (sound.getFlags() & AiffFiles.STEREO) == 0 ? 1 : 2;
    }

    private static Samples samplesOf(Instance instance) throws BadValueException {
        Optional<Sound> windows = forWindows(instance);
        if (windows.isPresent()) {
            return decode(windows.get());
        }
        MacSound mac = (MacSound) instance;
        return isCompressed(mac)
                ? Ima4.decode(mac.getData(), channelsOf(mac))
                : Samples.ofPcm(channelsOf(mac), Samples.USUAL_RATE, ByteBuffer.wrap(mac.getData()));
    }

    private static Samples decode(Sound sound) throws BadValueException {
        int channels = sound.getChannelCount();
        int rate = sound.getSamplesPerSecond();
        boolean isAdpcm = sound.getFormat() == MsAdpcm.FORMAT;
        if (channels == 0
                || channels > 2
                || rate <= 0
                || !isInKnownEncoding(sound)
                || (isAdpcm && !MsAdpcm.fits(sound))) {
            throw new BadValueException("has samples that cannot be decoded as its fields describe them");
        }
        if (isAdpcm) {
            return MsAdpcm.decode(sound);
        }
        return sound.getBitsPerSample() == Byte.SIZE
                ? Samples.ofBytes(channels, rate, sound.getData(), UNSIGNED_SILENCE)
                : Samples.ofPcm(channels, rate, ByteBuffer.wrap(sound.getData()).order(ByteOrder.LITTLE_ENDIAN));
    }
}
