package org.modwright.workbench.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.QualifiedName;
import org.eclipse.core.runtime.content.IContentDescription;
import org.eclipse.core.runtime.content.ITextContentDescriber;
import org.jspecify.annotations.Nullable;
import org.modwright.bsl.Script;
import org.modwright.core.text.TextDecoder;

/** Opens a text in the encoding that the checks read it in. */
public class SavedEncoding implements ITextContentDescriber {
    /** In bytes: enough for a byte order mark or an XML declaration. */
    static final int START = 256;

    /** For scripts and Mod_Info.cfg, so that an old one with accents can be saved unharmed. */
    public static final class OrLatin1 extends SavedEncoding {
        @Override
        Charset charsetOf(byte[] start, InputStream rest) throws IOException {
            Charset evident = super.charsetOf(start, rest);
            if (!evident.equals(UTF_8)) {
                return evident;
            }
            return Script.charsetOf(new SequenceInputStream(new ByteArrayInputStream(start), rest).readAllBytes());
        }
    }

    static Optional<byte[]> byteOrderMarkOf(byte[] start) {
        return Stream.of(
                        IContentDescription.BOM_UTF_8,
                        IContentDescription.BOM_UTF_16LE,
                        IContentDescription.BOM_UTF_16BE)
                .filter(mark -> Arrays.equals(mark, Arrays.copyOf(start, mark.length)))
                .findFirst();
    }

    Charset charsetOf(byte[] start, InputStream rest) throws IOException {
        return TextDecoder.charsetOf(start);
    }

    @Override
    public int describe(InputStream contents, @Nullable IContentDescription description) throws IOException {
        if (description != null) {
            byte[] start = contents.readNBytes(START);
            Optional<byte[]> mark = byteOrderMarkOf(start);
            if (mark.isPresent()) {
                description.setProperty(IContentDescription.BYTE_ORDER_MARK, mark.get());
            } else if (description.isRequested(IContentDescription.CHARSET)) {
                description.setProperty(
                        IContentDescription.CHARSET, charsetOf(start, contents).name());
            }
        }
        return VALID;
    }

    @Override
    public int describe(Reader contents, @Nullable IContentDescription description) {
        return VALID;
    }

    @Override
    public QualifiedName[] getSupportedOptions() {
        return new QualifiedName[] {IContentDescription.BYTE_ORDER_MARK, IContentDescription.CHARSET};
    }
}
