package org.modwright.geometry.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.modwright.geometry.image.Dxt;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.geometry.image.PackedPixels;
import org.modwright.geometry.image.PixelCodec;
import org.modwright.geometry.image.StoredImage;

class ImageTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    private static Image noise(int width, int height) {
        return new Image(
                width, height, new Random(1).ints((long) width * height).toArray());
    }

    /** A TGA of 2 by 2 pixels, whose palette if it has one is red and blue, from index 5. */
    private static byte[] tga(int kind, int depth, int descriptor, String pixels) {
        boolean hasPalette = kind % 8 == 1;
        return HexFormat.of()
                .parseHex(String.format(
                        Locale.ROOT,
                        "01%s%02x%s0000000002000200%02x%02x21%s%s",
                        hasPalette ? "01" : "00",
                        kind,
                        hasPalette ? "0500020018" : "0000000000",
                        depth,
                        descriptor,
                        hasPalette ? "0000ffff0000" : "",
                        pixels));
    }

    @ParameterizedTest
    @EnumSource(names = {"PNG", "TGA", "DDS"})
    void filesLoseNothing(ImageFormat format) throws IOException {
        for (Image image : List.of(noise(7, 3), noise(1, 1), noise(4, 9).withoutAlpha())) {
            assertThat(ImageFormat.read(format.write(image))).isEqualTo(image);
        }
    }

    @Test
    void jpegKeepsTheLookAndTheWayUp() throws IOException {
        Image image = Image.of(32, 32, (x, y) -> y < 16 ? RED : BLUE);
        assertThat(error(image, ImageFormat.read(ImageFormat.JPEG.write(image))))
                .isLessThan(15);
    }

    @Test
    void greyIsNotBrightened() throws IOException {
        BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setSample(0, 0, 0, 0x40);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(grey, "png", file);
        assertThat(ImageFormat.read(file.toByteArray()).pixels()).containsExactly(0xFF404040);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 8, 32, 05060606, ffff0000 ff0000ff ff0000ff ff0000ff",
        "1, 8, 0, 05060606, ff0000ff ff0000ff ffff0000 ff0000ff",
        "9, 8, 48, 00058206, ff0000ff ffff0000 ff0000ff ff0000ff",
        "3, 8, 32, 004080ff, ff000000 ff404040 ff808080 ffffffff",
        "11, 16, 40, 834080, 80404040 80404040 80404040 80404040",
        "10, 16, 32, 83007c, ffff0000 ffff0000 ffff0000 ffff0000",
        "10, 16, 33, 83007c, 00ff0000 00ff0000 00ff0000 00ff0000",
        "10, 32, 32, 8301020300, ff030201 ff030201 ff030201 ff030201"
    })
    void everyKindOfTgaIsRead(int kind, int depth, int descriptor, String stored, String expected) throws IOException {
        assertThat(ImageFormat.read(tga(kind, depth, descriptor, stored)).pixels())
                .containsExactly(Arrays.stream(expected.split(" "))
                        .mapToInt(HexFormat::fromHexDigits)
                        .toArray());
    }

    @Test
    void aColourOutsideThePaletteIsNamed() {
        assertThatThrownBy(() -> ImageFormat.read(tga(1, 8, 0, "05060907"))).hasMessageContaining("colour 9");
    }

    @ParameterizedTest
    @EnumSource
    void damageIsOnlyEverAFailureWithAReason(ImageFormat format) {
        byte[] sound = format.write(noise(32, 32));
        assertThatThrownBy(() -> ImageFormat.read(Arrays.copyOf(sound, sound.length * 3 / 4)))
                .isInstanceOf(IOException.class);
        Random random = new Random(2);
        for (int trial = 0; trial < 200; trial++) {
            byte[] damaged = sound.clone();
            damaged[random.nextInt(140)] = (byte) random.nextInt();
            try {
                assertThat(ImageFormat.read(damaged).pixels()).isNotEmpty();
            } catch (IOException refused) {
                assertThat(refused).message().isNotBlank();
            }
        }
    }

    @Test
    void ddsKeepsBlocksAndMipmaps() throws IOException {
        StoredImage stored = StoredImage.of(Dxt.DXT1, noise(16, 4).mipmaps());
        StoredImage back = ImageFormat.readStored(ImageFormat.DDS.write(stored));
        assertThat(back.codec()).isEqualTo(Dxt.DXT1);
        assertThat(back.levels()).extracting(level -> level.length).containsExactly(32, 16, 8, 8, 8);
        assertThat(back.joined()).isEqualTo(stored.joined());
    }

    @Test
    void blocksAreDecodedAsTheFormatSays() {
        HexFormat hex = HexFormat.of();
        assertThat(Dxt.DXT1.decode(hex.parseHex("00f81f00e4000000"), 0, 4, 1).pixels())
                .containsExactly(RED, BLUE, 0xFFAA0055, 0xFF5500AA);
        assertThat(Dxt.DXT1.decode(hex.parseHex("1f0000f8e4000000"), 0, 4, 1).pixels())
                .containsExactly(BLUE, RED, 0xFF7F007F, 0);
        assertThat(Dxt.DXT3
                        .decode(hex.parseHex("8f0000000000000000f81f0000000000"), 0, 2, 1)
                        .pixels())
                .containsExactly(RED, 0x88FF0000);
        assertThat(Dxt.DXT5
                        .decode(hex.parseHex("e00088000000000000f81f0000000000"), 0, 3, 1)
                        .pixels())
                .containsExactly(0xE0FF0000, 0x00FF0000, 0xC0FF0000);
    }

    @Test
    void dxt1FollowsColoursThatRunAgainstEachOtherAndMakesNoHoles() {
        Image ramp = Image.of(30, 6, (x, y) -> (8 * x) << 16 | (255 - 8 * x) << 8 | y);
        Image back = Dxt.DXT1.decode(Dxt.DXT1.encode(ramp), 0, 30, 6);
        assertThat(error(ramp, back)).isLessThan(2.5);
        assertThat(back.isOpaque()).isTrue();
    }

    @Test
    void narrowChannelsReachWhiteAndComeBackTheSame() {
        byte[] every = new byte[2 << 16];
        for (int value = 0; value < 1 << 16; value++) {
            ByteBuffer.wrap(every).putChar(2 * value, (char) value);
        }
        for (PixelCodec codec : List.of(PackedPixels.ARGB4444, PackedPixels.ARGB1555, PackedPixels.RGB565)) {
            Image image = codec.decode(every, 0, 256, 256);
            assertThat(image.pixel(255, 255)).isEqualTo(-1);
            assertThat(codec.encode(image)).isEqualTo(every);
        }
    }

    @Test
    void aSmallerImageIsTheMeanOfWhatItCovers() {
        Image three = new Image(3, 1, new int[] {0xFF000000, 0xFF00001E, 0xFF00005A});
        assertThat(three.resized(2, 1).pixels()).containsExactly(0xFF00000A, 0xFF000046);
        assertThat(three.mipmaps().get(1).pixels()).containsExactly(0xFF000028);
    }

    /** The root of the mean square, over red, green and blue. */
    private static double error(Image one, Image other) {
        return Math.sqrt(IntStream.range(0, 3 * one.pixels().length)
                .map(i -> (one.pixels()[i / 3] >> 8 * (i % 3) & 0xFF) - (other.pixels()[i / 3] >> 8 * (i % 3) & 0xFF))
                .map(difference -> difference * difference)
                .average()
                .orElseThrow());
    }

    @ParameterizedTest
    @CsvSource({"1, 32768", "3, 2147483648", "4, 0.5"})
    void aGreyTiffMayHaveWideNumbersOrFractions(int dataType, double half) throws IOException {
        ColorModel model = new ComponentColorModel(
                ColorSpace.getInstance(ColorSpace.CS_GRAY), false, false, ColorModel.OPAQUE, dataType);
        WritableRaster raster = model.createCompatibleWritableRaster(1, 1);
        raster.getDataBuffer().setElemDouble(0, dataType == DataBuffer.TYPE_INT ? (int) (long) half : half);
        ByteArrayOutputStream tiff = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(model, raster, false, null), "tiff", tiff);
        assertThat(ImageFormat.read(tiff.toByteArray()).pixel(0, 0)).isEqualTo(0xFF7F7F7F);
    }
}
