package org.modwright.project.tests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.modwright.project.tests.Bench.rootOf;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.oni.model.sound.MacSound;
import org.modwright.oni.model.sound.Sound;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.project.Input;
import org.modwright.project.LiveMod;
import org.modwright.project.Mod;
import org.modwright.project.convert.Media;
import org.modwright.testing.TestData;

/** Sounds and subtitles, to and from the files of other programs. */
class MediaTest {
    private static final int WAVE_HEADER = 44;

    @TempDir
    Path folder;

    /** A tone in each channel, of another pitch in the second. */
    static byte[] wave(int channels, int rate, int length) {
        ByteBuffer file =
                ByteBuffer.allocate(WAVE_HEADER + 2 * channels * length).order(ByteOrder.LITTLE_ENDIAN);
        file.put("RIFF".getBytes(UTF_8))
                .putInt(file.limit() - 8)
                .put("WAVEfmt ".getBytes(UTF_8))
                .putInt(16);
        file.putShort((short) 1).putShort((short) channels).putInt(rate).putInt(2 * channels * rate);
        file.putShort((short) (2 * channels))
                .putShort((short) 16)
                .put("data".getBytes(UTF_8))
                .putInt(2 * channels * length);
        IntStream.range(0, channels * length)
                .forEach(i -> file.putShort((short) (8000 * Math.sin((i - i % channels) * 0.03 * (1 + i % channels)))));
        return file.array();
    }

    private static Path example(String path) {
        return TestData.shared("oni/cases/" + path);
    }

    private Asset read(String name, byte[] content) {
        return Bench.asset(new Bench(folder).write(name, content));
    }

    @Test
    void aMacSoundHasOniSplitsBytesBothWays() throws IOException {
        Path binary = example("sndd-aif/expected/oni/SNDDhiss.oni");
        assertThat(binary)
                .hasBinaryContent(
                        Bench.asset(example("sndd-aif/input/hiss.aif")).encode(Form.ONI));
        assertThat(example("sndd-aif/expected/aif/SNDDhiss.aif"))
                .hasBinaryContent(Media.encode(Bench.asset(binary), Form.AIF));
    }

    @Test
    void aWindowsSoundHasOniSplitsBytesButForTheLengthThatItGetsWrong() throws IOException {
        Asset sound = Bench.asset(example("sndd-pc/input/SNDDdrip.oni"));
        Path theirs = example("sndd-pc/expected/wav/SNDDdrip.wav");
        ByteBuffer mended = ByteBuffer.wrap(Files.readAllBytes(theirs)).order(ByteOrder.LITTLE_ENDIAN);
        assertThat(Media.encode(sound, Form.WAV))
                .isEqualTo(mended.putInt(4, mended.getInt(4) + 4).array());
        assertThat(Bench.asset(theirs).differencesFrom(sound)).isEmpty();
    }

    @Test
    void aSoundOfTheDemoIsToldFromOneOfTheMac() throws IOException {
        Asset windows = Bench.asset(example("sndd-pc/input/SNDDdrip.oni"));
        Asset demo = Bench.asset(example("sndd-aif/expected/oni/SNDDhiss.oni"));
        ((MacSound) rootOf(demo)).setData(((Sound) rootOf(windows)).getData());
        for (Form form : List.of(Form.WAV, Form.AIF)) {
            assertThat(Media.encode(demo, form)).isEqualTo(Media.encode(windows, form));
        }
    }

    @Test
    void aToneSurvivesTheWayFromWindowsToTheMacAndBack() throws Exception {
        byte[] wave = wave(2, 22_050, 64 * 345);
        Asset windows = read("tone.WAV", wave);
        assertThat(windows.name()).isEqualTo("SNDDtone");
        assertThat(((Sound) rootOf(windows)).getDuration()).isEqualTo(60);
        assertThat(Media.encode(new Bench(folder).byWayOf(Form.MODW, windows), Form.WAV))
                .isEqualTo(wave);
        Asset mac = read("tone.aiff", Media.encode(windows, Form.AIF));
        assertThat(((MacSound) rootOf(mac)).getFlags()).isEqualTo(3);
        assertThat(((MacSound) rootOf(mac)).getDataSize()).isEqualTo(2 * 34 * 345);
        ByteBuffer before = ByteBuffer.wrap(wave).order(ByteOrder.LITTLE_ENDIAN);
        ByteBuffer after = ByteBuffer.wrap(Media.encode(mac, Form.WAV)).order(ByteOrder.LITTLE_ENDIAN);
        // The encoder needs a few samples to find its step.
        assertThat(IntStream.range(100, wave.length / 2)
                        .map(i -> Math.abs(before.getShort(2 * i) - after.getShort(2 * i)))
                        .max()
                        .orElseThrow())
                .isLessThan(200);
    }

