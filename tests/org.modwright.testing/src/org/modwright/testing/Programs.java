package org.modwright.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Other people's programs, as judges of our files. */
public final class Programs {
    private Programs() {}

    /** Skips the test, saying so, unless the command works. */
    public static void require(String what, Object... command) {
        boolean works = true;
        try {
            run(command);
        } catch (UncheckedIOException | AssertionError absent) {
            works = false;
        }
        TestData.skipUnless(works, what + " is not installed");
    }

    /** Gives what the command printed, and fails the test if it does. */
    public static String run(Object... command) {
        List<String> words = Stream.of(command).map(String::valueOf).toList();
        try {
            Process process =
                    new ProcessBuilder(words).redirectErrorStream(true).start();
            process.onExit().orTimeout(5, TimeUnit.MINUTES).exceptionally(late -> process.destroyForcibly());
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new AssertionError(words + " failed: " + output);
            }
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
