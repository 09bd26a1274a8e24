package org.modwright.oni.media;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Source;
import org.modwright.core.text.TextDecoder;
import org.modwright.core.text.Wording;
import org.modwright.oni.OniFiles;
import org.modwright.oni.OniNames;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.sound.SoundFactory;
import org.modwright.oni.model.sound.Subtitle;
import org.modwright.oni.model.sound.Subtitles;
import org.modwright.oni.rules.SoundRules;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;

/** Subtitles as OniSplit has them: a line of {@code key=text} for each. */
public final class SubtitleLines {
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final Pattern LINE = Pattern.compile("[^\r\n]+");

    private SubtitleLines() {}

    /** Whether a text file of a mod is meant as subtitles. If its tag has the wrong letter case, its lines must show that it is. */
    public static boolean isMeant(Path file) {
        String name = FileNames.baseName(file);
        if (!OniNames.hasMiscasedTag(name, "SUBT")) {
            return name.startsWith("SUBT");
        }
        try {
            String text = decode(file, SafeFiles.read(file), new Findings()).text();
            return !text.isBlank() && text.lines().allMatch(line -> line.isBlank() || line.contains("="));
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** The game's encoding is its own, so bytes are taken as they are. Only UTF-16, which it cannot hold, is decoded. */
    public static Source decode(Path file, byte[] bytes, Findings findings) {
        String text = ByteText.decode(bytes);
        boolean isWide = bytes.length >= 2
                && (bytes[0] == 0
                        || bytes[1] == 0
                        || List.of(0xFEFF, 0xFFFE)
                                .contains((int) ByteBuffer.wrap(bytes).getChar()));
        return isWide
                ? TextDecoder.decode(file.toString(), bytes, findings)
                : Source.ofText(file.toString(), text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text);
    }

    public static Sourced<OniFile> read(Path file, Source source, Findings findings) {
        Origins origins = new Origins(source);
        Subtitles table = SoundFactory.eINSTANCE.createSubtitles();
        table.setLabel("#0");
        for (Matcher line = LINE.matcher(source.text()); line.find(); ) {
            String text = line.group();
            Place place = new Place(source, line.start(), line.end());
            int sign = text.indexOf('=');
            if (sign > 0) {
                Subtitle entry = SoundFactory.eINSTANCE.createSubtitle();
                entry.setKey(text.substring(0, sign));
                entry.setText(text.substring(sign + 1));
                origins.put(entry, null, index -> place);
                table.getEntries().add(entry);
            } else if (sign == 0) {
                findings.report(SoundRules.UNREACHABLE, place, "this line has no key before its =, so it is left out");
            } else if (!text.isBlank()) {
                findings.report(InputRules.BAD_VALUE, place, "a line of subtitles is key=text, but this one has no =")
                        .withFix("Give it a key, or join it to the line before");
            }
        }
        return new Sourced<>(OniFiles.of(OniNames.ofFile(file, "SUBT"), List.of(table)), origins);
    }

    public static byte[] write(Subtitles table) throws BadValueException {
        StringBuilder lines = new StringBuilder();
        for (Subtitle entry : table.getEntries()) {
            String line = entry.getKey() + "=" + entry.getText();
            if (entry.getKey().isEmpty()
                    || entry.getKey().contains("=")
                    || !LINE.matcher(line).matches()) {
                throw new BadValueException("has the entry " + Wording.quote(entry.getKey())
                        + ", which a line of key=text cannot hold; convert it to xml or modw");
            }
            lines.append(line).append('\n');
        }
        return ByteText.encode(lines.toString());
    }
}
