package org.modwright.oni.media;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Sound as 16-bit values, the channels in turn. */
@SuppressWarnings("ArrayRecordComponent") // Bulk data, which is never compared.
public record Samples(int channels, int rate, short[] values) {
    public static final int USUAL_RATE = 22_050;

    static Samples ofPcm(int channels, int rate, ByteBuffer bytes) {
        short[] values = new short[bytes.remaining() / Short.BYTES / channels * channels];
        bytes.asShortBuffer().get(values);
        return new Samples(channels, rate, values);
    }

    /** The bias is what silence is: 128 in a WAV file, 0 in an AIFF file. */
    static Samples ofBytes(int channels, int rate, byte[] bytes, int bias) {
        short[] values = new short[bytes.length / channels * channels];
        for (int i = 0; i < values.length; i++) {
            values[i] = (short) ((bytes[i] - bias) << Byte.SIZE);
        }
        return new Samples(channels, rate, values);
    }

    static short clamp(long value) {
        return (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, value));
    }

    int length() {
        return values.length / channels;
    }

    byte[] toPcm(ByteOrder order) {
        ByteBuffer bytes = ByteBuffer.allocate(values.length * Short.BYTES).order(order);
        bytes.asShortBuffer().put(values);
        return bytes.array();
    }
}
