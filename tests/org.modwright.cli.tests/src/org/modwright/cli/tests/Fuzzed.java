package org.modwright.cli.tests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.modwright.core.io.Trees;
import org.modwright.testing.TestData;

/** Each parser, with the name of a file that it reads, the files to start from, and the calls that take it furthest. */
enum Fuzzed {
    ONI("TXMPa.oni", ".*\\.oni", "check FILE", "convert FILE --to xml -o OUT", "convert FILE --to modw -o OUT"),
    DAT("level1_Final.dat", ".*_Final\\.dat", "check FILE", "unpack FILE -o OUT"),
    GMOD("a.gmod", ".*\\.gmod", "check FILE", "convert FILE --to modw -o OUT", "convert FILE --to glb -o OUT"),
    XML("a.xml", ".*/([A-Z][^/]*|windmill)\\.xml", "convert FILE --to oni -o OUT", "convert FILE --to gmod -o OUT"),
    MASTER("a.xml", ".*/input/[a-z][^/]*\\.xml", "build FILE -o OUT"),
    MODW("a.modw", ".*\\.modw", "build FILE -o OUT", "fmt FILE"),
    POSE(
            "yard/a.dat",
            ".*_corpse\\.dat",
            "build HOME/yard/yard.modw -o OUT",
            "convert HOME/yard/CRSAimported.xml --to modw -o OUT"),
    BSL("a.bsl", ".*\\.bsl", "check FILE", "fmt FILE"),
    GLTF("windmill.gltf", ".*\\.gltf", "convert FILE --to gmod -o OUT", "convert FILE --to oni -o OUT"),
    GLB("a.glb", ".*\\.glb", "convert FILE --to gmod -o OUT"),
    OBJ("a.obj", ".*\\.obj", "convert FILE --to gmod -o OUT", "convert FILE --to oni -o OUT"),
    COLLADA("a.dae", ".*\\.dae", "convert FILE --to gmod -o OUT", "onisplit -create:oban OUT FILE"),
    TGA("a.tga", ".*\\.tga", "convert FILE --to oni -o OUT"),
    DDS("a.dds", ".*\\.dds", "convert FILE --to oni -o OUT"),
    WAV("a.wav", ".*\\.wav", "convert FILE --to oni -o OUT", "convert FILE --to aif -o OUT"),
    AIFF("a.aif", ".*\\.aif", "convert FILE --to oni -o OUT", "convert FILE --to wav -o OUT"),
    SUBTITLES("SUBTa.txt", ".*/SUBT[^/]*\\.txt", "convert FILE --to oni -o OUT"),
    PATCH(
            "M3GMhoist_deck.oni-patch",
            ".*\\.oni-patch",
            "patch apply FILE --base HOME/M3GMhoist_deck.xml -o OUT --force"),
    MOD_INFO("mod/Mod_Info.cfg", ".*/Mod_Info\\.cfg", "package HOME/mod --number 90000 -o OUT --force"),
    SETTINGS(
            "mod/modwright.toml",
            ".*/modwright\\.toml",
            "check HOME/mod",
            "package HOME/mod --number 90000 -o OUT --force");

    private static final int LARGEST_SEED = 24_000;

    private final String seeds;
    private final String fileName;
    private final List<String> calls;

    Fuzzed(String fileName, String seeds, String... calls) {
        this.fileName = fileName;
        this.seeds = seeds;
        this.calls = List.of(calls);
    }

    String folderName() {
        return name().toLowerCase(Locale.ROOT);
    }

    List<Path> seedsIn(Path folder) throws IOException {
        return Trees.filesIn(folder).stream()
                .filter(file -> file.toString().replace('\\', '/').matches(seeds))
                .filter(file -> file.toFile().length() <= LARGEST_SEED)
                .sorted()
                .toList();
    }

    /** Makes the files that an input may name, from the examples. */
    static void furnish(Path home) throws IOException {
        Path examples = TestData.home().resolve("examples");
        Run.of("new", "mod", home.resolve("mod"));
        Workshop.copy(examples.resolve("pump-house"), home);
        Run.of("build", examples, "--xml", "-o", home);
        for (String form : List.of("gltf", "glb", "obj", "dae")) {
            Run.of("convert", home.resolve("windmill.gmod"), "--to", form, "-o", home);
        }
        Path mesh = home.resolve("M3GMhoist_deck.xml");
        Path changed = Files.createDirectories(home.resolve("changed")).resolve(mesh.getFileName());
        Files.writeString(changed, Files.readString(mesh).replace("10", "12").replace("grating", "floor"));
        Run.of("patch", "make", changed, "--base", mesh, "-o", home);
        Files.write(home.resolve("level1_Final.raw"), new byte[1 << 15]);
        Files.write(home.resolve("level1_Final.sep"), new byte[1 << 15]);
        furnishYard(home);
        FuzzSeeds.writeInto(home.resolve("seeds"));
    }

    /** A project of nothing but corpses, since compiling a level for each pose would take a second. */
    private static void furnishYard(Path home) throws IOException {
        Path yard = Files.createDirectories(home.resolve("yard"));
        Files.copy(home.resolve("poses/watchman_corpse.dat"), yard.resolve("a.dat"));
        Files.writeString(yard.resolve("modwright.toml"), "format = 1\n");
        Files.writeString(yard.resolve("yard.modw"), """
                corpses yard {
                  fixed corpse still pose "a.dat"
                  fixed corpse moved pose "a.dat" at (1, 2, 3) facing 140
                }
                """);
        Files.writeString(yard.resolve("CRSAimported.xml"), "<Oni><Corpses><Import>a.dat</Import></Corpses></Oni>");
    }

    /** What a command said, if it met anything but a finding or a plain refusal. */
    Optional<String> fault(byte[] input, Path home) throws IOException {
        return runs(input, home).stream()
                .flatMap(run -> (run.err() + run.out()).lines())
                .filter(Fuzzed::tellsOfAFault)
                .findFirst();
    }

    static boolean tellsOfAFault(String line) {
        return line.contains("a fault in Modwright") || line.contains("not enough memory");
    }

    List<Run> runs(byte[] input, Path home) throws IOException {
        Path file = home.resolve(fileName);
        List<Run> runs = new ArrayList<>();
        for (String call : calls) {
            Files.write(file, input);
            runs.add(Run.of(Stream.of(call.split(" "))
                    .map(word -> switch (word) {
                        case "FILE" -> file;
                        case "OUT" -> home.resolve("build");
                        default -> word.startsWith("HOME/") ? home.resolve(word.substring(5)) : word;
                    })
                    .toArray()));
        }
        return runs;
    }
}
