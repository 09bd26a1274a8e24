package org.modwright.oni.media;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Wording;
import org.modwright.oni.model.sound.MacSound;
import org.modwright.oni.model.sound.SoundFactory;
import org.modwright.oni.rules.SoundRules;
import org.modwright.schema.check.Reporter;

/** AIFF and AIFF-C files. A sound for the Mac is the data of one in IMA4. */
final class AiffFiles {
    static final int COMPRESSED = 1;
    static final int STEREO = 2;

    private static final String IMA4 = "ima4";
    private static final int BITS_AT = 6;
    private static final int RATE_AT = 8;
    private static final int ENCODING_AT = 18;
    /** An offset and a block size come before the samples. */
    private static final int DATA_AT = 8;
    /** Of the 80-bit float that holds the rate. */
    private static final int EXPONENT_BIAS = 16_383;

    private AiffFiles() {}

    static MacSound read(byte[] bytes, Reporter reporter) throws BadSoundException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        String type = Chunks.tagAt(file, 8);
        if (!Chunks.tagAt(file, 0).equals("FORM") || !List.of("AIFF", "AIFC").contains(type)) {
            throw new BadSoundException(0, "this is no AIFF file: it does not start with FORM and AIFF or AIFC");
        }
        Chunks.Chunk format = Chunks.find(file, "COMM", ENCODING_AT + (type.equals("AIFC") ? Integer.BYTES : 0));
        ByteBuffer fields = format.content();
        int channels = fields.getShort(0);
        if (channels != 1 && channels != 2) {
            throw new BadSoundException(
                    format.start(), "the sound has " + channels + " channels, but the game plays 1 or 2");
        }
        long rate = Math.round(Math.scalb(
                (double) (fields.getLong(RATE_AT + Short.BYTES) >>> 1),
                fields.getShort(RATE_AT) - EXPONENT_BIAS - (Long.SIZE - 2)));
        if (rate != Samples.USUAL_RATE) {
            Place place =
                    new Place(reporter.origins().source(), format.start() + RATE_AT, format.start() + ENCODING_AT);
            reporter.findings()
                    .report(
                            SoundRules.UNPLAYABLE,
                            place,
                            "the sound is at " + rate + " Hz, but the Mac game plays only 22050 Hz")
                    .withFix("Resample it to 22050 Hz");
        }
        Chunks.Chunk data = Chunks.find(file, "SSND", DATA_AT);
        long first = DATA_AT + Integer.toUnsignedLong(data.content().getInt(0));
        if (first > data.content().limit()) {
            throw new BadSoundException(data.start(), "the samples start beyond the end of their chunk");
        }
        MacSound sound = SoundFactory.eINSTANCE.createMacSound();
        sound.setFlags(COMPRESSED | (channels == 2 ? STEREO : 0));
        sound.setData(inIma4(
                type.equals("AIFC") ? Chunks.tagAt(fields, ENCODING_AT) : "NONE", format, data.bytesFrom((int) first)));
        sound.setDataSize(sound.getData().length);
        int packets = sound.getDataSize() / Ima4.PACKET_SIZE / channels;
        sound.setDuration(Sounds.ticksIn((float) packets * Ima4.SAMPLES_IN_A_PACKET / Samples.USUAL_RATE));
        return sound;
    }

    private static byte[] inIma4(String encoding, Chunks.Chunk format, byte[] data) throws BadSoundException {
        if (encoding.equals(IMA4)) {
            return data;
        }
        int channels = format.content().getShort(0);
        int bits = format.content().getShort(BITS_AT);
        if (!List.of("NONE", "twos", "sowt").contains(encoding) || (bits != Byte.SIZE && bits != Short.SIZE)) {
            throw new BadSoundException(
                    format.start() + BITS_AT,
                    "the sound has the encoding " + Wording.quote(encoding) + " with " + bits
                            + " bits, but Modwright takes IMA4, and PCM of 8 or 16 bits");
        }
        ByteOrder order = encoding.equals("sowt") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
        return Ima4.encode(
                bits == Byte.SIZE
                        ? Samples.ofBytes(channels, Samples.USUAL_RATE, data, 0)
                        : Samples.ofPcm(
                                channels,
                                Samples.USUAL_RATE,
                                ByteBuffer.wrap(data).order(order)));
    }

    static byte[] writeIma4(int channels, byte[] data) {
        return file(IMA4, channels, data.length / Ima4.PACKET_SIZE / channels, Samples.USUAL_RATE, data);
    }

    static byte[] write(Samples samples) {
        return file("", samples.channels(), samples.length(), samples.rate(), samples.toPcm(ByteOrder.BIG_ENDIAN));
    }

    private static byte[] file(String encoding, int channels, int length, int rate, byte[] data) {
        int zeros = Long.numberOfLeadingZeros(rate);
        ByteBuffer format = ByteBuffer.allocate(ENCODING_AT + encoding.length());
        format.putShort((short) channels).putInt(length).putShort((short) Short.SIZE);
        format.putShort((short) (EXPONENT_BIAS + Long.SIZE - 1 - zeros))
                .putLong((long) rate << zeros)
                .put(encoding.getBytes(ISO_8859_1));
        List<String> tags = List.of("FORM", encoding.isEmpty() ? "AIFF" : "AIFC", "COMM", "SSND");
        return Chunks.file(
                ByteOrder.BIG_ENDIAN,
                tags,
                format.array(),
                ByteBuffer.allocate(DATA_AT + data.length).put(DATA_AT, data).array());
    }
}
