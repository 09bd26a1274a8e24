package org.modwright.oni.forms;

import static org.modwright.oni.model.sound.SoundPackage.Literals.PACKED_SUBTITLES__DATA;
import static org.modwright.oni.model.sound.SoundPackage.Literals.PACKED_SUBTITLES__OFFSETS;
import static org.modwright.oni.model.sound.SoundPackage.Literals.SUBTITLES;
import static org.modwright.oni.model.sound.SoundPackage.Literals.SUBTITLES__ENTRIES;

import java.util.Arrays;
import java.util.List;
import org.eclipse.emf.ecore.EClass;
import org.modwright.core.finding.Place;
import org.modwright.core.text.ByteText;
import org.modwright.oni.binary.PartLengths;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.sound.PackedSubtitles;
import org.modwright.oni.model.sound.SoundFactory;
import org.modwright.oni.model.sound.Subtitle;
import org.modwright.oni.model.sound.Subtitles;
import org.modwright.schema.check.EncodingCheck;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;

/** SUBT: an offset for each entry, which leads to two texts. They are written in their order, with no gaps. */
final class SubtitleForm implements SpecialForm {
    private static final Heading HEADING = new Heading("Subtitles", "SUBT", List.of("Subtitles"));

    @Override
    public Heading heading() {
        return HEADING;
    }

    @Override
    public EClass type() {
        return SUBTITLES;
    }

    @Override
    public boolean claims(Instance plain) {
        return PartLengths.allAgree(plain);
    }

    @Override
    public Instance decode(Instance instance, Origins origins) throws UnreadablePartException {
        PackedSubtitles plain = (PackedSubtitles) instance;
        Subtitles table = SoundFactory.eINSTANCE.createSubtitles();
        table.setUnusedBytes(plain.getUnusedBytes());
        Place part = origins.placeOf(plain, PACKED_SUBTITLES__DATA, Origins.WHOLE);
        byte[] data = plain.getData();
        long bytesRead = 0;
        for (int offset : plain.getOffsets()) {
            Subtitle entry = SoundFactory.eINSTANCE.createSubtitle();
            int at = offset;
            for (FieldLayout field : StructLayout.of(entry).fields()) {
                int length = lengthOfText(data, at);
                entry.eSet(field.feature(), ByteText.decode(data, at, length));
                Place place = PartInput.liesInSource(data, part, origins)
                        ? new Place(part.source(), part.start() + at, part.start() + at + length + 1)
                        : part;
                origins.put(entry, field.feature(), index -> place);
                at += length + 1;
            }
            bytesRead += at - offset;
            if (bytesRead > (long) data.length * Byte.SIZE) {
                throw PartInput.unusual(offset, "it uses its texts over and over");
            }
            table.getEntries().add(entry);
        }
        origins.put(table, null, index -> origins.placeOf(plain));
        origins.put(table, SUBTITLES__ENTRIES, index -> origins.placeOf(plain, PACKED_SUBTITLES__OFFSETS, index));
        return table;
    }

    private static int lengthOfText(byte[] data, int start) throws UnreadablePartException {
        for (int at = start; at >= 0 && at < data.length; at++) {
            if (at - start > EncodingCheck.LONGEST_TEXT) {
                throw PartInput.unusual(start, "a text has more than " + EncodingCheck.LONGEST_TEXT + " bytes");
            }
            if (data[at] == 0) {
                return at - start;
            }
        }
        throw PartInput.damaged(0, "an entry lies outside its data");
    }

    @Override
    public Instance encode(Instance model) {
        List<Subtitle> entries = ((Subtitles) model).getEntries();
        PartOutput out = new PartOutput();
        int[] offsets = new int[entries.size()];
        Arrays.setAll(
                offsets,
                i -> out.add(ByteText.encode(
                        entries.get(i).getKey() + '\0' + entries.get(i).getText() + '\0')));
        PackedSubtitles plain = SoundFactory.eINSTANCE.createPackedSubtitles();
        plain.setUnusedBytes(model.getUnusedBytes());
        plain.setOffsets(offsets);
        plain.setData(out.toBytes());
        return plain;
    }
}
