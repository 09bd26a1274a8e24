package org.modwright.schema.inspect;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Place;
import org.modwright.schema.check.Origins;

/** A part of a binary file. Children are made when they are first asked for, by any thread. */
public abstract sealed class Node permits StructNode, ListNode, ValueNode {
    private final @Nullable Node parent;
    private final String label;
    final Origins origins;
    private @Nullable List<Node> children;

    Node(@Nullable Node parent, String label, Origins origins) {
        this.parent = parent;
        this.label = label;
        this.origins = origins;
    }

    public @Nullable Node parent() {
        return parent;
    }

    public String label() {
        return label;
    }

    /** Empty if the part has no bytes of its own. */
    public abstract Place place();

    public abstract String typeName();

    public abstract String help();

    /** What a struct or a list holds, in a few words. */
    public abstract String summary();

    public abstract boolean hasChildren();

    abstract List<Node> makeChildren();

    /** Whether all its parts lie in its own place; in a sectioned file, some lie elsewhere. */
    abstract boolean isContiguous();

    public synchronized List<Node> children() {
        if (children == null) {
            children = List.copyOf(makeChildren());
        }
        return children;
    }

    /** The smallest part, at or below this one, that holds a stretch of bytes. */
    public Optional<Node> find(int start, int end) {
        boolean holds = holds(start, end);
        if (!holds && isContiguous()) {
            return Optional.empty();
        }
        return children().stream()
                .flatMap(child -> child.find(start, end).stream())
                .min(Comparator.comparingInt(
                        found -> found.place().end() - found.place().start()))
                .or(() -> Optional.of(this).filter(self -> holds));
    }

    boolean holds(int start, int end) {
        return covers(place(), start, end);
    }

    static boolean covers(Place place, int start, int end) {
        return place.start() <= start && start < place.end() && end <= place.end();
    }

    /** From the first child that has bytes to the last. */
    Place spanOfChildren() {
        List<Place> places = children().stream()
                .map(Node::place)
                .filter(place -> place.end() > place.start())
                .toList();
        return new Place(
                origins.source(),
                places.stream().mapToInt(Place::start).min().orElse(0),
                places.stream().mapToInt(Place::end).max().orElse(0));
    }

    /** The node that stands where this one does, in another reading of the file. */
    public Optional<Node> counterpartIn(List<? extends Node> roots) {
        Stream<? extends Node> candidates = parent == null
                ? roots.stream()
                : parent.counterpartIn(roots).stream().flatMap(other -> other.children().stream());
        return candidates
                .filter(other -> other.label().equals(label))
                .findFirst()
                .map(Node.class::cast);
    }
}
