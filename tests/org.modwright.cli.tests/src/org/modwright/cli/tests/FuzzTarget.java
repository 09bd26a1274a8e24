package org.modwright.cli.tests;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.modwright.core.io.Trees;
import org.modwright.testing.TestData;

/** What releng/fuzz gives to Jazzer. It goes on after a fault, and keeps the shortest input for each place that fails. */
public final class FuzzTarget {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final Map<String, Integer> SHORTEST = new HashMap<>();

    private static Fuzzed parser;
    private static Path work;

    private FuzzTarget() {}

    /** Makes a folder to work in and the first inputs for each parser, in the folder given, from the folder of cases. */
    public static void main(String[] args) throws IOException {
        Path made = Path.of(args[0], "made");
        Fuzzed.furnish(made);
        Path cases = Path.of(args[1]);
        Path texts = Path.of(args[0], "texts");
        for (Path file : TestData.find(cases, "(template|bina|osbd|tram)[^/]*/expected/oni/.*")) {
            Run.of("convert", file, "--to", "modw", "-o", texts, "--force");
        }
        for (Fuzzed each : Fuzzed.values()) {
            Path folder = Path.of(args[0], each.folderName());
            Workshop.copy(made, folder.resolve("home"));
            if (each == Fuzzed.MASTER) {
                Workshop.copy(cases.resolve("level-small/input"), folder.resolve("home"));
            }
            Path corpus = Files.createDirectories(folder.resolve("corpus"));
            for (Path source : new Path[] {made, texts, cases}) {
                for (Path seed : each.seedsIn(source)) {
                    Files.write(corpus.resolve("seed" + seed.hashCode()), Files.readAllBytes(seed));
                }
            }
            System.out.println(each.folderName());
        }
    }

    /** The argument is the folder of one parser. */
    public static void fuzzerInitialize(String[] args) {
        work = Path.of(args[0]);
        parser = Fuzzed.valueOf(work.getFileName().toString().toUpperCase(Locale.ROOT));
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        Optional<String> fault = parser.fault(input, work.resolve("home"));
        if (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start > PATIENCE.toNanos()) {
            fault = fault.or(() -> Optional.of("slow"));
        }
        Trees.delete(work.resolve("home/build"));
        if (fault.isPresent()) {
            String place = fault.get().replaceFirst(".* in ", "").replaceAll("\\W+", "_");
            if (input.length < SHORTEST.getOrDefault(place, Integer.MAX_VALUE)) {
                SHORTEST.put(place, input.length);
                Path faults = Files.createDirectories(work.resolve("faults"));
                Files.write(faults.resolve(place), input);
                Files.writeString(faults.resolve(place + ".txt"), fault.get() + "\n");
            }
        }
    }
}
