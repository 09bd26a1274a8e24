package org.modwright.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.modwright.project.Form;
import org.modwright.project.Input;
import org.modwright.project.Media;
import org.modwright.project.Mod;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        header = "Turn files into another form, losing nothing.",
        description =
                "Writes DIR/<the input's base name>.<FORMAT>. A file that can be read always converts to xml or modw,"
                        + " even with errors, so that it can be mended. Sounds convert to wav and aif, and subtitles to txt.")
final class ConvertCommand extends WritingCommand {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Files, or folders of them.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--to", paramLabel = "FORMAT", required = true, description = "One of ${COMPLETION-CANDIDATES}.")
    Form form = Form.MODW;

    @Option(
            names = "--force",
            description =
                    "Write binaries even from input with errors, which still exits with 1; and replace .modw files.")
    boolean force;

    @Override
    void run() {
        write(Mod.Purpose.CONVERT, paths, force, (outputs, input) -> outputs.convert(fitting(input), form));
    }

    /** Of a folder or a level file, a form for one kind of asset takes only those of that kind. */
    private Input fitting(Input input) {
        if (!form.isMedium() || (paths.contains(input.file()) && input.assets().size() == 1)) {
            return input;
        }
        return new Input(
                input.file(),
                input.assets().stream().filter(asset -> Media.fits(asset, form)).toList(),
                input.findings());
    }
}
