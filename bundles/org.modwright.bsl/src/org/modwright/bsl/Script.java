package org.modwright.bsl;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.modwright.bsl.syntax.Layout;
import org.modwright.bsl.syntax.LoadRules;
import org.modwright.bsl.syntax.Tree;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.FileNames;
import org.modwright.core.text.Source;
import org.modwright.core.text.TextDecoder;

/** One .bsl file, parsed. It does not change, and knows no other file. */
public final class Script {
    private static final String MARK_OF_UTF_8 = "\u00EF\u00BB\u00BF";

    private final Path file;
    private final Source source;
    private final Charset charset;
    private final Findings findings = new Findings();
    private final Tree tree;
    private final boolean loads;

    private Script(Path file, String text, Charset charset, byte[] saved) {
        this.file = file;
        this.charset = charset;
        source = Source.ofText(file.toString(), text);
        tree = new Tree(source, charset, findings);
        loads = !findings.hasErrors();
        flawOf(saved)
                .ifPresent(flaw -> findings.report(
                                LoadRules.ENCODING,
                                Place.startOf(source),
                                "the file " + flaw + ", which the game cannot read")
                        .withFix("Run 'modwright fmt' on it, or save it as UTF-8 without a byte order mark"));
    }

    /** By the extension, in any letter case. */
    public static boolean isOne(Path file) {
        return FileNames.extension(file).equals("bsl");
    }

    public static Script read(Path file, byte[] bytes) {
        if (isWide(bytes)) {
            return new Script(
                    file,
                    TextDecoder.decode(file.toString(), bytes, new Findings()).text(),
                    UTF_8,
                    bytes);
        }
        int mark = startsWith(bytes, MARK_OF_UTF_8) ? MARK_OF_UTF_8.length() : 0;
        Charset charset = charsetOf(bytes);
        return new Script(file, new String(bytes, mark, bytes.length - mark, charset), charset, bytes);
    }

    /** The engine reads bytes, so in comments and strings any encoding will do. This is the likeliest that keeps every byte. */
    public static Charset charsetOf(byte[] bytes) {
        return Stream.of(UTF_8, Charset.forName("windows-1252"))
                .filter(charset -> Arrays.equals(new String(bytes, charset).getBytes(charset), bytes))
                .findFirst()
                .orElse(ISO_8859_1);
    }

    /** An editor hides the encoding, so that is judged by the bytes that were saved last. */
    public static Script edited(Path file, String text, byte[] saved) {
        return new Script(file, text, isWide(saved) ? UTF_8 : charsetOf(saved), saved);
    }

    private static Optional<String> flawOf(byte[] bytes) {
        if (startsWith(bytes, MARK_OF_UTF_8)) {
            return Optional.of("starts with a byte order mark");
        }
        return isWide(bytes) ? Optional.of("is in UTF-16") : Optional.empty();
    }

    private static boolean isWide(byte[] bytes) {
        return startsWith(bytes, "\u00FF\u00FE")
                || startsWith(bytes, "\u00FE\u00FF")
                || (bytes.length >= 2 && (bytes[0] == 0) != (bytes[1] == 0));
    }

    private static boolean startsWith(byte[] bytes, String mark) {
        return new String(bytes, 0, Math.min(bytes.length, mark.length()), ISO_8859_1).equals(mark);
    }

    public Path file() {
        return file;
    }

    public Source source() {
        return source;
    }

    public Tree tree() {
        return tree;
    }

    /** A new copy of what the text shows by itself. */
    public Findings findings() {
        return findings.copy();
    }

    /** Whether the text is free of errors, its encoding aside. */
    public boolean isLoadable() {
        return loads;
    }

    /** Nothing if the engine would not load the text. */
    public Optional<String> formatted() {
        return loads ? Optional.of(Layout.of(source.text(), tree)) : Optional.empty();
    }

    /** A text in this file's encoding, if the game reads that; else in UTF-8. */
    public byte[] encode(String text) {
        return text.getBytes(charset);
    }
}
