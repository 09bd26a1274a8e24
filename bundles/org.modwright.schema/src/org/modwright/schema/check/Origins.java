package org.modwright.schema.check;

import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.layout.StructLayout;

/** Where in its source each part of a file model came from. A part that was derived has the place of its owner. */
public final class Origins {
    /** The index that means a field as a whole. */
    public static final int WHOLE = -1;

    /** What is known of one object, the latest first. No feature means the object itself. */
    private record Stated(
            @Nullable EStructuralFeature feature,
            IntFunction<Place> place,
            @Nullable Stated earlier) {}

    private final Source source;
    private final IdentityHashMap<EObject, Stated> places = new IdentityHashMap<>();
    private final IdentityHashMap<EObject, Integer> offsets = new IdentityHashMap<>();

    public Origins(Source source) {
        this.source = source;
    }

    public Source source() {
        return source;
    }

    /** For an object of a binary, whose fields lie where its layout says. */
    public void startsAt(EObject object, int offset) {
        offsets.put(object, offset);
    }

    /** The origins of a row of a packed list, which is a copy that these do not know. */
    public Origins ofRow(Slot slot, EObject row) {
        Origins own = new Origins(source);
        own.placeWhole(
                row, placeOf(slot.owner(), slot.field().feature(), slot.index()).start());
        return own;
    }

    private void placeWhole(EObject object, int offset) {
        startsAt(object, offset);
        StructLayout layout = StructLayout.of(object);
        for (FieldLayout field : layout.fields()) {
            for (int i = 0; field.type() == DiskType.STRUCT && i < field.length(object); i++) {
                placeWhole((EObject) field.item(object, i), offset + layout.offsetOf(field, i));
            }
        }
    }

    /** The function is given the index of an item or {@link #WHOLE}, and only when there is something to report. */
    public void put(EObject owner, @Nullable EStructuralFeature feature, IntFunction<Place> place) {
        places.put(owner, new Stated(feature, place, places.get(owner)));
    }

    private @Nullable IntFunction<Place> stated(EObject owner, @Nullable EStructuralFeature feature) {
        for (Stated stated = places.get(owner); stated != null; stated = stated.earlier) {
            if (Objects.equals(stated.feature, feature)) {
                return stated.place;
            }
        }
        return null;
    }

    /** Whether the source says what the field holds, rather than leaving it to be derived. */
    public boolean isStated(EObject owner, EStructuralFeature feature) {
        return stated(owner, feature) != null;
    }

    /** Whether an object's fields lie in a binary just where its layout says. */
    public boolean isLaidOut(EObject object) {
        return offsets.containsKey(object);
    }

    public Place placeOf(EObject object) {
        IntFunction<Place> place = stated(object, null);
        if (place != null) {
            return place.apply(WHOLE);
        }
        Integer offset = offsets.get(object);
        if (offset != null) {
            return new Place(source, offset, offset + StructLayout.of(object).size());
        }
        return object.eContainer() == null
                ? Place.startOf(source)
                : placeOf(object.eContainer(), object.eContainingFeature(), WHOLE);
    }

    public Place placeOf(EObject owner, EStructuralFeature feature, int index) {
        IntFunction<Place> place = stated(owner, feature);
        if (place != null) {
            return place.apply(index);
        }
        Integer offset = offsets.get(owner);
        if (offset == null) {
            return placeOf(owner);
        }
        StructLayout layout = StructLayout.of(owner);
        FieldLayout field = layout.field(feature);
        if (!field.isPlaced()) {
            return placeOf(owner);
        }
        if (index == WHOLE) {
            return new Place(source, offset + field.offset(), offset + field.offset() + field.fixedSize());
        }
        int start = offset + layout.offsetOf(field, index);
        return new Place(source, start, start + field.valueSize());
    }

    /** Gives copies the places that their originals have in a text, which may be another file. */
    public void adopt(Origins other, Map<EObject, EObject> copies) {
        copies.forEach((original, copy) -> {
            for (Stated stated = other.places.get(original); stated != null; stated = stated.earlier) {
                put(copy, stated.feature, Objects.requireNonNull(other.stated(original, stated.feature)));
            }
        });
    }
}
