package org.modwright.gmod.binary;

import static org.modwright.gmod.model.GmodPackage.Literals.MODEL__GAP;
import static org.modwright.gmod.model.GmodPackage.Literals.SECTION__DATA;
import static org.modwright.schema.layout.StructLayout.blank;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.gmod.Sections;
import org.modwright.gmod.model.Directory;
import org.modwright.gmod.model.GmodFactory;
import org.modwright.gmod.model.Model;
import org.modwright.gmod.model.Section;
import org.modwright.gmod.rules.SectionRules;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;

/** Reads a .gmod file's directory, and gives each byte after it to one section or to the gap before them. */
public final class GmodReader {
    /** A section as the directory lists it. Of those with one id, only the first is read for its content. */
    private record Entry(Section section, int start, boolean isModelled) {}

    private final byte[] content;
    private final ByteBuffer bytes;
    private final Findings findings;
    private final Origins origins;
    private final Model model = blank(GmodFactory.eINSTANCE.createModel());
    private final List<Entry> entries = new ArrayList<>();

    private GmodReader(String name, byte[] content, Findings findings) {
        this.content = content;
        this.findings = findings;
        bytes = ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN);
        origins = new Origins(Source.ofBinary(name));
    }

    public static Optional<Sourced<Model>> read(String name, byte[] content, Findings findings) {
        GmodReader reader = new GmodReader(name, content, findings);
        boolean whole = reader.readMagic().filter(reader::readDirectory).isPresent() && reader.readSections();
        return whole ? Optional.of(new Sourced<>(reader.model, reader.origins)) : Optional.empty();
    }

    private Optional<DirectoryFormat> readMagic() {
        Optional<DirectoryFormat> format = Arrays.stream(DirectoryFormat.values())
                .filter(known -> content.length >= DirectoryFormat.HEADER_SIZE && bytes.getInt(0) == known.magic)
                .findFirst();
        if (format.isEmpty()) {
            String message = content.length < DirectoryFormat.HEADER_SIZE
                    ? "a model starts with 8 bytes of header, but the file has " + content.length
                    : "this is no Golgotha model: it starts with neither f9 fa 63 1e nor 29 e8 cb 19";
            findings.report(SectionRules.BAD_MAGIC, place(0, Integer.BYTES), message);
        }
        return format;
    }

    private boolean readDirectory(DirectoryFormat format) {
        model.setDirectory(format == DirectoryFormat.OLD ? Directory.OLD_VALUE : Directory.CURRENT_VALUE);
        long count = Integer.toUnsignedLong(bytes.getInt(Integer.BYTES));
        long end = DirectoryFormat.HEADER_SIZE + count * format.entrySize();
        if (end > content.length) {
            String message = "a directory of " + Wording.count(count, "section") + " needs " + end
                    + " bytes, but the file has " + content.length;
            findings.report(SectionRules.BAD_DIRECTORY, place(Integer.BYTES, DirectoryFormat.HEADER_SIZE), message);
            return false;
        }
        Set<Integer> seen = new HashSet<>();
        for (int at = DirectoryFormat.HEADER_SIZE; at < end; at += format.entrySize()) {
            int id = format == DirectoryFormat.OLD ? Short.toUnsignedInt(bytes.getShort(at)) : bytes.getInt(at);
            long start = Integer.toUnsignedLong(bytes.getInt(at + format.idSize));
            Place entry = place(at, at + format.entrySize());
            if (start < end || start > content.length) {
                String where = start < end ? "inside the directory" : "beyond the file's " + content.length + " bytes";
                findings.report(
                        SectionRules.BAD_DIRECTORY,
                        entry,
                        Sections.describe(id) + " starts at " + start + ", " + where);
                return false;
            }
            Section section = Sections.create(id);
            origins.put(section, null, index -> entry);
            model.getSections().add(section);
            entries.add(new Entry(section, (int) start, seen.add(id) && Sections.isModelled(id)));
        }
        int first = entries.stream().mapToInt(Entry::start).min().orElse(content.length);
        model.setGap(Arrays.copyOfRange(content, (int) end, first));
        origins.put(model, MODEL__GAP, index -> place((int) end, first));
        return true;
    }

    private boolean readSections() {
        // Of sections that start at one offset all but the last are empty, so one with content goes last.
        List<Entry> onDisk = entries.stream()
                .sorted(Comparator.comparingInt(Entry::start).thenComparing(Entry::isModelled))
                .toList();
        boolean inDirectoryOrder = onDisk.equals(entries);
        boolean hasNamesAndFaces = Sections.hasNamesAndFaces(model);
        List<SectionReader.Extent> extents = new ArrayList<>();
        for (int i = 0; i < onDisk.size(); i++) {
            Entry entry = onDisk.get(i);
            int end = i + 1 < onDisk.size() ? onDisk.get(i + 1).start() : content.length;
            entry.section().setDiskOrder(inDirectoryOrder ? 0 : i);
            if (entry.isModelled() && Sections.hasContent(entry.section().getSectionId(), hasNamesAndFaces)) {
                extents.add(new SectionReader.Extent(entry.section(), entry.start(), end));
            } else {
                entry.section().setData(Arrays.copyOfRange(content, entry.start(), end));
                origins.put(entry.section(), SECTION__DATA, index -> place(entry.start() + Math.max(index, 0), end));
            }
        }
        return new SectionReader(content, model, origins, findings).read(extents);
    }

    private Place place(int start, int end) {
        return new Place(origins.source(), start, end);
    }
}
