package org.modwright.oni.forms;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.modwright.oni.model.data.DataPackage.Literals.BINARY_DATA__DATA;
import static org.modwright.oni.model.data.DataPackage.Literals.BINARY_DATA__DATA_SIZE;
import static org.modwright.oni.model.data.DataPackage.Literals.SOUND_DEFINITION__DATA;
import static org.modwright.oni.model.data.DataPackage.Literals.SOUND_DEFINITION__DATA_SIZE;
import static org.modwright.oni.model.form.FormPackage.Literals.BINARY_FORM__SIZE_EXCESS;
import static org.modwright.oni.model.form.FormPackage.Literals.BINARY_FORM__TRAILING_BYTES;

import java.util.List;
import org.modwright.core.finding.Place;
import org.modwright.oni.Templates;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.data.BinaryData;
import org.modwright.oni.model.data.SoundDefinition;
import org.modwright.oni.model.form.BinaryForm;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;

/** A form in the one part of a BINA or an OSBD, which starts with a tag and the size of the rest. */
abstract class DataForm<T extends BinaryForm> implements SpecialForm {
    private static final int SIZE_AT = 4;
    static final int HEADER_SIZE = 8;

    private final Heading heading;
    private final String partTag;

    /** The tag is given as its bytes lie on disk. */
    DataForm(String name, String prefix, String partTag, String... elements) {
        heading = new Heading(name, prefix, List.of(elements));
        this.partTag = partTag;
    }

    /** Reads from the start of the part, header included, to the end of the content. */
    abstract T read(PartInput in) throws UnreadablePartException;

    /** Leaves the header blank. */
    abstract void write(T model, PartOutput out);

    @Override
    public Heading heading() {
        return heading;
    }

    private static FieldLayout partOf(Instance plain) {
        return StructLayout.of(plain).field(plain instanceof BinaryData ? BINARY_DATA__DATA : SOUND_DEFINITION__DATA);
    }

    @Override
    public boolean claims(Instance plain) {
        byte[] part = (byte[]) partOf(plain).item(plain, 0);
        int stated = plain instanceof BinaryData data ? data.getDataSize() : ((SoundDefinition) plain).getDataSize();
        return part.length == stated
                && part.length >= SIZE_AT
                && new String(part, 0, SIZE_AT, ISO_8859_1).equals(partTag);
    }

    @Override
    public Instance decode(Instance plain, Origins origins) throws UnreadablePartException {
        byte[] part = (byte[]) partOf(plain).item(plain, 0);
        Place place = origins.placeOf(plain, partOf(plain).feature(), 0);
        PartInput in = PartInput.of(part, place, origins);
        T model = read(in);
        int end = in.position();
        model.setTrailingBytes(in.rest());
        model.setSizeExcess((int) in.numberAt(DiskType.U32, SIZE_AT) - (part.length - HEADER_SIZE));
        in.liesAt(model, BINARY_FORM__SIZE_EXCESS, SIZE_AT, Integer.BYTES);
        in.liesAt(model, BINARY_FORM__TRAILING_BYTES, end, part.length - end);
        origins.put(model, null, index -> place);
        return model;
    }

    @Override
    @SuppressWarnings("unchecked") // A form is only given instances of its own type.
    public Instance encode(Instance instance) {
        T model = (T) instance;
        PartOutput out = new PartOutput();
        write(model, out);
        out.add(model.getTrailingBytes());
        out.put(DiskType.U32, SIZE_AT, out.size() - HEADER_SIZE + model.getSizeExcess());
        byte[] part = out.toBytes();
        System.arraycopy(partTag.getBytes(ISO_8859_1), 0, part, 0, SIZE_AT);

        Instance plain = (Instance) Templates.find(heading.tag()).orElseThrow().create();
        partOf(plain).set(plain, List.of(part));
        plain.eSet(plain instanceof BinaryData ? BINARY_DATA__DATA_SIZE : SOUND_DEFINITION__DATA_SIZE, part.length);
        return plain;
    }

    static void checkVersion(long found, int known, int at) throws UnreadablePartException {
        if (found != known) {
            throw PartInput.unusual(at, "its version is " + found + ", and Modwright knows only " + known);
        }
    }
}
