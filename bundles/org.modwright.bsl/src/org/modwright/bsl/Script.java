package org.modwright.bsl;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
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
        tree = new Tree(source, findings);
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
        return flawOf(bytes).isPresent()
                ? new Script(
                        file,
                        TextDecoder.decode(file.toString(), bytes, new Findings())
                                .text(),
                        UTF_8,
                        bytes)
                : new Script(file, new String(bytes, charsetOf(bytes)), charsetOf(bytes), bytes);
    }

    /** The engine reads bytes, so in comments and strings any encoding will do. Latin-1 keeps every byte as it is. */
    public static Charset charsetOf(byte[] bytes) {
        return Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes) ? UTF_8 : ISO_8859_1;
    }

    /** An editor hides the encoding, so that is judged by the bytes that were saved last. */
    public static Script edited(Path file, String text, byte[] saved) {
        return new Script(file, text, UTF_8, saved);
    }

    private static Optional<String> flawOf(byte[] bytes) {
        String head = new String(bytes, 0, Math.min(bytes.length, 3), ISO_8859_1);
        if (head.equals("\u00EF\u00BB\u00BF")) {
            return Optional.of("starts with a byte order mark");
        }
        boolean isWide = head.startsWith("\u00FF\u00FE")
                || head.startsWith("\u00FE\u00FF")
                || (bytes.length >= 2 && (bytes[0] == 0) != (bytes[1] == 0));
        return isWide ? Optional.of("is in UTF-16") : Optional.empty();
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
