package org.modwright.schema.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EEnum;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.text.Numbers;
import org.modwright.core.text.Wording;

/**
 * The names for the values of an integer field. A field may hold values that have none.
 *
 * @param flags whether the names are bits, which combine
 */
public record Vocabulary(String name, boolean flags, List<Term> terms) {
    private static final Pattern WORD = Pattern.compile("[^\\s\\h,|]+");
    private static final Pattern WORD_BREAK = Pattern.compile("(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])");

    /**
     * One name.
     *
     * @param inXml whether OniSplit knows it
     */
    public record Term(String name, long bits, boolean inXml, String xmlName) {
        public Term(String name, long bits, boolean inXml) {
            this(name, bits, inXml, name);
        }

        /** For a field of up to 32 bits. */
        public int value() {
            return (int) bits;
        }

        public String word() {
            return wordFor(name);
        }
    }

    /** A name as the language spells it: {@code no_gravity} for NoGravity. */
    public static String wordFor(String name) {
        return WORD_BREAK.matcher(name).replaceAll("_").toLowerCase(Locale.ROOT);
    }

    public static Vocabulary of(EEnum type, boolean flags) {
        List<Term> terms = new ArrayList<>();
        for (var literal : type.getELiterals()) {
            Annotations annotations = new Annotations(literal);
            long value = annotations.has("value")
                    ? Long.parseUnsignedLong(annotations.text("value", ""), 16)
                    : literal.getValue();
            terms.add(new Term(
                    literal.getName(), value, !annotations.has("xml"), annotations.text("xmlName", literal.getName())));
        }
        return new Vocabulary(type.getName(), flags, List.copyOf(terms));
    }

    /** Letter case and underscores do not count, so the language's spelling and OniSplit's both do. */
    public Optional<Term> find(String spelling) {
        String letters = spelling.replace("_", "");
        if (flags && letters.equalsIgnoreCase("None")) {
            return Optional.of(new Term("None", 0, true));
        }
        for (Term term : terms) {
            if (term.name().length() >= letters.length()
                    && term.name().replace("_", "").equalsIgnoreCase(letters)) {
                return Optional.of(term);
            }
        }
        return Optional.empty();
    }

    /** The value of some names or numbers, between blanks, commas or bars. */
    public int parse(String text, Function<Term, String> spelling) throws BadValueException {
        int value = 0;
        for (String word : WORD.matcher(text).results().map(MatchResult::group).toList()) {
            value |= Character.isLetter(word.charAt(0))
                    ? find(word)
                            .orElseThrow(() -> new BadValueException(
                                    "has no " + (flags ? "flag " : "value ") + Wording.quote(word),
                                    word,
                                    offered().stream().map(spelling).toList()))
                            .value()
                    : (int) Numbers.parseInteger(word, Integer.MIN_VALUE, DiskType.U32.max());
        }
        return value;
    }

    /** A term that XML spells in a way of its own, which may be empty or look like a number. */
    public Optional<Term> respeltAs(String xmlName) {
        for (Term term : terms) {
            if (!term.xmlName().equals(term.name()) && term.xmlName().equalsIgnoreCase(xmlName)) {
                return Optional.of(term);
            }
        }
        return Optional.empty();
    }

    /** The name of the value, or those of its bits. The value is an Integer or a Long. */
    public List<Term> termsOf(Number value) {
        long bits = bitsOf(value);
        long mask = value instanceof Long ? -1 : 0xFFFF_FFFFL;
        List<Term> found = new ArrayList<>();
        for (Term term : terms) {
            if (flags ? (bits & term.bits()) != 0 : bits == (term.bits() & mask)) {
                found.add(term);
            }
        }
        return found;
    }

    /** What is left of a value without these names. */
    public static long unnamedBits(Number value, List<Term> named) {
        long left = bitsOf(value);
        for (Term term : named) {
            left &= ~term.bits();
        }
        return left;
    }

    private static long bitsOf(Number value) {
        return value instanceof Long bits ? bits : Integer.toUnsignedLong(value.intValue());
    }

    /** The names to offer a modder: not those that only the engine uses, unless there are no others. */
    public List<Term> offered() {
        return terms.stream().anyMatch(Term::inXml)
                ? terms.stream().filter(Term::inXml).toList()
                : terms;
    }

    public List<String> words() {
        return offered().stream().map(Term::word).toList();
    }
}
