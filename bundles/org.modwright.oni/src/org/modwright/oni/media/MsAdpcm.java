package org.modwright.oni.media;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;
import org.modwright.oni.model.sound.Predictor;
import org.modwright.oni.model.sound.Sound;
import org.modwright.oni.model.sound.SoundFactory;
import org.modwright.schema.layout.StructLayout;

/** Microsoft's ADPCM: blocks that start with a predictor, a step and two samples for each channel. */
final class MsAdpcm {
    static final int FORMAT = 2;
    static final int BITS = 4;

    /** The two tables of Microsoft's specification. */
    private static final int[] STEP_FACTORS = {
        230, 230, 230, 230, 307, 409, 512, 614, 768, 614, 512, 409, 307, 230, 230, 230
    };

    private static final int[] PREDICTORS = {256, 0, 512, -256, 0, 0, 192, 64, 240, 0, 460, -208, 392, -232};
    private static final int HEADER_SIZE = 7;
    private static final int USUAL_BLOCK = 512;
    private static final int LEAST_STEP = 16;

    private MsAdpcm() {}

    /** A sound with the header that the Windows demo implies. */
    static Sound usual(int channels, byte[] data) {
        Sound sound = StructLayout.blank(SoundFactory.eINSTANCE.createSound());
        sound.setFormat(FORMAT);
        sound.setChannelCount(channels);
        sound.setSamplesPerSecond(Samples.USUAL_RATE);
        sound.setBlockAlignment(USUAL_BLOCK * channels);
        sound.setBitsPerSample(BITS);
        sound.setAdpcmHeaderSize(2 * Short.BYTES + PREDICTORS.length * Short.BYTES);
        sound.setSamplesPerBlock(samplesIn(sound.getBlockAlignment(), channels));
        sound.setBytesPerSecond(Samples.USUAL_RATE * sound.getBlockAlignment() / sound.getSamplesPerBlock());
        sound.setCoefficientCount(PREDICTORS.length / 2);
        for (int i = 0; i < sound.getCoefficientCount(); i++) {
            sound.getCoefficients().get(i).setCoefficient1(PREDICTORS[2 * i]);
            sound.getCoefficients().get(i).setCoefficient2(PREDICTORS[2 * i + 1]);
        }
        sound.setData(data);
        return sound;
    }

    private static int samplesIn(int blockSize, int channels) {
        return blockSize < HEADER_SIZE * channels ? 0 : 2 + (blockSize - HEADER_SIZE * channels) * 2 / channels;
    }

    /** Whether each block names predictors that there are. */
    static boolean fits(Sound sound) {
        byte[] data = sound.getData();
        int block = sound.getBlockAlignment();
        int channels = sound.getChannelCount();
        return block >= HEADER_SIZE * channels
                && IntStream.iterate(0, at -> at + HEADER_SIZE * channels <= data.length, at -> at + block)
                        .flatMap(at -> IntStream.range(at, at + channels))
                        .allMatch(at -> Byte.toUnsignedInt(data[at])
                                < sound.getCoefficients().size());
    }

    /** The last block may be short. */
    static Samples decode(Sound sound) {
        int size = sound.getData().length;
        int block = sound.getBlockAlignment();
        int channels = sound.getChannelCount();
        int inABlock = samplesIn(block, channels);
        short[] values = new short[(size / block * inABlock + samplesIn(size % block, channels)) * channels];
        for (int at = 0; at + HEADER_SIZE * channels <= size; at += block) {
            ByteBuffer bytes = ByteBuffer.wrap(sound.getData())
                    .slice(at, Math.min(block, size - at))
                    .order(ByteOrder.LITTLE_ENDIAN);
            for (int channel = 0; channel < channels; channel++) {
                decodeBlock(sound, bytes, channel, values, at / block * inABlock * channels + channel);
            }
        }
        return new Samples(channels, sound.getSamplesPerSecond(), values);
    }

    private static void decodeBlock(Sound sound, ByteBuffer block, int channel, short[] values, int first) {
        int channels = sound.getChannelCount();
        Predictor weights = sound.getCoefficients().get(block.get(channel));
        long step = block.getShort(channels + 2 * channel);
        values[first] = block.getShort(5 * channels + 2 * channel);
        values[first + channels] = block.getShort(3 * channels + 2 * channel);
        for (int i = 2; i < samplesIn(block.limit(), channels); i++) {
            int nibble = (i - 2) * channels + channel;
            int code = block.get(HEADER_SIZE * channels + nibble / 2) >> (nibble % 2 == 0 ? BITS : 0) & 15;
            int at = first + i * channels;
            long predicted = ((long) values[at - channels] * weights.getCoefficient1()
                            + (long) values[at - 2 * channels] * weights.getCoefficient2())
                    >> Byte.SIZE;
            values[at] = Samples.clamp(predicted + (code < 8 ? code : code - 16) * step);
            step = Math.min(Integer.MAX_VALUE, Math.max(LEAST_STEP, step * STEP_FACTORS[code] / 256));
        }
    }
}
