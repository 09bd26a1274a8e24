package org.modwright.cli;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        header = "Open the desktop workbench.",
        description = "An editor that marks mistakes as you type, completes links and builds on save.")
final class WorkbenchCommand extends Subcommand {
    /** The exit statuses with which Eclipse asks to be started again. */
    private static final Set<Integer> RESTART = Set.of(23, 24);

    @Parameters(paramLabel = "DIR", arity = "0..1", description = "A folder to open as a project.")
    Optional<Path> folder = Optional.empty();

    @Option(
            names = "--workspace",
            paramLabel = "DIR",
            description =
                    "Where the workbench keeps its settings and new projects. Default: modwright-workspace in your home folder.")
    Path workspace = Path.of(System.getProperty("user.home"), "modwright-workspace");

    @Override
    void run() {
        if (folder.filter(given -> !Files.isDirectory(given)).isPresent()) {
            fail("cannot open " + folder.get() + ": "
                    + (Files.exists(folder.get())
                            ? "it is a file; name the folder that holds it"
                            : "there is no such folder"));
        } else if (isOn("Linux")
                && Stream.of("DISPLAY", "WAYLAND_DISPLAY")
                        .map(System::getenv)
                        .allMatch(value -> value == null || value.isEmpty())) {
            fail("the workbench needs a desktop, but DISPLAY is not set");
        } else {
            try {
                int status = launch(folder);
                while (RESTART.contains(status)) {
                    status = launch(Optional.empty());
                }
                raise(status == 0 ? ExitStatus.DONE : ExitStatus.FAILED);
            } catch (IOException | URISyntaxException failure) {
                fail("cannot start the workbench: " + failure.getMessage());
            }
        }
    }

    /** It is a process of its own, since it needs OSGi and a Java that is tuned for a long run. */
    private int launch(Optional<Path> toOpen) throws IOException, URISyntaxException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xms256m",
                "-XX:MaxRAMPercentage=50",
                "-XX:-DontCompileHugeMethods",
                "--enable-native-access=ALL-UNNAMED",
                "-Dguice_bytecode_gen_option=DISABLED",
                "-Dmodwright.parent=" + ProcessHandle.current().pid(),
                "-Dmodwright.terminal=" + Terminal.isAttached()));
        if (isOn("Mac")) {
            command.addAll(List.of("-XstartOnFirstThread", "-Xdock:name=Modwright"));
        }
        toOpen.ifPresent(given ->
                command.add("-Dmodwright.open=" + given.toAbsolutePath().normalize()));
        Pattern.compile("\\S+")
                .matcher(System.getenv().getOrDefault("MODWRIGHT_JAVA_OPTIONS", ""))
                .results()
                .forEach(option -> command.add(option.group()));
        command.addAll(List.of(
                "-jar",
                launcher().toString(),
                "-data",
                workspace.toAbsolutePath().normalize().toString()));
        Process workbench = new ProcessBuilder(command).inheritIO().start();
        Runtime.getRuntime().addShutdownHook(new Thread(workbench::destroy));
        return workbench.onExit().join().exitValue();
    }

    private static Path launcher() throws IOException, URISyntaxException {
        Path jar = Path.of(
                Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        Path plugins = jar.resolveSibling("../workbench/plugins").normalize();
        if (Files.isDirectory(plugins)) {
            try (DirectoryStream<Path> found =
                    Files.newDirectoryStream(plugins, "org.eclipse.equinox.launcher_*.jar")) {
                for (Path launcher : found) {
                    return launcher;
                }
            }
        }
        throw new IOException("it is missing from " + plugins + "; unpack the whole archive again");
    }

    private static boolean isOn(String system) {
        return System.getProperty("os.name").startsWith(system);
    }
}
