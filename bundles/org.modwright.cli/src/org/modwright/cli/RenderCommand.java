package org.modwright.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.modwright.core.finding.Place;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.ReadFiles;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Source;
import org.modwright.core.text.Spelling;
import org.modwright.core.text.Wording;
import org.modwright.geometry.Vector;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.geometry.render.Camera;
import org.modwright.geometry.render.DisplayList;
import org.modwright.geometry.render.Layer;
import org.modwright.geometry.render.SoftwareRenderer;
import org.modwright.geometry.render.View;
import org.modwright.oni.Templates;
import org.modwright.project.Asset;
import org.modwright.project.Input;
import org.modwright.project.Mod;
import org.modwright.project.OniAsset;
import org.modwright.project.convert.ModelExport;
import org.modwright.project.picture.Picture;
import org.modwright.project.picture.Pictures;
import org.modwright.project.picture.Surroundings;
import org.modwright.project.picture.TexturePreview;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        header = "Draw a model, a level or a texture into a PNG file.",
        description =
                "Needs no display. Textures, classes and a level's other files are looked for in the file's project, or beside it.")
final class RenderCommand extends ReadingCommand {
    private static final int LONGEST_SIDE = 4096;
    private static final int MOST_NAMES_LISTED = 6;

    @Parameters(
            paramLabel = "FILE",
            description =
                    "A .modw, .xml, .oni, .dat or .gmod file, a model in glTF, COLLADA or OBJ, or the folder of a level.")
    Path file = Path.of("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.png",
            required = true,
            description = "The picture to write.")
    Path output = Path.of("");

    @Option(
            names = "--asset",
            paramLabel = "NAME",
            description = "Which of the file's assets; a level if it has one, or else the first.")
    Optional<String> name = Optional.empty();

    @Option(names = "--size", paramLabel = "WxH", description = "In pixels; 1280x720 unless given.")
    String size = "1280x720";

    @Option(names = "--frame", paramLabel = "N", description = "The frame of the animations, from 0.")
    int frame;

    @Option(
            names = "--yaw",
            paramLabel = "DEGREES",
            description = "Where the camera stands: 0 on the +z side, 90 on the +x side.")
    double yaw = Camera.USUAL.yaw();

    @Option(names = "--pitch", paramLabel = "DEGREES", description = "How far it looks down; 90 gives a plan.")
    double pitch = Camera.USUAL.pitch();

    @Option(
            names = "--from",
            paramLabel = "X,Y,Z",
            split = ",",
            hideParamSyntax = true,
            description = "Stand at this point, rather than far enough back to see everything.")
    List<Double> from = new ArrayList<>();

    @Option(
            names = "--show",
            paramLabel = "LAYER",
            split = ",",
            description = "Draw these too: ${COMPLETION-CANDIDATES}. The last four are left out unless given.")
    List<Layer> shown = new ArrayList<>();

    @Option(names = "--hide", paramLabel = "LAYER", split = ",", description = "Leave these out.")
    List<Layer> hidden = new ArrayList<>();

    @Mixin
    TexturesOption textures = new TexturesOption();

    @Override
    void run() {
        Optional<String> mistake = mistakeInCall();
        if (mistake.isPresent()) {
            fail(mistake.get());
            return;
        }
        try (ReadFiles read = ReadFiles.fromNow()) {
            Optional<Image> image = draw();
            if (read.includes(output)) {
                fail("-o names an image that the picture is made from; choose another file");
            } else if (image.isPresent()) {
                SafeFiles.write(output, ImageFormat.PNG.write(image.get()));
                terminal.print("Wrote " + ByteText.printable(output.toString()) + ".");
            }
        } catch (IOException e) {
            cannotWrite(output, e);
        }
    }

    /** Nothing if it has said why not. */
    private Optional<Image> draw() {
        FindingPrinter printer = new FindingPrinter(terminal, FindingPrinter.Detail.PROBLEMS);
        List<Input> inputs = new ArrayList<>();
        Mod mod = mod(Mod.Purpose.INSPECT, Optional.empty(), inputs::add);
        readAll(mod, List.of(file), Optional.empty());
        inputs.stream().filter(input -> input.findings().hasErrors()).forEach(input -> printer.print(input.findings()));
        inputs.removeIf(Input::isLost);
        Optional<Input> chosen = Files.isDirectory(file)
                ? chosenInFolder(inputs)
                : inputs.stream().filter(input -> input.file().equals(file)).findFirst();
        return chosen.flatMap(input -> input.scene()
                .map(scene -> imageOf(Pictures.of(
                        ModelExport.ofModelFile(file, scene), Place.startOf(Source.ofBinary(file.toString())))))
                .or(() -> draw(input.assets(), mod.surroundings(input, textures.folder))));
    }

