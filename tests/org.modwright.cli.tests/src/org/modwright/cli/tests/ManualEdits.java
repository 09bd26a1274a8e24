package org.modwright.cli.tests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a page tells its reader to do by hand between two commands. The output that it shows depends on each. */
final class ManualEdits {
    private ManualEdits() {}

    static void makeBefore(String line, ManualPage page, ManualShell reader) throws IOException {
        Path folder = reader.folder();
        switch (page.name() + ": " + line) {
            case "docs/change-a-level.md: modwright check mymod --game Oni" ->
                replace(
                        folder.resolve("mymod/level1_Final/BINACJBOCharacter.modw"),
                        "}\\s*$",
                        page.blocksIn("text").get(0) + "}\n");
            case "docs/corpses.md: modwright pack level1_Final.dat mymod -o out/level1_Final.dat" -> {
                Workshop.copy(
                        reader.stock().resolve("lvl_1_guard_corpse.dat"),
                        folder.resolve("mymod/lvl_1_guard_corpse.dat"));
                replace(
                        folder.resolve("mymod/ONLVpump_house.modw"),
                        "corpses \\{\n",
                        "$0" + page.blocksIn("text").get(0));
            }
            case "docs/retexture-a-gmod.md: modwright convert palm/burnt_bark.png --to gtx -o golg/g_compressed" -> {
                Files.copy(folder.resolve("palm/palmtree_bark.png"), folder.resolve("palm/burnt_bark.png"));
                replace(folder.resolve("palm/deco_palmtree1.modw"), "\".*bark.tga\"", "\"burnt_bark.tga\"");
            }
            default -> {}
        }
    }

    private static void replace(Path file, String pattern, String replacement) throws IOException {
        Files.writeString(file, Files.readString(file).replaceFirst(pattern, replacement));
    }
}
