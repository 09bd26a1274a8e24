package org.modwright.workbench.preview;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.geometry.render.Drag;
import org.modwright.geometry.render.Picker;
import org.modwright.geometry.render.Ray;
import org.modwright.project.picture.Item;
import org.modwright.workbench.Background;

/** What the mouse and the keys do in the 3D view. Only the selected item can be dragged, so orbiting moves nothing. */
final class Steering {
    /** Is asked about the items, and told what is done to them. */
    interface Subject {
        Optional<Item> movable(int item);

        void clicked(OptionalInt item);

        void moved(Item item, Vector by, double degrees);
    }

    private static final int SLACK = 3;
    private static final double DEGREES_PER_POINT = 0.4;
    private static final double ZOOM_PER_NOTCH = 0.85;
    private static final double STEP = 0.1;
    private static final double TURN_STEP = 5;
    private static final double FLIGHT = 0.04;
    private static final String FLYING_KEYS = "adqesw";
    private static final CompletableFuture<Optional<Picker.Hit>> NO_HIT =
            CompletableFuture.completedFuture(Optional.empty());

    private final Viewport viewport;
    private final Subject subject;
    private Optional<Point> pressed = Optional.empty();
    private Point last = new Point(0, 0);

    /** In a large level, the mouse may move or be let go before this is known. */
    private CompletableFuture<Optional<Picker.Hit>> hit = NO_HIT;

    private Optional<Item> held = Optional.empty();
    private int button;
    private boolean isDragging;
    private Vector by = Vector.ZERO;
    private double degrees;

    Steering(Viewport viewport, Subject subject) {
        this.viewport = viewport;
        this.subject = subject;
    }

    void attach() {
        Control control = viewport.surface().control();
        control.addListener(SWT.MouseDown, this::press);
        control.addListener(SWT.MouseMove, this::drag);
        control.addListener(SWT.MouseUp, event -> release());
        control.addListener(
                SWT.MouseVerticalWheel,
                event ->
                        viewport.steer(camera -> camera.zoomed(Math.pow(ZOOM_PER_NOTCH, Integer.signum(event.count)))));
        control.addListener(SWT.KeyDown, this::key);
    }

    private void press(Event event) {
        viewport.surface().control().setFocus();
        last = new Point(event.x, event.y);
        pressed = Optional.of(last);
        button = event.button;
        isDragging = false;
        by = Vector.ZERO;
        degrees = 0;
        held = Optional.empty();
        hit = button == 1 ? viewport.pick(event.x, event.y) : NO_HIT;
        Background.await(hit);
    }

    private void drag(Event event) {
        if (pressed.isEmpty()
                || !hit.isDone()
                || (!isDragging && Math.hypot(event.x - last.x, event.y - last.y) <= SLACK)) {
            return;
        }
        if (!isDragging) {
            isDragging = true;
            held = hit.join()
                    .filter(found -> viewport.selected().equals(OptionalInt.of(found.item())))
                    .flatMap(found -> subject.movable(found.item()));
        }
        double across = event.x - last.x;
        double down = event.y - last.y;
        last = new Point(event.x, event.y);
        if (held.isPresent()) {
            move(held.get(), event);
        } else if (button == 2 || (event.stateMask & SWT.SHIFT) != 0) {
            int height = viewport.view().height();
            viewport.steer(camera -> camera.panned(across / height, down / height));
        } else if (button == 1) {
            viewport.steer(camera -> camera.orbited(-across * DEGREES_PER_POINT, down * DEGREES_PER_POINT));
        } else {
            viewport.steer(camera -> camera.turned(-across * DEGREES_PER_POINT / 2, down * DEGREES_PER_POINT / 2));
        }
    }

    private void move(Item item, Event event) {
        Drag drag = new Drag(hit.join().orElseThrow().point(), item.position());
        Ray mouse = viewport.view().rayAt(event.x + 0.5, event.y + 0.5);
        if ((event.stateMask & SWT.MOD1) != 0) {
            by = Vector.ZERO;
            degrees = Drag.snapped(event.x - pressed.orElseThrow().x, TURN_STEP);
        } else {
            degrees = 0;
            Optional<Vector> goal =
                    (event.stateMask & SWT.SHIFT) != 0 ? drag.along(mouse, Vector.Y) : drag.inPlane(mouse, Vector.Y);
            by = goal.map(point -> point.minus(item.position()))
                    .map(way -> new Vector(
                            Drag.snapped(way.x(), STEP), Drag.snapped(way.y(), STEP), Drag.snapped(way.z(), STEP)))
                    .orElse(by);
        }
        viewport.displaceSelected(Optional.of(Matrix.translation(item.position().times(-1))
                .then(Matrix.of(
                        1, Rotation.about(Vector.Y, degrees), item.position().plus(by)))));
    }

    private void release() {
        if (pressed.isEmpty()) {
            return;
        }
        pressed = Optional.empty();
        if (button == 1 && !isDragging) {
            subject.clicked(
                    Background.await(hit).stream().mapToInt(Picker.Hit::item).findFirst());
        } else if (held.isPresent() && (by.length() > 0 || degrees != 0)) {
            subject.moved(held.get(), by, degrees);
        }
    }

    private void key(Event event) {
        int flying = (event.stateMask & (SWT.MOD1 | SWT.ALT)) == 0 ? FLYING_KEYS.indexOf(event.keyCode) : -1;
        if (flying >= 0) {
            double[] way = new double[3];
            way[flying / 2] = (flying % 2 == 0 ? -FLIGHT : FLIGHT)
                    * viewport.view().camera().distance();
            viewport.steer(camera -> camera.flown(way[0], way[1], way[2]));
        } else if (event.keyCode == 'f' || event.keyCode == SWT.HOME) {
            viewport.frame(event.keyCode == 'f');
        } else if (event.keyCode == SWT.ESC && pressed.isPresent()) {
            pressed = Optional.empty();
            viewport.displaceSelected(Optional.empty());
        }
    }
}
