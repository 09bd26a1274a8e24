package org.modwright.workbench.views;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.IWorkbenchPartReference;
import org.modwright.ide.ModwrightServer;
import org.modwright.workbench.Background;
import org.modwright.workbench.Resources;
import org.modwright.workbench.language.Server;

/** Asks the server about the active editor's file after each check and each change of editor, while a view can be seen. */
final class ActiveFileQuery<T> implements IPartListener2 {
    private static final int PAUSE_MILLIS = 400;

    private final IWorkbenchPart view;
    private final IWorkbenchPage page;
    private final Control control;
    private final BiFunction<ModwrightServer, Path, CompletableFuture<List<T>>> question;
    private final Consumer<List<T>> receiver;
    private final Runnable ask = this::ask;

    /** The receiver runs on the UI thread, and gets an empty list if no file is active. */
    ActiveFileQuery(
            IWorkbenchPart view,
            Control control,
            BiFunction<ModwrightServer, Path, CompletableFuture<List<T>>> question,
            Consumer<List<T>> receiver) {
        this.view = view;
        this.control = control;
        this.question = question;
        this.receiver = receiver;
        page = view.getSite().getPage();
    }

    /** It ends when the control is disposed of. */
    void start() {
        page.addPartListener(this);
        control.addDisposeListener(event -> page.removePartListener(this));
        Server.get().afterEachCheck(control, () -> control.getDisplay().timerExec(PAUSE_MILLIS, ask));
        Background.onUi(ask);
    }

    @Override
    public void partVisible(IWorkbenchPartReference part) {
        Background.onUi(ask);
    }

    @Override
    public void partActivated(IWorkbenchPartReference part) {
        Background.onUi(ask);
    }

    @Override
    public void partClosed(IWorkbenchPartReference part) {
        Background.onUi(ask);
    }

    private void ask() {
        if (control.isDisposed() || !page.isPartVisible(view)) {
            return;
        }
        Optional<Path> file = Resources.activeFileIn(page);
        if (file.isEmpty()) {
            receiver.accept(List.of());
            return;
        }
        Background.deliverQuietly(Server.get().ask(server -> question.apply(server, file.get())), control, answer -> {
            if (file.equals(Resources.activeFileIn(page))) {
                receiver.accept(answer);
            }
        });
    }
}
