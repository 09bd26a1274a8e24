package org.modwright.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The reference tool, if {@code ONISPLIT} names its executable. */
public final class OniSplit {
    private OniSplit() {}

    /** Skips the test, saying so, if it is not there. */
    public static void require() {
        TestData.skipUnless(System.getenv("ONISPLIT") != null, "ONISPLIT does not name OniSplit's executable");
    }

    /** Gives what it printed, and fails the test if it does. The log is kept in the folder. */
    public static String run(Path folder, Object... arguments) throws IOException, InterruptedException {
        require();
        String executable = System.getenv("ONISPLIT");
        List<String> command = new ArrayList<>(List.of(executable));
        if (executable.endsWith(".exe") && !System.getProperty("os.name").startsWith("Windows")) {
            command.add(0, "mono");
        }
        Stream.of(arguments).forEach(argument -> command.add(argument.toString()));
        Path log = folder.resolve("onisplit.log");
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        if (!process.waitFor(1, TimeUnit.MINUTES) || process.exitValue() != 0) {
            process.destroy();
            throw new AssertionError(command + " failed: " + Files.readString(log));
        }
        return Files.readString(log);
    }
}
