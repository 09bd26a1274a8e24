package org.modwright.project.onisplit;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.modwright.oni.forms.SpecialForms;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.Vocabulary;

/** What -help and -version print. */
final class Help {
    private Help() {}

    /** Front ends read the first line, and refuse a version that they do not know. */
    static void printVersion(Log log, String version) {
        log.print("OniSplit version 0.9.99.2");
        log.print("This is " + version + ", which takes that version's arguments.");
    }

    static void print(Job job) throws BadCallException {
        Log log = job.log();
        if (job.call().operands(0, 1).contains("enums")) {
            printEnums(log);
            return;
        }
        log.print("Usage: onisplit [-silent] COMMAND ARGUMENTS... [-search FOLDER]...");
        log.print("FILES may have * and ? in their last part. Exit status: 0 done, 1 something was not.");
        for (Command command : Command.values()) {
            log.print("");
            log.print((String.join(" | ", command.words()) + "  " + command.operands()).strip());
            log.print("    " + command.purpose());
            List<String> options = command.options().stream()
                    .filter(option -> !command.operands().contains(option) && !option.equals("-export:"))
                    .map(option -> option.endsWith(":") ? option + "X" : option)
                    .toList();
            if (!options.isEmpty()) {
                log.print("    options: " + String.join(" ", options));
            }
        }
    }

    private static void printEnums(Log log) {
        Map<String, Vocabulary> all = new TreeMap<>();
        for (StructLayout struct : SpecialForms.wholeMetamodel().structs()) {
            struct.fields().stream()
                    .flatMap(field -> Stream.ofNullable(field.vocabulary()))
                    .forEach(vocabulary -> all.put(vocabulary.name(), vocabulary));
        }
        for (Vocabulary vocabulary : all.values()) {
            log.print((vocabulary.flags() ? "flags " : "enum ") + vocabulary.name());
            for (Vocabulary.Term term : vocabulary.offered()) {
                log.print("    " + term.xmlName() + " = "
                        + (vocabulary.flags() ? String.format(Locale.ROOT, "0x%08X", term.bits()) : term.bits()));
            }
            log.print("");
        }
    }
}
