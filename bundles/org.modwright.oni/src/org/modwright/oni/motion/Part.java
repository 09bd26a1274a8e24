package org.modwright.oni.motion;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Place;
import org.modwright.oni.forms.PartInput;
import org.modwright.oni.forms.UnreadablePartException;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.StructLayout;

/** One part of a stored animation, and where it came from. */
@SuppressWarnings("ArrayRecordComponent") // Bulk data, which is never compared.
record Part(byte[] content, Place place, Origins origins) {
    static Part of(EObject owner, EStructuralFeature feature, Origins origins) {
        return new Part((byte[]) owner.eGet(feature), origins.placeOf(owner, feature, Origins.WHOLE), origins);
    }

    ByteBuffer bytes() {
        return ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN);
    }

    Place placeOf(int at, int size) {
        return PartInput.liesInSource(content, place, origins)
                ? new Place(place.source(), place.start() + at, place.start() + at + size)
                : place;
    }

    /** Notes where the items of a field lie: each of a size, and a stride after the last. */
    void holds(EObject owner, @Nullable EStructuralFeature feature, int first, int size, int stride) {
        origins.put(owner, feature, index -> placeOf(first + Math.max(index, 0) * stride, size));
    }

    <T extends EObject> List<T> rows(EClass type, Class<T> javaType) throws UnreadablePartException {
        return PartInput.of(content, place, origins)
                .structs(content.length / StructLayout.of(type).size(), type, javaType);
    }

    /** Gives a field of 16 bits that lies at an offset. */
    int shortFor(EObject owner, EStructuralFeature feature, int at) {
        holds(owner, feature, at, Short.BYTES, 0);
        return bytes().getShort(at);
    }
}
