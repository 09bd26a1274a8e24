package org.modwright.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.project.Input;
import org.modwright.project.LevelUnpacking;
import org.modwright.project.Mod;
import org.modwright.project.Outputs;
import org.modwright.project.convert.ImageConversion;
import org.modwright.project.convert.Media;
import org.modwright.project.convert.ModelConversion;
import org.modwright.project.convert.ModelExport;
import org.modwright.project.ship.OpenPackage;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        header = "Turn files into another form, losing nothing.",
        description =
                "Writes DIR/<the input's base name>.<FORMAT>. A file that can be read always converts to xml or modw,"
                        + " even with errors, so that it can be mended. Sounds convert to wav and aif, and subtitles to txt."
                        + " Meshes, bodies and animations convert to and from gltf, glb, dae and obj, and from one game to the other."
                        + " Textures convert to and from png, tga, dds and jpg, and Golgotha's gtx."
                        + " A package, or the master file of a level, becomes a project. With -o -, the text of one file is printed, as git's textconv needs.")
final class ConvertCommand extends WritingCommand {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Files, or folders of them.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--to", paramLabel = "FORMAT", required = true, description = "One of ${COMPLETION-CANDIDATES}.")
    Form form = Form.MODW;

    @Option(
            names = "--force",
            description =
                    "Write binaries even from input with errors, which still exits with 1; and replace sources, XML, models and images that have other content.")
    boolean force;

    @Option(names = "--body", paramLabel = "FILE", description = "The TRBS or ONCC that moves in the model of a TRAM.")
    Optional<Path> body = Optional.empty();

    @Mixin
    TexturesOption textures = new TexturesOption();

    @Override
    void take(PlainCall call) {
        output = call.path("-o");
        form = call.choice("--to", Form.values());
        force = call.flag("--force");
        paths = call.paths();
    }

    @Override
    void run() {
        if (textures.mistake().isPresent()) {
            fail(textures.mistake().get());
        } else if (output.toString().equals("-")) {
            print();
        } else if (paths.size() == 1
                && OpenPackage.isOne(paths.get(0))
                && List.of(Form.MODW, Form.XML, Form.ONI).contains(form)) {
            importPackage(paths.get(0), form);
        } else {
            convert();
        }
    }

    /** No rule runs, since git gives up on a converter that fails, and an old revision cannot be mended. */
    private void print() {
        if (paths.size() > 1 || (form != Form.MODW && form != Form.XML)) {
            fail("-o - prints one file, as modw or xml");
            return;
        }
        FindingPrinter printer =
                new FindingPrinter(new Terminal(terminal.err(), terminal.err(), false), FindingPrinter.Detail.PROBLEMS);
        inspect(paths.get(0), input -> printer.print(input.findings()))
                .ifPresent(input ->
                        input.assets().forEach(asset -> terminal.out().print(new String(asset.encode(form), UTF_8))));
    }

    private void convert() {
        FindingPrinter printer = new FindingPrinter(terminal, FindingPrinter.Detail.PROBLEMS);
        Optional<Input> bodyFile = body.flatMap(file -> inspect(file, input -> printer.print(input.findings())));
        Optional<Asset> bones = bodyFile.flatMap(
                input -> input.assets().stream().filter(ModelExport::isBody).findFirst());
        if (body.isPresent() && bones.isEmpty()) {
            bodyFile.ifPresent(input -> fail("--body needs a TRBS or an ONCC, but " + input.file() + " has none"));
            return;
        }
        write(Mod.Purpose.CONVERT, paths, force, (outputs, input) -> {
            if (form == Form.MODW && LevelUnpacking.isMaster(input)) {
                writeProject(input, outputs);
            } else if (form.isImage()) {
                ImageConversion.convert(input, form, paths.contains(input.file()), textures.folder, outputs);
            } else if (ModelConversion.isNeeded(input, form)) {
                body.ifPresent(mod()::lookBeside);
                new ModelConversion(
                                outputs,
                                new ModelExport(mod().namesFor(input.file()).library(), bones, textures.folder))
                        .convert(input, form, paths.contains(input.file()));
            } else {
                outputs.convert(fitting(input), form);
            }
        });
    }

    @Override
    void explainIdleness() {
        paths.stream()
                .filter(Files::isDirectory)
                .forEach(folder -> fail("found nothing in " + folder + " that converts to " + form
                        + "; an image or a model counts only if you name the file itself"));
    }

    private void writeProject(Input master, Outputs outputs) {
        try {
            LevelUnpacking.ofMaster(master, mod().namesFor(master.file()).library(), outputs);
        } catch (IOException e) {
            cannotRead(master.file(), e);
        }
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
