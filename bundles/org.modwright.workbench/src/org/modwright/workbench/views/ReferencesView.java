package org.modwright.workbench.views;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.lsp4j.Location;
import org.eclipse.swt.widgets.Composite;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.TextDecoder;
import org.modwright.core.text.Wording;
import org.modwright.workbench.Background;
import org.modwright.workbench.Icon;
import org.modwright.workbench.Resources;

/** The uses of one name, by file, each with its line of text. */
public final class ReferencesView extends PlaceTree {
    private static final int LONGEST_LINE = 200;

    @Override
    public void createPartControl(Composite parent) {
        super.createPartControl(parent);
        setContentDescription("Put the caret on a name and choose Navigate > Find References");
    }

    public void show(String name, CompletableFuture<List<? extends Location>> answer) {
        setContentDescription("Searching…");
        Background.deliver(
                answer.thenApplyAsync(ReferencesView::rowsOf),
                tree().getControl(),
                "Cannot find the references",
                files -> {
                    int uses = files.stream()
                            .mapToInt(file -> file.children().size())
                            .sum();
                    setContentDescription(
                            name.isEmpty()
                                    ? "The caret is not on a name"
                                    : Wording.count(uses, "use") + " of " + Wording.quote(name));
                    show(files);
                });
    }

    private static List<Row> rowsOf(List<? extends Location> uses) {
        Map<String, List<Location>> byFile =
                uses.stream().collect(Collectors.groupingBy(Location::getUri, TreeMap::new, Collectors.toList()));
        return byFile.entrySet().stream()
                .map(file -> rowOf(Resources.pathOf(file.getKey()), file.getValue()))
                .toList();
    }

    private static Row rowOf(Path file, List<Location> uses) {
        List<String> lines = textOf(file).lines().toList();
        List<Row> rows = new ArrayList<>();
        for (Location use : uses) {
            int line = use.getRange().getStart().getLine();
            String text = line < lines.size() ? lines.get(line).strip() : "";
            rows.add(new Row(
                    Icon.INCOMING,
                    text.substring(0, Math.min(text.length(), LONGEST_LINE)),
                    "line " + (line + 1),
                    Optional.of(use),
                    List.of()));
        }
        return new Row(Icon.STRUCT, Resources.labelOf(file), "", Optional.of(uses.get(0)), rows);
    }

    /** The editor's text, if the file is open. */
    private static String textOf(Path file) {
        Optional<ITextFileBuffer> open = Resources.fileAt(file)
                .map(resource -> FileBuffers.getTextFileBufferManager()
                        .getTextFileBuffer(resource.getFullPath(), LocationKind.IFILE));
        try {
            return open.isPresent()
                    ? open.get().getDocument().get()
                    : TextDecoder.decode(file.toString(), SafeFiles.read(file), new Findings())
                            .text();
        } catch (IOException gone) {
            return "";
        }
    }
}
