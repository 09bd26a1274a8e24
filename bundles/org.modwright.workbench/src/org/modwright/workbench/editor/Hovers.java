package org.modwright.workbench.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jface.text.DefaultInformationControl;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextHoverExtension2;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.lsp4j.HoverParams;
import org.jspecify.annotations.Nullable;
import org.modwright.workbench.Background;
import org.modwright.workbench.Palette;
import org.modwright.workbench.language.Problem;
import org.modwright.workbench.language.Ranges;
import org.modwright.workbench.language.Server;

/** What a word means and where it leads; or, over a mistake, what to do about it. */
public final class Hovers implements ITextHover, ITextHoverExtension, ITextHoverExtension2 {
    private static final Pattern MARKDOWN = Pattern.compile("\\\\(.)|`([^`]*)`|\\*\\*(.*?)\\*\\*");

    @Override
    public @Nullable String getHoverInfo2(ITextViewer viewer, IRegion region) {
        IDocument document = viewer.getDocument();
        List<String> paragraphs = new ArrayList<>();
        Markers.in(viewer, region).stream()
                .flatMap(marker -> Problem.of(marker).stream())
                .filter(problem -> !problem.repairable() && !problem.advice().isEmpty())
                .forEach(problem -> paragraphs.add("<b>Fix:</b> " + Html.escaped(problem.advice())));
        String help = Background.await(Server.get()
                .ask(
                        document,
                        (texts, text) -> texts.hover(
                                        new HoverParams(text, Ranges.positionOf(document, region.getOffset())))
                                .thenApply(hover -> hover == null
                                        ? ""
                                        : hover.getContents().getRight().getValue()),
                        ""));
        help.lines().filter(line -> !line.isBlank()).map(Hovers::htmlOf).forEach(paragraphs::add);
        return paragraphs.isEmpty() ? null : String.join("<br>", paragraphs);
    }

    @Override
    @SuppressWarnings("deprecation") // The interface still demands the older form.
    public @Nullable String getHoverInfo(ITextViewer viewer, IRegion region) {
        return getHoverInfo2(viewer, region);
    }

    @Override
    public IRegion getHoverRegion(ITextViewer viewer, int offset) {
        return Ranges.wordAt(viewer.getDocument(), offset);
    }

    /** This control wraps lines and shows bold type, with no browser. */
    @Override
    public IInformationControlCreator getHoverControlCreator() {
        return shell -> {
            DefaultInformationControl control = new DefaultInformationControl(shell, false);
            control.setBackgroundColor(Palette.NOTE.colour());
            control.setForegroundColor(Palette.INK.colour());
            return control;
        };
    }

    private static String htmlOf(String markdown) {
        return MARKDOWN.matcher(Html.escaped(markdown))
                .replaceAll(match -> Matcher.quoteReplacement(
                        match.group(1) != null
                                ? match.group(1)
                                : "<b>" + Objects.requireNonNullElse(match.group(2), match.group(3)) + "</b>"));
    }
}
