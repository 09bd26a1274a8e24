package org.modwright.workbench.tests;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;

/** Works the widgets from the test's thread, in place of SWTBot, which is not on Maven Central. */
final class Ui {
    private static final long PATIENCE_NANOS = Long.getLong("modwright.patience", 60) * 1_000_000_000L;

    interface Action {
        void run() throws Exception;
    }

    private Ui() {}

    static <T> T get(Callable<T> question) {
        FutureTask<T> task = new FutureTask<>(question);
        display().syncExec(task);
        try {
            return task.get();
        } catch (ExecutionException | InterruptedException failure) {
            throw new AssertionError(failure);
        }
    }

    static void run(Action action) {
        get(() -> {
            action.run();
            return null;
        });
    }

    /** For an action that opens a dialog, and so does not return until that is answered. */
    static void start(Action action) {
        display().asyncExec(() -> run(action));
        run(() -> {});
    }

    static void await(String what, Callable<Boolean> condition) {
        find(what, () -> Optional.of(true).filter(yes -> get(condition)));
    }

    static <T> T find(String what, Callable<Optional<T>> search) {
        long deadline = System.nanoTime() + PATIENCE_NANOS;
        for (Optional<T> found = get(search); ; found = get(search)) {
            if (found.isPresent()) {
                return found.get();
            }
            if (System.nanoTime() > deadline) {
                throw new AssertionError("Timed out waiting for " + what + ". On the screen: " + get(Ui::everything));
            }
            LockSupport.parkNanos(20_000_000);
        }
    }

    static IWorkbenchPage page() {
        return PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
    }

    static void command(String id) {
        await(
                id + " to be enabled",
                () -> page().getWorkbenchWindow()
                        .getService(ICommandService.class)
                        .getCommand(id)
                        .isEnabled());
        start(() ->
                page().getWorkbenchWindow().getService(IHandlerService.class).executeCommand(id, null));
    }

    static Shell dialog(String title) {
        return find(
                "the dialog " + title,
                () -> visible(Shell.class)
                        .filter(shell -> shell.getText().equals(title))
                        .findFirst());
    }

    /** The field is the one that follows the label. */
    static void fill(Shell dialog, String label, String text) {
        run(() -> within(dialog, Control.class)
                .dropWhile(control -> !(control instanceof Label found
                        && found.getText().replace("&", "").startsWith(label)))
                .flatMap(control -> within(control, Text.class))
                .findFirst()
                .orElseThrow()
                .setText(text));
    }

    static void press(Shell dialog, String label) {
        Button button = find(
                "the button " + label,
                () -> within(dialog, Button.class)
                        .filter(found -> found.getText().replace("&", "").startsWith(label) && found.isEnabled())
                        .findFirst());
        start(() -> {
            if ((button.getStyle() & SWT.RADIO) != 0) {
                within(button.getParent(), Button.class).forEach(other -> other.setSelection(other == button));
            }
            button.notifyListeners(SWT.Selection, new Event());
        });
    }

    static void finish(Shell dialog, String label) {
        press(dialog, label);
        await("the dialog to close", dialog::isDisposed);
    }

    static void follow(String label) {
        Link link = find(
                "the link " + label,
                () -> visible(Link.class)
                        .filter(found -> found.getText().contains("<a>" + label))
                        .findFirst());
        start(() -> link.notifyListeners(SWT.Selection, new Event()));
    }

    /** The rows of the proposal popup, once it has one that starts so. */
    static List<String> proposals(String expected) {
        return find(
                "a proposal of " + expected,
                () -> popup().map(Ui::rowsOf).filter(rows -> rows.stream().anyMatch(row -> row.startsWith(expected))));
    }

    static void accept(String proposal) {
        List<String> rows = proposals(proposal);
        run(() -> {
            Table table = popup().orElseThrow();
            table.setSelection(
                    rows.stream().map(row -> row.startsWith(proposal)).toList().indexOf(true));
            table.notifyListeners(SWT.DefaultSelection, new Event());
        });
    }

    /** A row of any tree in view, whose cells joined by " | " start so. */
    static TreeItem row(String start) {
        return find(
                "the row " + start,
                () -> rows().filter(item -> textOf(item).startsWith(start)).findFirst());
    }

    static void select(TreeItem row) {
        send(row, SWT.Selection);
    }

    static void open(TreeItem row) {
        send(row, SWT.DefaultSelection);
    }

    static void expand(TreeItem row) {
        send(row, SWT.Expand);
        run(() -> row.setExpanded(true));
    }

    static void key(Control control, int code) {
        Event event = new Event();
        event.keyCode = code;
        event.character = code < 128 ? (char) code : 0;
        run(() -> control.notifyListeners(SWT.KeyDown, event));
    }

    static void awaitText(String part) {
        await("the text " + part, () -> everything().stream().anyMatch(text -> text.contains(part)));
    }

    static <T extends Control> Stream<T> visible(Class<T> type) {
        return Arrays.stream(display().getShells()).flatMap(shell -> within(shell, type));
    }

    static <T extends Control> Stream<T> within(Control control, Class<T> type) {
        return tree(control).filter(Control::isVisible).filter(type::isInstance).map(type::cast);
    }

    static Stream<TreeItem> rows() {
        return visible(Tree.class)
                .flatMap(tree -> Arrays.stream(tree.getItems()))
                .flatMap(Ui::shownBelow);
    }

    static String textOf(TreeItem item) {
        return IntStream.range(0, Math.max(1, item.getParent().getColumnCount()))
                .mapToObj(item::getText)
                .collect(Collectors.joining(" | "));
    }

    private static void send(TreeItem row, int type) {
        run(() -> {
            Event event = new Event();
            event.item = row;
            row.getParent().setFocus();
            row.getParent().setSelection(row);
            row.getParent().notifyListeners(type, event);
        });
    }

    private static List<String> everything() {
        return Stream.of(
                        visible(Shell.class).map(Shell::getText),
                        visible(Label.class).map(Label::getText),
                        visible(CLabel.class).map(CLabel::getText),
                        visible(Link.class).map(Link::getText),
                        visible(Text.class).map(Text::getText),
                        visible(StyledText.class).map(StyledText::getText),
                        rows().map(Ui::textOf),
                        popup().stream().flatMap(table -> rowsOf(table).stream()))
                .flatMap(texts -> texts)
                .filter(text -> text != null && !text.isEmpty())
                .toList();
    }

    private static Optional<Table> popup() {
        return visible(Table.class)
                .filter(table -> table.getShell().getText().isEmpty())
                .findFirst();
    }

    private static List<String> rowsOf(Table table) {
        return Arrays.stream(table.getItems()).map(TableItem::getText).toList();
    }

    private static Stream<TreeItem> shownBelow(TreeItem item) {
        return Stream.concat(
                Stream.of(item),
                item.getExpanded() ? Arrays.stream(item.getItems()).flatMap(Ui::shownBelow) : Stream.empty());
    }

    private static Stream<Control> tree(Control control) {
        Control[] children = control instanceof Composite parent ? parent.getChildren() : new Control[0];
        return Stream.concat(Stream.of(control), Arrays.stream(children).flatMap(Ui::tree));
    }

    private static Display display() {
        return PlatformUI.getWorkbench().getDisplay();
    }
}
