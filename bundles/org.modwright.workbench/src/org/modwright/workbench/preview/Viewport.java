package org.modwright.workbench.preview;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.geometry.render.Batch;
import org.modwright.geometry.render.Camera;
import org.modwright.geometry.render.DisplayList;
import org.modwright.geometry.render.Layer;
import org.modwright.geometry.render.Picker;
import org.modwright.geometry.render.Shape;
import org.modwright.geometry.render.View;
import org.modwright.workbench.Background;

/** What the 3D view shows: a moment of a picture, from a camera, with one item selected and perhaps being moved. */
public final class Viewport {
    private static final int SELECTED = 0x7040A0FF;

    private final Surface surface;
    private final Set<Layer> layers;
    private DisplayList whole = DisplayList.EMPTY;
    private Camera camera = Camera.USUAL;
    private Map<Integer, Integer> findings = Map.of();
    private OptionalInt selected = OptionalInt.empty();
    private Optional<Matrix> displacement = Optional.empty();

    Viewport(Composite parent, Set<Layer> layers) {
        surface = Surface.in(parent);
        this.layers = layers;
    }

    public Surface surface() {
        return surface;
    }

    /** In the points that the mouse is measured in. */
    public View view() {
        Point size = surface.control().getSize();
        return new View(camera, Math.max(1, size.x), Math.max(1, size.y));
    }

    public DisplayList visible() {
        return whole.showing(layers);
    }

    public OptionalInt selected() {
        return selected;
    }

    /** With the layers that are hidden. It is the same object until the picture changes. */
    public DisplayList whole() {
        return whole;
    }

    void show(DisplayList moment) {
        whole = moment;
        redraw();
    }

    /** A new picture has the move in it, if it was made. */
    void replace(DisplayList moment, Map<Integer, Integer> tints) {
        findings = tints;
        displacement = Optional.empty();
        show(moment);
    }

    void select(OptionalInt item) {
        selected = item;
        redraw();
    }

    void displaceSelected(Optional<Matrix> by) {
        displacement = by;
        redraw();
    }

    void steer(UnaryOperator<Camera> change) {
        camera = change.apply(camera);
        redraw();
    }

    /** Fills the view with the selected item, if that is wanted and there is one; or else with everything. */
    void frame(boolean selection) {
        DisplayList subject = selection && selected.isPresent() ? whole.ofItem(selected.getAsInt()) : visible();
        View view = view();
        if (!subject.batches().isEmpty()) {
            Background.deliverQuietly(
                    CompletableFuture.supplyAsync(
                            () -> view.camera().framing(subject, view.width() / (double) view.height())),
                    surface.control(),
                    framed -> steer(old -> framed));
        }
    }

    CompletableFuture<Optional<Picker.Hit>> pick(int x, int y) {
        DisplayList list = visible();
        View view = view();
        return CompletableFuture.supplyAsync(() -> Picker.pick(list, view, x + 0.5, y + 0.5));
    }

    void redraw() {
        Map<Integer, Integer> tints = new HashMap<>(findings);
        selected.ifPresent(item -> tints.merge(item, SELECTED, (finding, selection) -> finding | 0x30000000));
        List<Batch> batches = visible().batches().stream()
                .map(batch -> displacement.isPresent() && selected.equals(OptionalInt.of(batch.item()))
                        ? new Batch(moved(batch.shape(), displacement.get()), batch.layer(), batch.item())
                        : batch)
                .toList();
        surface.show(new Surface.Shot(new DisplayList(batches), camera, tints));
    }

    private static Shape moved(Shape shape, Matrix by) {
        Shape.Builder copy = shape.kind() == Shape.Kind.LINES ? Shape.lines() : Shape.triangles(shape.paint());
        for (int i = 0; i < shape.cornerCount(); i++) {
            copy.add(
                    by.apply(Vector.at(shape.positions(), 3 * i)),
                    shape.uvs()[2 * i],
                    shape.uvs()[2 * i + 1],
                    shape.colours()[i]);
        }
        return copy.build();
    }
}
