package org.modwright.workbench.editor;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import org.eclipse.core.runtime.QualifiedName;
import org.eclipse.core.runtime.content.IContentDescriber;
import org.eclipse.core.runtime.content.IContentDescription;
import org.jspecify.annotations.Nullable;
import org.modwright.bsl.Script;

/** Opens a script in the encoding that the checks read it in, so that an old one with accents can be saved unharmed. */
public final class ScriptEncoding implements IContentDescriber {
    @Override
    public int describe(InputStream contents, @Nullable IContentDescription description) throws IOException {
        if (description != null) {
            byte[] bytes = contents.readAllBytes();
            for (byte[] mark : List.of(
                    IContentDescription.BOM_UTF_8,
                    IContentDescription.BOM_UTF_16LE,
                    IContentDescription.BOM_UTF_16BE)) {
                if (Arrays.equals(mark, Arrays.copyOf(bytes, mark.length))) {
                    description.setProperty(IContentDescription.BYTE_ORDER_MARK, mark);
                    return INDETERMINATE;
                }
            }
            description.setProperty(
                    IContentDescription.CHARSET, Script.charsetOf(bytes).name());
        }
        return INDETERMINATE;
    }

    @Override
    public QualifiedName[] getSupportedOptions() {
        return new QualifiedName[] {IContentDescription.BYTE_ORDER_MARK, IContentDescription.CHARSET};
    }
}
