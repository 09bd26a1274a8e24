package org.modwright.oni.forms;

import static org.modwright.oni.model.ai.AiPackage.Literals.DIALOG_LINE;
import static org.modwright.oni.model.ai.AiPackage.Literals.NEUTRAL_DATA;
import static org.modwright.oni.model.ai.AiPackage.Literals.NEUTRAL_DATA__NEUTRAL_ID;
import static org.modwright.oni.model.form.FormPackage.Literals.OBJECT_DATA__TRAILING_BYTES;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.OBJECT_COLLECTION;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.OBJECT_EVENT;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.PLACED_OBJECT;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.SOUND_DATA__PITCH;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.SOUND_DATA__VOLUME;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.SOUND_SHAPE;

import java.util.Arrays;
import org.eclipse.emf.ecore.EClass;
import org.modwright.oni.model.ai.DialogLine;
import org.modwright.oni.model.ai.NeutralData;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.form.ObjectData;
import org.modwright.oni.model.melee.MeleeData;
import org.modwright.oni.model.patrol.PatrolPathData;
import org.modwright.oni.model.placed.ObjectCollection;
import org.modwright.oni.model.placed.ObjectEvent;
import org.modwright.oni.model.placed.PlacedObject;
import org.modwright.oni.model.placed.SoundData;
import org.modwright.oni.model.placed.SoundShape;
import org.modwright.oni.model.placed.SoundSphere;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlElement;
import org.modwright.schema.xml.XmlModelReader;

/** OBJC: records that each start with their length, and a length of 0 at the end. */
final class CollectionForm extends DataForm<ObjectCollection> {
    private static final int VERSION = 39;
    private static final int DATA_AT = 36;

    /** Bungie's records of a sphere are as long as those of a box. */
    private static final int SPHERE_SPARE = 16;

    CollectionForm() {
        super("ObjectCollection", ObjectKind.PREFIX, "CJBO", "Objects", "ObjectCollection");
    }

    @Override
    public EClass type() {
        return OBJECT_COLLECTION;
    }

    @Override
    ObjectCollection read(PartInput in) throws UnreadablePartException {
        ObjectCollection collection = in.struct(type(), ObjectCollection.class);
        checkVersion(in.numberAt(DiskType.U32, HEADER_SIZE), VERSION, HEADER_SIZE);
        while (true) {
            long length = in.number(DiskType.U32, "the length of the next object");
            if (length == 0) {
                return collection;
            }
            String subject = "object " + collection.getObjects().size();
            in.need(length, subject);
            if (length % Integer.BYTES != 0) {
                throw PartInput.unusual(
                        in.position() - Integer.BYTES, "the length of " + subject + " is no multiple of 4");
            }
            int end = in.endAt(in.position() + (int) length);
            collection.getObjects().add(readObject(in));
            in.endAt(end);
        }
    }

    private static PlacedObject readObject(PartInput in) throws UnreadablePartException {
        int start = in.position();
        PlacedObject object = in.struct(PLACED_OBJECT, PlacedObject.class);
        ObjectData data = ObjectKind.dataOf(object);
        if (data instanceof PatrolPathData path) {
            PatrolPoints.read(path, start + DATA_AT, in);
        } else if (data instanceof MeleeData profile) {
            MeleeTechniques.read(profile, in);
        } else if (data instanceof NeutralData talk) {
            long count = in.numberAt(DiskType.U16, start + DATA_AT + linesCountAt());
            talk.getDialogLines().addAll(in.structs(count, DIALOG_LINE, DialogLine.class));
        } else if (data instanceof SoundData sound) {
            sound.setShape(in.struct(SOUND_SHAPE, SoundShape.class));
            in.field(sound, SOUND_DATA__PITCH);
            in.field(sound, SOUND_DATA__VOLUME);
            sound.setTight(sound.getShape() instanceof SoundSphere && in.remaining() == 0 ? 1 : 0);
        } else if (ObjectKind.eventsOf(data).isPresent()) {
            long count = in.numberAt(DiskType.U16, in.position() - Short.BYTES);
            ObjectKind.eventsOf(data).get().addAll(in.structs(count, OBJECT_EVENT, ObjectEvent.class));
        }
        int end = in.position();
        byte[] rest = in.rest();
        if (!Arrays.equals(rest, new byte[spareOf(data) + paddingAfter(end - start)])) {
            data.setTrailingBytes(rest);
        }
        in.liesAt(data, OBJECT_DATA__TRAILING_BYTES, end, rest.length);
        in.liesAt(object, null, start, in.position() - start);
        return object;
    }

    private static int linesCountAt() {
        return StructLayout.of(NEUTRAL_DATA).field(NEUTRAL_DATA__NEUTRAL_ID).offset() + Short.BYTES;
    }

    private static int spareOf(ObjectData data) {
        return data instanceof SoundData sound && sound.getShape() instanceof SoundSphere && sound.getTight() == 0
                ? SPHERE_SPARE
                : 0;
    }

    private static int paddingAfter(int size) {
        return Math.floorMod(-size, Integer.BYTES);
    }

    @Override
    void write(ObjectCollection collection, PartOutput out) {
        out.add(collection);
        for (PlacedObject object : collection.getObjects()) {
            int lengthAt = out.add(DiskType.U32, 0);
            int start = out.add(object);
            ObjectData data = ObjectKind.dataOf(object);
            writeLists(data, start + DATA_AT, out);
            out.add(data.getTrailingBytes().length > 0 ? data.getTrailingBytes() : new byte[spareOf(data)]);
            out.add(new byte[paddingAfter(out.size() - start)]);
            out.put(DiskType.U32, lengthAt, out.size() - start);
        }
        out.add(DiskType.U32, 0);
    }

    private static void writeLists(ObjectData data, int start, PartOutput out) {
        if (data instanceof PatrolPathData path) {
            PatrolPoints.write(path, start, out);
        } else if (data instanceof MeleeData profile) {
            MeleeTechniques.write(profile, out);
        } else if (data instanceof NeutralData talk) {
            out.put(DiskType.U16, start + linesCountAt(), talk.getDialogLines().size());
            talk.getDialogLines().forEach(out::add);
        } else if (data instanceof SoundData sound) {
            out.add(sound.getShape());
            out.add(DiskType.F32, new float[] {sound.getPitch()});
            out.add(DiskType.F32, new float[] {sound.getVolume()});
        }
        ObjectKind.eventsOf(data).ifPresent(events -> {
            out.put(DiskType.U16, out.size() - Short.BYTES, events.size());
            events.forEach(out::add);
        });
    }

    @Override
    public Instance readXml(XmlElement element, XmlModelReader structs) throws MalformedXmlException {
        return CollectionXml.read(element, structs);
    }
}
