package org.modwright.oni.media;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.modwright.core.finding.Place;
import org.modwright.oni.model.sound.Sound;
import org.modwright.oni.model.sound.SoundFactory;
import org.modwright.schema.binary.StructReader;
import org.modwright.schema.binary.StructWriter;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.StructLayout;

/** WAV files. A sound for Windows is one's format chunk and its data. */
final class WaveFiles {
    static final int PCM = 1;

    private static final int EXTENSIBLE = 0xFFFE;
    private static final int SUBFORMAT_AT = 24;
    /** What an instance's flags are if a format follows, and where that lies. */
    private static final int HAS_FORMAT = 8;

    private static final int FORMAT_AT = 12;
    private static final int PCM_FORMAT_SIZE = 16;
    private static final int LONGEST_FORMAT = 50;

    private WaveFiles() {}

    static Sound read(byte[] bytes, Origins origins) throws BadSoundException {
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (!Chunks.tagAt(file, 0).equals("RIFF") || !Chunks.tagAt(file, 8).equals("WAVE")) {
            throw new BadSoundException(0, "this is no WAV file: it does not start with RIFF and WAVE");
        }
        Chunks.Chunk chunk = Chunks.find(file, "fmt ", PCM_FORMAT_SIZE);
        ByteBuffer format = chunk.content();
        int encoding = Short.toUnsignedInt(format.getShort(0));
        if (encoding == EXTENSIBLE && format.limit() >= SUBFORMAT_AT + Short.BYTES) {
            encoding = Short.toUnsignedInt(format.getShort(SUBFORMAT_AT));
        }
        if (encoding == MsAdpcm.FORMAT
                && (format.limit() < LONGEST_FORMAT
                        || format.getShort(PCM_FORMAT_SIZE) != LONGEST_FORMAT - PCM_FORMAT_SIZE - Short.BYTES)) {
            throw new BadSoundException(chunk.start(), "the game needs ADPCM with the 7 usual predictors");
        }
        Sound sound = StructLayout.blank(SoundFactory.eINSTANCE.createSound());
        byte[] instance = StructWriter.bytesOf(sound);
        format.get(0, instance, FORMAT_AT, encoding == MsAdpcm.FORMAT ? LONGEST_FORMAT : PCM_FORMAT_SIZE);
        new StructReader(instance, new Origins(origins.source()), id -> Link.NONE).readInto(sound, 0);
        for (FieldLayout field : StructLayout.of(sound).fields()) {
            int at = field.offset() - FORMAT_AT;
            if (at >= 0 && at < PCM_FORMAT_SIZE) {
                origins.put(
                        sound,
                        field.feature(),
                        index -> new Place(
                                origins.source(), chunk.start() + at, chunk.start() + at + field.valueSize()));
            }
        }
        sound.setFlags(HAS_FORMAT);
        sound.setFormat(encoding);
        sound.setData(Chunks.find(file, "data", 0).bytesFrom(0));
        sound.setDataSize(sound.getData().length);
        if (sound.getBitsPerSample() > 0 && sound.getSamplesPerSecond() > 0 && sound.getChannelCount() > 0) {
            // The headers of ADPCM blocks count as samples, as they do for OniSplit.
            float samples = sound.getDataSize() * (float) Byte.SIZE / sound.getBitsPerSample();
            sound.setDuration(Sounds.ticksIn(samples / sound.getSamplesPerSecond() / sound.getChannelCount()));
        }
        return sound;
    }

    static byte[] write(Sound sound) {
        int size = sound.getFormat() == PCM ? PCM_FORMAT_SIZE : LONGEST_FORMAT;
        return file(Arrays.copyOfRange(StructWriter.bytesOf(sound), FORMAT_AT, FORMAT_AT + size), sound.getData());
    }

    static byte[] write(Samples samples) {
        int frameSize = samples.channels() * Short.BYTES;
        ByteBuffer format = ByteBuffer.allocate(PCM_FORMAT_SIZE).order(ByteOrder.LITTLE_ENDIAN);
        format.putShort((short) PCM).putShort((short) samples.channels()).putInt(samples.rate());
        format.putInt(samples.rate() * frameSize).putShort((short) frameSize).putShort((short) Short.SIZE);
        return file(format.array(), samples.toPcm(ByteOrder.LITTLE_ENDIAN));
    }

    private static byte[] file(byte[] format, byte[] data) {
        return Chunks.file(ByteOrder.LITTLE_ENDIAN, List.of("RIFF", "WAVE", "fmt ", "data"), format, data);
    }
}