    @Test
    void adpcmIsDecodedByItsPredictor() throws IOException {
        Asset asset = read("a.wav", wave(1, 22_050, 1));
        Sound sound = (Sound) rootOf(asset);
        sound.setFormat(2);
        sound.setBitsPerSample(4);
        sound.setBlockAlignment(8);
        sound.getCoefficients().get(1).setCoefficient1(512);
        sound.getCoefficients().get(1).setCoefficient2(-256);
        // The predictor 1, the step 16, the samples 30 and before that 10, and the codes 1 and -1.
        sound.setData(new byte[] {1, 16, 0, 30, 0, 10, 0, 0x1F});
        assertThat(Media.encode(asset, Form.AIF)).endsWith(0, 10, 0, 30, 0, 66, 0, 86);
    }

    @Test
    void aDamagedSoundFileIsRefusedOrRead() throws IOException {
        byte[] wave = wave(1, 22_050, 64);
        Map<String, byte[]> files = Map.of("a.wav", wave, "a.aif", Media.encode(read("a.wav", wave), Form.AIF));
        files.forEach((name, whole) -> {
            for (int at = 0; at < 56; at++) {
                assertThat(Bench.input(new Bench(folder).write(name, Arrays.copyOf(whole, at)))
                                .findings()
                                .hasFatal())
                        .isTrue();
                for (byte value : new byte[] {0, 2, -128}) {
                    byte[] damaged = whole.clone();
                    damaged[at] = value;
                    Input input = Bench.input(new Bench(folder).write(name, damaged));
                    assertThat(input.assets().isEmpty())
                            .isEqualTo(input.findings().hasFatal());
                }
            }
        });
    }

    @Test
    void subtitlesHaveOniSplitsBytesBothWays() throws IOException {
        Path binary = example("subt-text/expected/oni/SUBTlines.oni");
        assertThat(binary)
                .hasBinaryContent(
                        Bench.asset(example("subt-text/input/SUBTlines.txt")).encode(Form.ONI));
        assertThat(example("subt-text/expected/txt/SUBTlines.txt"))
                .hasBinaryContent(Media.encode(Bench.asset(binary), Form.TXT));
    }

    @Test
    void subtitlesAreReadHoweverTheyWereSaved() throws Exception {
        String lines = "a=Señor = 1\nb=\n";
        for (byte[] saved : List.of(
                lines.getBytes(UTF_8),
                lines.getBytes(UTF_16),
                lines.getBytes(UTF_16LE),
                "\uFEFFa=Señor = 1\r\n\r\n \rb=".getBytes(UTF_8))) {
            assertThat(Media.encode(read("lines.txt", saved), Form.TXT)).isEqualTo(lines.getBytes(UTF_8));
        }
        Asset eightBit = read("lines.txt", lines.getBytes(ISO_8859_1));
        new Bench(folder).assertLossless(eightBit);
        assertThat(Media.encode(eightBit, Form.TXT)).isEqualTo(lines.getBytes(ISO_8859_1));
    }

    @Test
    void whatAFormCannotHoldIsRefused() {
        Asset table = read("a.modw", "asset Subtitles a { Entries [{ Key \"a=b\" }] }".getBytes(UTF_8));
        assertThatThrownBy(() -> Media.encode(table, Form.TXT)).hasMessageContaining("cannot hold");
        assertThatThrownBy(() -> Media.encode(table, Form.WAV)).hasMessageContaining("is no SNDD");
    }

    @Test
    void aFolderHasItsSoundsAndSubtitlesButNoOtherTexts() {
        Bench bench = new Bench(folder);
        bench.write("README.txt", "Hello");
        bench.write("SUBTITLES to do.md", "Hello");
        bench.write("SUBTlines.txt", "a=b");
        bench.write("sounds/horn.wav", wave(1, 44_100, 10));
        assertThat(Bench.read(Mod.Purpose.BUILD, Optional.empty(), folder))
                .flatExtracting(Input::assets)
                .extracting(Asset::name)
                .containsExactly("SUBTlines", "SNDDhorn");
        assertThat(new LiveMod(folder, true).members())
                .flatExtracting(LiveMod.Member::assets)
                .extracting(Asset::name)
                .containsExactly("SUBTlines", "SNDDhorn");
    }
}
