package org.modwright.ide.modw;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.dsl.syntax.Literals;
import org.modwright.geometry.format.ModelFormat;
import org.modwright.geometry.format.ModelPath;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.geometry.scene.Scene;
import org.modwright.ide.text.Edit;
import org.modwright.ide.text.Proposal;
import org.modwright.ide.text.Proposal.Kind;
import org.modwright.ide.text.Span;

/** Content assist inside {@code from "…"}: folders and model or image files, and after a {@code #} their nodes and animations. */
public final class ModelCompletion {
    /** A line up to the cursor, which stands in a text after {@code from}, {@code environment} or {@code rooms}. */
    private static final Pattern OPEN_PATH = Pattern.compile(
            "(?:[^\"/]|/(?!/)|\"[^\"]*+\")*?\\b(?:from|environment|rooms)\\s*+(?:\"[^\"]*+\"\\s*+,\\s*+)*+\"([^\"]*+)");

    /** The start of a line on which paths lead to images. */
    private static final Pattern TEXTURE = Pattern.compile("\\s*+(?:embedded\\s++)?texture\\b");

    private static final int LONGEST_LINE = 1000;

    private ModelCompletion() {}

    /** Nothing if the cursor is anywhere else. */
    public static List<Proposal> complete(Path source, String text, int offset) {
        int lineStart = text.lastIndexOf('\n', offset - 1) + 1;
        Matcher open = OPEN_PATH.matcher(text).region(lineStart, offset);
        if (offset - lineStart > LONGEST_LINE || !open.matches()) {
            return List.of();
        }
        String typed = open.group(1);
        Optional<ModelPath> model = ModelPath.parse(typed)
                .filter(path -> typed.length() > path.file().length());
        int start = model.map(path -> path.file().length())
                        .orElse(Math.max(typed.lastIndexOf('/'), typed.lastIndexOf('\\')))
                + 1;
        int end = offset;
        while (end < text.length() && (model.isPresent() ? "\"\r\n" : "\"\r\n/#").indexOf(text.charAt(end)) < 0) {
            end++;
        }
        // In a text that is still open, what follows the cursor is not part of it.
        boolean isClosed = end < text.length() && text.charAt(end) != '\r' && text.charAt(end) != '\n';
        Span replaced = new Span(open.start(1) + start, isClosed ? end : offset);
        return model.isPresent()
                ? parts(source, model.get(), replaced)
                : files(
                        source,
                        typed.substring(0, start),
                        TEXTURE.matcher(text).region(lineStart, offset).lookingAt(),
                        replaced);
    }

    private static List<Proposal> parts(Path source, ModelPath model, Span replaced) {
        return model.scene(source, Place.startOf(Source.ofBinary("")), new Findings()).stream()
                .flatMap(scene ->
                        ModelPath.partsOf(scene).stream().map(name -> proposal(name, describe(scene, name), replaced)))
                .toList();
    }

    private static String describe(Scene scene, String name) {
        return scene.nodes()
                .filter(node -> node.name().equals(name))
                .findFirst()
                .map(node -> Wording.count(
                                node.andDescendants()
                                        .flatMap(part -> Stream.ofNullable(part.mesh()))
                                        .mapToInt(mesh -> mesh.triangleCount())
                                        .sum(),
                                "triangle")
                        + (node.motions().isEmpty() ? "" : ", moving"))
                .orElse("an animation");
    }

    private static List<Proposal> files(Path source, String folder, boolean wantsImages, Span replaced) {
        try (Stream<Path> entries = Files.list(SafeFiles.besideSource(source, folder + "."))) {
            return entries.filter(entry -> !String.valueOf(entry.getFileName()).startsWith("."))
                    .filter(entry -> Files.isDirectory(entry)
                            || (wantsImages ? ImageFormat.ofName(entry.toString()) : ModelFormat.of(entry)).isPresent())
                    .sorted()
                    .map(entry -> Files.isDirectory(entry)
                            ? proposal(entry.getFileName() + "/", "a folder", replaced)
                            : proposal(
                                    String.valueOf(entry.getFileName()),
                                    wantsImages ? "an image" : "a model",
                                    replaced))
                    .toList();
        } catch (IOException noSuchFolder) {
            return List.of();
        }
    }

    private static Proposal proposal(String name, String detail, Span replaced) {
        String quoted = Literals.text(name);
        return new Proposal(Kind.VALUE, name, detail, new Edit(replaced, quoted.substring(1, quoted.length() - 1)));
    }
}
