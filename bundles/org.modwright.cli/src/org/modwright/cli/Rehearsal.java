package org.modwright.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.modwright.oni.Templates;
import org.modwright.oni.forms.SpecialForms;

/** Runs the common commands once. The start scripts make an archive of the classes that this loads. */
public final class Rehearsal {
    private Rehearsal() {}

    /** The arguments are the folder of the examples, and an empty folder. */
    public static void main(String[] args) throws IOException {
        // It decides which of the JDK's classes serve for languages, and so which belong in the archive.
        Preloading.begin();

        for (List<String> call : calls(Path.of(args[0]), Path.of(args[1]))) {
            Main.run(Terminal.silent(), call.toArray(String[]::new));
        }
        Main.main(new String[] {"--version"});
    }

    /** Each reads what earlier ones wrote. */
    public static List<List<String>> calls(Path examples, Path work) throws IOException {
        Path blanks = Files.writeString(work.resolve("blanks.modw"), blankAssets());
        Path master = RehearsedLevel.writeInto(work);
        Path placed = RehearsedLevel.writeObjectsInto(work);
        Path binaries = work.resolve("binaries");
        Path xml = work.resolve("xml");
        Path level = work.resolve("level1_Final.dat");
        Path unpacked = work.resolve("unpacked");
        Path out = work.resolve("out");
        return List.of(
                call("build", examples, "-o", binaries),
                call("pack", binaries, "-o", level, "--force"),
                call("unpack", level, "-o", unpacked),
                call("info", level),
                call("convert", blanks, "--to", "oni", "-o", binaries, "--force"),
                call("convert", binaries, "--to", "xml", "-o", xml),
                call("convert", binaries, "--to", "modw", "-o", work.resolve("sources")),
                call("convert", xml, "--to", "oni", "-o", out, "--force"),
                call(
                        "convert",
                        examples.resolve("pump-house/models/pump_house.glb"),
                        "--to",
                        "dae",
                        "-o",
                        work.resolve("models")),
                call("build", placed, "--xml", "-o", work.resolve("placed")),
                call("build", master, "-o", work.resolve("yard"), "--force"),
                call("check", xml),
                call("check", "--format", "json", out),
                call("onisplit", "-extract:xml", work.resolve("extracted"), level),
                call("onisplit", "-create", out, xml + "/*_*.xml"),
                call("onisplit", "-import:nosep", unpacked, level),
                call("onisplit", "-export", out, level));
    }

    /** One of each kind, as the examples have few. */
    private static String blankAssets() {
        List<String> kinds = new ArrayList<>(Templates.supportedTags());
        SpecialForms.all().forEach(form -> kinds.add(form.heading().name()));
        return kinds.stream()
                .map(kind -> "asset " + kind + " blank_" + kind + " {}\n")
                .collect(Collectors.joining());
    }

    private static List<String> call(Object... words) {
        return Stream.of(words).map(String::valueOf).toList();
    }
}
