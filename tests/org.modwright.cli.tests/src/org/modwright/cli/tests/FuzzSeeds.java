package org.modwright.cli.tests;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.modwright.cli.tests.Workshop.succeeds;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import org.modwright.core.io.SafeFiles;

/** First inputs with the words and encodings that the examples lack, which a fuzzer would take hours to guess. */
final class FuzzSeeds {
    private static final String PATCH = """
            @XML_TOOLS Version "2.0"
            # Each kind of command.
            @ADD_INSIDE_NODES ElementName "Positions" ParentElementName "PNTA"
            <xml>
                <Vector3 a="&amp;">1 2 3</Vector3>
            </xml>
            @REMOVE_NODES XPathExpression "//PNTA[@id='1' and count(*) > 1]/Positions/*[last()] | //*/@a"
            @COMMAND Options "-a -n '4 5' -e Radius --parent-element-name BoundingSphere"
            @COMMAND Options "--remove-values -c '4 5' -x '//Radius/text()/parent::*'"
            @COMMAND Options "--replace-value -c 10 -n 11 -e Max --no-backups"
            @COMMAND Options "--replace-all-values -n 7 --positions '0 2' -e Center"
            @COMMAND Options "-u -d '1 -.5 2e1' -e Min"
            @COMMAND Options "-i -e PNTA --attribute-name id --attribute-value=1 -f *.xml"
            """;
    private static final String SCRIPTED_PATCH = """
            @XML_TOOLS Version "2.0"
            @CUSTOM_CODE Files "*.xml"
            <code>
                $xmlData = $xmlData;
            </code>
            """;
    private static final String MOD_INFO = """
            // Each key.
            AEInstallVersion -> 2.0
            NameOfMod -> Caf\u00e9
            Creator -> A \u2013 B
            ModVersion -> 1.0
            Readme -> One. \\n \\n Two: https://example.org
            DependsOn -> 10000, 20000 // both
            IncompatibleWith -> 30000
            HasBSL -> Addon
            UnlockLevel -> 30
            ExeName -> a.jar
            ExeType -> Jar
            WorkingDir -> Base
            IconName -> a.png
            HasOnis -> Yes
            conflicts -> 40000
            """;
    private static final String SETTINGS = """
            # Each key, and each kind of value.
            format = 1
            name = "Caf\\u00e9"
            number = 90_000
            target = 'mac'
            silence = ["unused-vertex", '''package-number''']
            a.b = { c = 1.5e3, d = [true, 0x1f, 2001-02-03T04:05:06.7+08:00] }
            [e."f"]
            [[g]]
            """;

    private FuzzSeeds() {}

    static void writeInto(Path folder) throws IOException {
        SafeFiles.write(folder.resolve("all.oni-patch"), PATCH.getBytes(UTF_8));
        SafeFiles.write(folder.resolve("scripted.oni-patch"), SCRIPTED_PATCH.getBytes(UTF_8));
        SafeFiles.write(folder.resolve("Mod_Info.cfg"), MOD_INFO.getBytes(UTF_8));
        SafeFiles.write(folder.resolve("settings/modwright.toml"), SETTINGS.getBytes(UTF_8));
        SafeFiles.write(folder.resolve("mono.wav"), wave(1, 8));
        SafeFiles.write(folder.resolve("stereo.wav"), wave(2, 16));
        succeeds("convert", folder.resolve("mono.wav"), folder.resolve("stereo.wav"), "--to", "aif", "-o", folder);
    }

    private static byte[] wave(int channels, int bits) {
        int rate = 22_050;
        int frame = channels * bits / 8;
        int size = 100 * frame;
        ByteBuffer file = ByteBuffer.allocate(44 + size).order(ByteOrder.LITTLE_ENDIAN);
        file.put("RIFF".getBytes(US_ASCII)).putInt(36 + size);
        file.put("WAVEfmt ".getBytes(US_ASCII)).putInt(16);
        file.putShort((short) 1).putShort((short) channels).putInt(rate).putInt(rate * frame);
        file.putShort((short) frame).putShort((short) bits);
        file.put("data".getBytes(US_ASCII)).putInt(size);
        while (file.hasRemaining()) {
            file.put((byte) (7 * file.position()));
        }
        return file.array();
    }
}
