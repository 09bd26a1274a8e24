package org.modwright.workbench.preview;

import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Scale;
import org.modwright.workbench.Background;

/** A slider over the frames of an animation, with a button that plays it in real time. It hides if there is one frame. */
final class Playback {
    private static final int TICK_MILLIS = 16;

    private final Composite bar;
    private final Button play;
    private final Scale slider;
    private final Label counter;
    private final IntFunction<CompletableFuture<?>> shower;
    private final Runnable tick = this::tick;
    private int frameCount = 1;
    private int framesPerSecond = 1;
    private long startedAt;

    /** The next frame is not asked for until the last has been shown. */
    Playback(Composite parent, IntFunction<CompletableFuture<?>> shower) {
        this.shower = shower;
        bar = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).margins(4, 0).applyTo(bar);
        GridDataFactory.fillDefaults().applyTo(bar);
        play = WidgetFactory.button(SWT.TOGGLE)
                .text("Play")
                .onSelect(event -> restart())
                .create(bar);
        slider = new Scale(bar, SWT.HORIZONTAL);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .applyTo(slider);
        counter = new Label(bar, SWT.RIGHT);
        GridDataFactory.swtDefaults().hint(80, SWT.DEFAULT).applyTo(counter);
        slider.addListener(SWT.Selection, event -> restart());
        setLength(1, 1);
    }

    int frame() {
        return frameCount > 1 ? slider.getSelection() : 0;
    }

    void setLength(int frames, int perSecond) {
        frameCount = frames;
        framesPerSecond = perSecond;
        slider.setMaximum(Math.max(1, frames - 1));
        count();
        if (((GridData) bar.getLayoutData()).exclude != (frames == 1)) {
            ((GridData) bar.getLayoutData()).exclude = frames == 1;
            bar.setVisible(frames > 1);
            bar.getParent().layout();
            play.setSelection(false);
        }
    }

    private void restart() {
        startedAt = System.nanoTime() - frame() * 1_000_000_000L / framesPerSecond;
        showFrame();
    }

    private void tick() {
        if (!bar.isDisposed() && play.getSelection()) {
            play.setSelection(bar.isVisible());
            slider.setSelection((int) ((System.nanoTime() - startedAt) / 1e9 * framesPerSecond % frameCount));
            showFrame();
        }
    }

    private void showFrame() {
        count();
        Background.deliverQuietly(
                shower.apply(frame()), bar, shown -> bar.getDisplay().timerExec(TICK_MILLIS, tick));
    }

    private void count() {
        counter.setText(frame() + " of " + frameCount);
    }
}