    /** The one file that has the asset which was asked for, or else a level. */
    private Optional<Input> chosenInFolder(List<Input> inputs) {
        List<Input> fitting = inputs.stream()
                .filter(input -> input.assets().stream()
                        .anyMatch(asset -> name.map(wanted -> isCalled(asset, wanted))
                                .orElseGet(() -> asset.name().startsWith("ONLV"))))
                .toList();
        if (fitting.size() == 1) {
            return Optional.of(fitting.get(0));
        }
        String subject = name.map(wanted -> "asset " + Wording.quote(wanted)).orElse("level");
        List<String> files = (fitting.isEmpty() ? inputs : fitting)
                .stream()
                        .map(input -> input.file().toString())
                        .limit(MOST_NAMES_LISTED)
                        .toList();
        fail(file + " has " + (fitting.isEmpty() ? "no " : "more than one ") + subject
                + "; name the source, the .dat file or the model to draw"
                + (files.isEmpty() ? "" : ", such as " + Wording.either(files)));
        return Optional.empty();
    }

    private Optional<String> mistakeInCall() {
        String mistake = null;
        if (!FileNames.extension(output).equals("png")) {
            mistake = "-o needs the name of a .png file, not " + output;
        } else if (file.toAbsolutePath()
                .normalize()
                .equals(output.toAbsolutePath().normalize())) {
            mistake = "-o names the input; choose another file";
        } else if (!size.matches("[1-9]\\d{0,3}x[1-9]\\d{0,3}") || Math.max(side(0), side(1)) > LONGEST_SIDE) {
            mistake = "--size needs a width and a height of at most " + LONGEST_SIDE + ", as in 800x600";
        } else if (!(from.isEmpty() || from.size() == 3) || !from.stream().allMatch(Double::isFinite)) {
            mistake = "--from needs three numbers, as in 0,20,-50";
        } else if (!Double.isFinite(yaw) || !(Math.abs(pitch) <= 90)) {
            mistake = "--yaw needs a number, and --pitch one from -90 to 90";
        } else if (frame < 0) {
            mistake = "--frame counts from 0";
        } else if (textures.mistake().isPresent()) {
            mistake = textures.mistake().get();
        }
        return Optional.ofNullable(mistake);
    }

    private int side(int which) {
        return Integer.parseInt(size.split("x", -1)[which]);
    }

    private Optional<Image> draw(List<Asset> assets, Surroundings surroundings) {
        List<Asset> chosen = Pictures.byInterest(assets).stream()
                .filter(asset -> name.map(wanted -> isCalled(asset, wanted)).orElse(true))
                .toList();
        if (chosen.isEmpty() && name.isPresent()) {
            List<String> nearest = Spelling.nearest(
                    name.get(), assets.stream().map(Asset::name).toList());
            fail(file + " has no asset " + Wording.quote(name.get())
                    + (nearest.isEmpty() ? "" : "; use " + Wording.either(nearest)));
            return Optional.empty();
        }
        Pictures pictures = new Pictures();
        Optional<Image> image = chosen.stream()
                .map(asset -> pictures.of(asset, surroundings)
                        .map(this::imageOf)
                        .or(() -> TexturePreview.of(asset).map(preview -> preview.at(frame))))
                .flatMap(Optional::stream)
                .findFirst();
        if (image.isEmpty()) {
            fail(name.map(Wording::quote).orElse(file.toString()) + " has no model, level or readable texture to draw");
        }
        return image;
    }

    private static boolean isCalled(Asset asset, String wanted) {
        return asset.name().equals(wanted)
                || (asset instanceof OniAsset
                        && asset.name().substring(Templates.TAG_LENGTH).equals(wanted));
    }

    private Image imageOf(Picture picture) {
        list("Not found, so drawn plain or as markers", picture.missing());
        if (textures.folder.isPresent()) {
            list("Drawn from a file near the model, but the game has no .gtx yet", picture.unconverted());
        }
        Set<Layer> layers = Layer.usual();
        layers.addAll(shown);
        hidden.forEach(layers::remove);
        DisplayList list = picture.at(frame).showing(layers);
        Camera camera = new Camera(Vector.ZERO, Camera.USUAL.distance(), yaw, pitch);
        camera = from.isEmpty()
                ? camera.framing(list, (double) side(0) / side(1))
                : camera.standingAt(new Vector(from.get(0), from.get(1), from.get(2)));
        return new SoftwareRenderer().drawSmooth(list, new View(camera, side(0), side(1)), Map.of());
    }

    private void list(String heading, List<String> names) {
        if (!names.isEmpty()) {
            int more = names.size() - MOST_NAMES_LISTED;
            List<String> shown = names.stream()
                    .limit(MOST_NAMES_LISTED)
                    .map(ByteText::printable)
                    .toList();
            terminal.print(heading + ": " + String.join(", ", shown) + (more > 0 ? " and " + more + " more." : "."));
        }
    }
}
