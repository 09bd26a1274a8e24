package org.modwright.schema.xml;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.eclipse.emf.ecore.EObject;
import org.modwright.core.finding.Place;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.PlainBytes;

/** The items of a list as they are read, and their places. A level has millions, so neither is kept as objects if it need not be. */
final class ListItems {
    private final FieldLayout field;
    private final boolean areBytes;
    private final List<Object> objects = new ArrayList<>();
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream(0);
    private int[] startsAndEnds = new int[8];
    private int size;

    ListItems(FieldLayout field) {
        this.field = field;
        areBytes = field.isPacked() || field.kind() == DiskType.Kind.FLOATS;
    }

    int size() {
        return size;
    }

    void add(Object item, Place place) {
        if (areBytes) {
            bytes.writeBytes(PlainBytes.ofItem(field, item));
        } else {
            objects.add(item);
        }
        if (2 * size == startsAndEnds.length) {
            startsAndEnds = Arrays.copyOf(startsAndEnds, 4 * size);
        }
        startsAndEnds[2 * size] = place.start();
        startsAndEnds[2 * size + 1] = place.end();
        size++;
    }

    void putInto(EObject owner) {
        if (areBytes) {
            PlainBytes.adopt(owner, field, bytes.toByteArray());
        } else {
            field.set(owner, objects);
        }
    }

    /** As an origin, which does not hold on to the items. */
    IntFunction<Place> places(Place whole) {
        int[] bounds = startsAndEnds;
        return index -> index < 0 ? whole : new Place(whole.source(), bounds[2 * index], bounds[2 * index + 1]);
    }
}
