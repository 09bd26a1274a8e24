package org.modwright.gmod.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.modwright.core.finding.Findings;
import org.modwright.gmod.Gmods;
import org.modwright.gmod.Sections;
import org.modwright.gmod.binary.GmodReader;
import org.modwright.gmod.binary.GmodWriter;
import org.modwright.gmod.model.Model;

class ContainerTest {
    private final Findings findings = new Findings();

    @Test
    void namesSumAsInTheGame() {
        assertThat(checksum("GOLG")).isEqualTo(0x19cbe829);
        assertThat(checksum(Gmods.stemOf("//alpha1/u\\textures/solid_yellow.tga")))
                .isEqualTo(0x3121e316);
        assertThat(checksum("GMOD Mounts")).isEqualTo(Sections.MOUNTS);
        assertThat(checksum("GMOD Texture Animations")).isEqualTo(Sections.TEXTURE_ANIMATIONS);
        assertThat(checksum("Embedded GMOD OCTANT Tree")).isEqualTo(Sections.OCTREE);
    }

    @Test
    void gapsUnknownSectionsAndAnotherOrderComeBack() {
        byte[] file = HexFormat.of()
                .parseHex("f9fa631e" + "04000000"
                        + "14000000" + "31000000" + "77000000" + "2c000000" + "13000000" + "2f000000" + "12000000"
                        + "2a000000"
                        + "aabb" + "0000" + "010203" + "0000" + "00000000" + "0d0a");
        Model model = GmodReader.read("a", file, findings).orElseThrow().model();
        assertThat(model.getGap()).containsExactly(0xaa, 0xbb);
        assertThat(model.getSections().get(0).getData()).containsExactly(0x0d, 0x0a);
        assertThat(model.getSections().get(1).getData()).containsExactly(1, 2, 3);
        assertThat(GmodWriter.write(model)).isEqualTo(file);
    }

    @Test
    void framesWithoutVerticesCannotFillMemory() {
        ByteBuffer file = ByteBuffer.allocate(20 + 4 * 0xFFFF).order(ByteOrder.LITTLE_ENDIAN);
        file.putInt(0x1e63faf9)
                .putInt(1)
                .putInt(Sections.VERTICES)
                .putInt(16)
                .putShort((short) 0)
                .putShort((short) -1);
        while (file.hasRemaining()) {
            file.putShort((short) 0).putShort((short) -1);
        }
        assertThat(GmodReader.read("a", file.array(), findings)).isEmpty();
        assertThat(findings.all()).singleElement().asString().contains("frames but no vertices");
    }

    private static int checksum(String name) {
        return Gmods.checksum(name.getBytes(StandardCharsets.US_ASCII));
    }
}
