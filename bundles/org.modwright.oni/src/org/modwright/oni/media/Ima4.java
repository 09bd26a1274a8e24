package org.modwright.oni.media;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** QuickTime's IMA ADPCM: for each channel in turn, a packet with the decoder's state and 64 samples of 4 bits. */
final class Ima4 {
    static final int PACKET_SIZE = 34;
    static final int SAMPLES_IN_A_PACKET = 64;

    /** The two tables of the IMA's standard. */
    private static final int[] STEPS = {
        7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97,
        107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796,
        876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871,
        5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623,
        27086, 29794, 32767
    };

    private static final int[] INDEX_CHANGES = {-1, -1, -1, -1, 2, 4, 6, 8};
    private static final int INDEX_BITS = 0x7F;
    private static final int NEGATIVE = 8;

    private int value;
    private int index;

    private Ima4() {}

    static boolean fits(byte[] data, int channels) {
        return data.length % (PACKET_SIZE * channels) == 0
                && IntStream.range(0, data.length / PACKET_SIZE)
                        .allMatch(packet -> (data[packet * PACKET_SIZE + 1] & INDEX_BITS) < STEPS.length);
    }

    static Samples decode(byte[] data, int channels) {
        int packets = data.length / PACKET_SIZE / channels;
        short[] values = new short[packets * SAMPLES_IN_A_PACKET * channels];
        for (int channel = 0; channel < channels; channel++) {
            Ima4 state = new Ima4();
            for (int packet = 0; packet < packets; packet++) {
                int at = (packet * channels + channel) * PACKET_SIZE;
                state.resume(ByteBuffer.wrap(data).getShort(at));
                for (int i = 0; i < SAMPLES_IN_A_PACKET; i++) {
                    values[(packet * SAMPLES_IN_A_PACKET + i) * channels + channel] =
                            state.advance(data[at + 2 + i / 2] >> (i % 2 * 4) & 15);
                }
            }
        }
        return new Samples(channels, Samples.USUAL_RATE, values);
    }

    /** The last packet is filled with silence. */
    static byte[] encode(Samples samples) {
        int channels = samples.channels();
        int packets = (samples.length() + SAMPLES_IN_A_PACKET - 1) / SAMPLES_IN_A_PACKET;
        short[] values = Arrays.copyOf(samples.values(), packets * SAMPLES_IN_A_PACKET * channels);
        byte[] data = new byte[packets * PACKET_SIZE * channels];
        for (int channel = 0; channel < channels; channel++) {
            Ima4 state = new Ima4();
            for (int packet = 0; packet < packets; packet++) {
                int at = (packet * channels + channel) * PACKET_SIZE;
                ByteBuffer.wrap(data).putShort(at, (short) ((state.value & ~INDEX_BITS) | state.index));
                for (int i = 0; i < SAMPLES_IN_A_PACKET; i++) {
                    int code = state.codeFor(values[(packet * SAMPLES_IN_A_PACKET + i) * channels + channel]);
                    state.advance(code);
                    data[at + 2 + i / 2] |= (byte) (code << (i % 2 * 4));
                }
            }
        }
        return data;
    }

    /** A header has only the upper bits of the value, so the one that was reached is kept if it agrees. */
    private void resume(short header) {
        int stated = header & ~INDEX_BITS;
        if ((header & INDEX_BITS) != index || Math.abs(value - stated) > INDEX_BITS) {
            value = stated;
            index = Math.min(header & INDEX_BITS, STEPS.length - 1);
        }
    }

    private int codeFor(int sample) {
        return (sample < value ? NEGATIVE : 0) | Math.min(NEGATIVE - 1, 4 * Math.abs(sample - value) / STEPS[index]);
    }

    private short advance(int code) {
        int change = STEPS[index] >> 3;
        for (int bit = 0; bit < 3; bit++) {
            change += (code >> bit & 1) * (STEPS[index] >> (2 - bit));
        }
        value = Samples.clamp(code >= NEGATIVE ? value - change : value + change);
        index = Math.max(0, Math.min(STEPS.length - 1, index + INDEX_CHANGES[code % NEGATIVE]));
        return (short) value;
    }
}
