package org.modwright.ide.text;

import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.modwright.oni.derive.LevelObjects;
import org.modwright.schema.layout.FieldLayout;

/** What both languages say about a field. */
public final class FieldHelp {
    private static final int FREE_IDS_OFFERED = 3;

    private FieldHelp() {}

    public static String markdown(FieldLayout field) {
        return "**" + field.name() + "**" + (field.linkTag().isEmpty() ? "" : ", a link to " + field.linkTag()) + "\n\n"
                + field.meaning();
    }

    public static boolean isScriptId(FieldLayout field) {
        return field.name().equals("ScriptId");
    }

    /** The lowest ids that the text does not use; never 65535. The pattern's first group is an id that it does. */
    public static List<String> freeScriptIds(String text, Pattern use) {
        BitSet taken = new BitSet();
        Matcher uses = use.matcher(text);
        while (uses.find()) {
            String id = uses.group(1);
            taken.set(id.startsWith("0x") ? Integer.decode(id) : Integer.valueOf(id));
        }
        return IntStream.iterate(taken.nextClearBit(1), id -> taken.nextClearBit(id + 1))
                .filter(id -> id != LevelObjects.UNUSED_SCRIPT_ID)
                .limit(FREE_IDS_OFFERED)
                .mapToObj(Integer::toString)
                .toList();
    }
}
