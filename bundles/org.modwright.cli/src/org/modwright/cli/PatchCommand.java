package org.modwright.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.PortablePaths;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Wording;
import org.modwright.project.Folders;
import org.modwright.project.Input;
import org.modwright.project.patch.Patching;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        header = "Make or apply XmlTools patches.",
        description = {
            "make writes DIR/NAME.oni-patch for each asset that differs from the game's, or from that in --base.",
            "apply writes the patched assets into DIR. It takes them from --base; or else from the XML files that a patch names;"
                    + " or else from the game, by the patch's name. JavaScript is reported, and not run."
        })
final class PatchCommand extends WritingCommand {
    enum Action {
        MAKE,
        APPLY;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Parameters(index = "0", paramLabel = "ACTION", description = "One of ${COMPLETION-CANDIDATES}.")
    Action action = Action.MAKE;

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "FILE",
            description = "Your changed assets; or the patches, in their order.")
    List<Path> files = new ArrayList<>();

    @Option(names = "--base", paramLabel = "FILE", description = "The unchanged asset, in any form, or a level file.")
    Optional<Path> base = Optional.empty();

    @Option(names = "--force", description = "Replace files that have other content.")
    boolean force;

    @Override
    void run() {
        FindingPrinter printer = new FindingPrinter(terminal, FindingPrinter.Detail.PROBLEMS);
        Function<Path, Optional<Input>> reader = file -> inspect(file, input -> printer.print(input.findings()));
        Findings findings = new Findings();
        try {
            Patching patching = new Patching(game(), base, reader, findings);
            Map<String, byte[]> made = action == Action.MAKE ? patching.make(files) : patching.apply(files);
            report(printer, findings);
            if (!hasFailed() && hasOutputFolder()) {
                List<Path> written = write(made);
                list(written);
                boolean isSame = action == Action.MAKE && written.isEmpty() && !printer.hasErrors();
                terminal.print(
                        isSame
                                ? "No differences."
                                : "Wrote " + Wording.count(written.size(), "file") + ": " + printer.totals() + ".");
            }
        } catch (IOException e) {
            fail("cannot " + action + " the patch: " + SafeFiles.reason(e));
        }
    }

    private List<Path> write(Map<String, byte[]> made) throws IOException {
        PortablePaths names = new PortablePaths();
        Map<Path, byte[]> placed = new LinkedHashMap<>();
        for (Map.Entry<String, byte[]> each : made.entrySet()) {
            Path file = SafeFiles.inside(output, names.claim(each.getKey()));
            if (Stream.concat(base.stream(), files.stream()).map(Folders::key).anyMatch(Folders.key(file)::equals)) {
                throw new IOException(file + " is one of the inputs; choose another folder with -o");
            }
            if (!force && Files.exists(file) && !Arrays.equals(SafeFiles.read(file), each.getValue())) {
                throw new IOException(file + " is there already, with other content; use --force to replace it");
            }
            placed.put(file, each.getValue());
        }
        SafeFiles.writeAll(placed);
        return List.copyOf(placed.keySet());
    }
}
