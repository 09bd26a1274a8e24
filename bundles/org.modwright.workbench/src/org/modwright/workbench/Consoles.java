package org.modwright.workbench;

import java.io.IOException;
import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.IConsole;
import org.eclipse.ui.console.IConsoleManager;
import org.eclipse.ui.console.MessageConsole;
import org.eclipse.ui.console.MessageConsoleStream;

/** The one page of the Console view, on which building, playing and exporting report in turn. */
public final class Consoles {
    private static final String PAGE = "Build";

    private Consoles() {}

    /** From any thread. What is urgent brings the page to the front. */
    public static void print(String text, boolean isUrgent) {
        try (MessageConsoleStream stream = page().newMessageStream()) {
            stream.setActivateOnWrite(isUrgent);
            stream.println(text);
        } catch (IOException closed) {
            Failures.log(closed);
        }
    }

    private static synchronized MessageConsole page() {
        IConsoleManager consoles = ConsolePlugin.getDefault().getConsoleManager();
        for (IConsole console : consoles.getConsoles()) {
            if (console instanceof MessageConsole ours && ours.getName().equals(PAGE)) {
                return ours;
            }
        }
        MessageConsole console = new MessageConsole(PAGE, null);
        console.setWaterMarks(200_000, 400_000);
        consoles.addConsoles(new IConsole[] {console});
        return console;
    }
}
