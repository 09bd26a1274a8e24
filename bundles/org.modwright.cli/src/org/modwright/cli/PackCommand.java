package org.modwright.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.io.Trees;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Wording;
import org.modwright.oni.binary.LevelFileName;
import org.modwright.project.LevelFile;
import org.modwright.project.Mod;
import org.modwright.project.Pack;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        header = "Pack Oni's assets into a level file that the game loads.",
        description =
                "Writes FILE.dat and FILE.raw. Of two assets with one name, the one from the later PATH is packed,"
                        + " so 'pack level1_Final.dat mymod' lays a mod over a level.")
final class PackCommand extends ReadingCommand {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Folders, or .oni, .modw, .xml and .dat files.")
    List<Path> paths = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.dat",
            required = true,
            description = "levelN_Final.dat, or levelN_Name.dat for a plug-in. It cannot be renamed afterwards.")
    Path output = Path.of("");

    @Option(names = "--sep", description = "Pack for the Mac and the Windows demo, which have a FILE.sep too.")
    boolean sep;

    @Option(names = "--force", description = "Pack even input with errors, which still exits with 1.")
    boolean force;

    @Override
    void take(PlainCall call) {
        output = call.path("-o");
        sep = call.flag("--sep");
        force = call.flag("--force");
        paths = call.paths();
    }

    @Override
    void run() {
        try {
            pack(new Pack(paths, output, sep));
        } catch (BadValueException e) {
            fail("the game would not load " + output + ": its name " + e.getMessage());
        }
    }

    private void pack(Pack pack) {
        Mod mod = quietMod(Mod.Purpose.CONVERT, Optional.empty(), pack::add);
        readAll(mod, paths, Optional.empty());
        if (!hasFailed()) {
            pack.idleFolders().forEach(folder -> fail("found nothing to pack in " + folder + "; " + whyIdle(folder)));
        }
        if (mod.reads(output)) {
            fail("cannot write " + output + ": it is one of the inputs; choose another folder with -o");
        }
        pack.checkAsLoaded(
                game(),
                paths.stream().flatMap(path -> mod.targetOf(path).stream()).findFirst());
        List<Findings> findings = pack.check();
        boolean hasErrors = findings.stream().anyMatch(Findings::hasErrors);
        boolean isRefused = !pack.isComplete() || (hasErrors && !force);
        // Much is found only in the level as a whole, which no one input is.
        FindingPrinter printer = new FindingPrinter(
                terminal,
                FindingPrinter.Detail.PROBLEMS,
                isRefused ? "mend those above, and pack again" : "'check --all' on the packed level lists them");
        findings.forEach(printer::print);
        raise(hasErrors ? ExitStatus.ERRORS : ExitStatus.DONE);
        if (hasFailed()) {
            return;
        }
        if (isRefused) {
            terminal.print("Nothing was packed: " + printer.totals() + ".");
        } else if (pack.size() == 0) {
            fail("found none of Oni's assets to pack");
        } else {
            write(pack, printer);
        }
    }

    private static String whyIdle(Path folder) {
        try {
            return Trees.filesIn(folder).stream()
                    .filter(file ->
                            LevelFile.isOne(file) && LevelFileName.find(file).isPresent())
                    .findFirst()
                    .map(file -> "a level file counts only if you name it itself, as in " + file)
                    .orElse("an image or a model counts only if a source names it, or you name the file itself");
        } catch (IOException e) {
            return SafeFiles.reason(e);
        }
    }

    private void write(Pack pack, FindingPrinter printer) {
        try {
            pack.write();
            pack.files().forEach(file -> terminal.print("  " + ByteText.printable(file.toString())));
            terminal.print("Packed " + Wording.count(pack.size(), "asset") + ": " + printer.totals() + ".");
        } catch (IOException e) {
            cannotWrite(output, e);
        }
    }
}
