package org.modwright.workbench;

import java.io.IOException;
import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.IConsole;
import org.eclipse.ui.console.IConsoleManager;
import org.eclipse.ui.console.MessageConsole;
import org.eclipse.ui.console.MessageConsoleStream;

/** The pages of the Console view. */
public final class Consoles {
    private Consoles() {}

    /** From any thread. What is urgent brings the page to the front. */
    public static void print(String page, String text, boolean isUrgent) {
        try (MessageConsoleStream stream = named(page).newMessageStream()) {
            stream.setActivateOnWrite(isUrgent);
            stream.println(text);
        } catch (IOException closed) {
            Failures.log(closed);
        }
    }

    private static synchronized MessageConsole named(String page) {
        IConsoleManager consoles = ConsolePlugin.getDefault().getConsoleManager();
        for (IConsole console : consoles.getConsoles()) {
            if (console instanceof MessageConsole ours && ours.getName().equals(page)) {
                return ours;
            }
        }
        MessageConsole console = new MessageConsole(page, null);
        console.setWaterMarks(200_000, 400_000);
        consoles.addConsoles(new IConsole[] {console});
        return console;
    }
}
