package org.modwright.testing;

import java.util.stream.Stream;

/** The reference tool, if {@code ONISPLIT} names its executable. */
public final class OniSplit {
    private OniSplit() {}

    /** Skips the test, saying so, if it is not there. */
    public static void require() {
        TestData.skipUnless(System.getenv("ONISPLIT") != null, "ONISPLIT does not name OniSplit's executable");
    }

    /** Gives what it printed, and fails the test if it does. */
    public static String run(Object... arguments) {
        require();
        String executable = System.getenv("ONISPLIT");
        boolean needsMono =
                executable.endsWith(".exe") && !System.getProperty("os.name").startsWith("Windows");
        Stream<String> program = needsMono ? Stream.of("mono", executable) : Stream.of(executable);
        return Programs.run(Stream.concat(program, Stream.of(arguments)).toArray());
    }
}
