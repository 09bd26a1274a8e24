package org.modwright.workbench.editor;

import java.util.regex.Pattern;
import org.eclipse.jface.text.DocumentCommand;
import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.TextUtilities;
import org.modwright.workbench.language.Ranges;

/** Indents the line after an opening brace or tag, and takes a closing brace back. */
public class Indentation implements IAutoEditStrategy {

    private static final Pattern OPENS = Pattern.compile("([{\\[]|<\\w+(\\s[^<>]*)?(?<!/)>)\\s*$");
    private static final Pattern CLOSES = Pattern.compile("^([}\\]]|</)");

    /** For scripts. */
    public static final class WithTabs extends Indentation {
        public WithTabs() {
            super("\t");
        }
    }

    private final String step;

    public Indentation() {
        this("  ");
    }

    private Indentation(String step) {
        this.step = step;
    }

    @Override
    public void customizeDocumentCommand(IDocument document, DocumentCommand command) {
        int lineStart =
                command.offset - Ranges.positionOf(document, command.offset).getCharacter();
        String before = Ranges.textOf(document, new Region(lineStart, command.offset - lineStart));
        if (TextUtilities.equals(document.getLegalLineDelimiters(), command.text) >= 0) {
            String newLine = command.text
                    + before.substring(
                            0, before.length() - before.stripLeading().length());
            command.text = newLine;
            if (OPENS.matcher(before).find()) {
                command.text += step;
                int end = command.offset + command.length;
                if (CLOSES.matcher(Ranges.textOf(document, new Region(end, Math.min(2, document.getLength() - end))))
                        .find()) {
                    command.caretOffset = command.offset + command.text.length();
                    command.shiftsCaret = false;
                    command.text += newLine;
                }
            }
        } else if (command.text.equals("}") && before.isBlank() && before.endsWith(step)) {
            command.offset -= step.length();
            command.length += step.length();
        }
    }
}
