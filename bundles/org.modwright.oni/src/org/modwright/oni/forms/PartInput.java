package org.modwright.oni.forms;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;
import org.modwright.schema.binary.StructReader;
import org.modwright.schema.binary.UnknownVariantException;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.StructLayout;

/** Reads one part from front to back. Nothing is allocated for a count before its bytes are known to be there. */
public final class PartInput {
    private final ByteBuffer bytes;
    private final int base;
    private final Origins origins;
    private final StructReader structs;

    /** The base is where the part starts in the source that the origins are of. */
    public PartInput(byte[] part, int base, Origins origins) {
        bytes = ByteBuffer.wrap(part).order(ByteOrder.LITTLE_ENDIAN);
        this.base = base;
        this.origins = origins;
        structs = new StructReader(part, base, origins, id -> Link.NONE);
    }

    /** The place is that of the field with the part, which is the part's own only if that lies in the same binary. */
    public static PartInput of(byte[] part, Place place, Origins origins) {
        return liesInSource(part, place, origins) ? new PartInput(part, place.start(), origins) : unplaced(part);
    }

    public static boolean liesInSource(byte[] part, Place place, Origins origins) {
        return !place.source().isText()
                && place.source().equals(origins.source())
                && place.end() - place.start() == part.length
                && part.length > Integer.BYTES;
    }

    /** For bytes that do not lie in the source as they are. */
    static PartInput unplaced(byte[] part) {
        return new PartInput(part, 0, new Origins(Source.ofBinary("")));
    }

    public int position() {
        return bytes.position();
    }

    public int remaining() {
        return bytes.remaining();
    }

    /** Lets nothing be read beyond an offset, until this is called again. Gives the end that held before. */
    int endAt(int end) {
        int before = bytes.limit();
        bytes.limit(end);
        return before;
    }

    public void need(long size, String subject) throws UnreadablePartException {
        if (size > remaining()) {
            throw damaged(position(), subject + " needs " + size + " bytes, but " + remaining() + " remain");
        }
    }

    /** A number among the bytes that have been read already. */
    public long numberAt(DiskType type, int at) {
        return type.valueOf(type.readInteger(bytes, at));
    }

    public long number(DiskType type, String subject) throws UnreadablePartException {
        return numberAt(type, skip(type.size(), subject));
    }

    /** Gives the offset of what it has passed. */
    public int skip(long size, String subject) throws UnreadablePartException {
        need(size, subject);
        int start = position();
        bytes.position(start + (int) size);
        return start;
    }

    public byte[] bytes(int size, String subject) throws UnreadablePartException {
        return Arrays.copyOfRange(bytes.array(), skip(size, subject), position());
    }

    byte[] peekRest() {
        return Arrays.copyOfRange(bytes.array(), position(), bytes.limit());
    }

    public byte[] rest() {
        byte[] rest = peekRest();
        bytes.position(bytes.limit());
        return rest;
    }

    /** Reads a value that has no fixed offset in its owner. */
    public void field(EObject owner, EStructuralFeature feature) throws UnreadablePartException {
        FieldLayout field = StructLayout.of(owner).field(feature);
        int at = skip(field.valueSize(), field.name());
        field.set(owner, List.of(field.type().read(bytes, at)));
        liesAt(owner, feature, at, field.valueSize());
    }

    /** Without a feature, it is the place of the object as a whole. */
    void liesAt(EObject owner, @Nullable EStructuralFeature feature, int at, int size) {
        origins.put(owner, feature, index -> new Place(origins.source(), base + at, base + at + size));
    }

    /** A struct of a class, or of whichever of its variants the bytes say. */
    public <T extends EObject> T struct(EClass type, Class<T> javaType) throws UnreadablePartException {
        StructLayout declared = StructLayout.of(type);
        int start = position();
        try {
            need(Math.max(declared.size(), declared.variants().codeEnd()), declared.name());
            StructLayout layout = structs.variantAt(declared, start);
            need(layout.size(), layout.name());
            skip(structs.sizeAt(layout, start), layout.name());
            return javaType.cast(structs.read(layout, start));
        } catch (UnknownVariantException e) {
            throw damaged(e.offset(), String.valueOf(e.getMessage()));
        }
    }

    public <T extends EObject> List<T> structs(long count, EClass type, Class<T> javaType)
            throws UnreadablePartException {
        StructLayout layout = StructLayout.of(type);
        need(count * Math.max(layout.size(), layout.variants().codeEnd()), "a list of " + count + " " + layout.name());
        List<T> list = new ArrayList<>();
        for (long i = 0; i < count; i++) {
            list.add(struct(type, javaType));
        }
        return list;
    }

    public static UnreadablePartException damaged(int at, String reason) {
        return new UnreadablePartException(at, true, reason);
    }

    /** For what the game may well read, but the model cannot hold. */
    public static UnreadablePartException unusual(int at, String reason) {
        return new UnreadablePartException(at, false, reason);
    }
}
