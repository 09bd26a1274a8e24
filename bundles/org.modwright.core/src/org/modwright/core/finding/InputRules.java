package org.modwright.core.finding;

/** Mistakes that keep a file from being read or written, whichever game and form it belongs to. */
public final class InputRules {
    public static final RuleBook BOOK = new RuleBook("Reading and writing");

    private static final String NEVER_BUILT = "Nothing is built from the file.";

    public static final Rule BAD_ENCODING = BOOK.fatal(
            "bad-encoding",
            "A text holds bytes that its encoding does not allow.",
            NEVER_BUILT,
            "Save the file as UTF-8.");
    public static final Rule SYNTAX = BOOK.fatal(
            "syntax",
            "The text is not well-formed XML, TOML or .modw.",
            NEVER_BUILT,
            "Mend the place named; later findings often follow from the first.");
    public static final Rule UNKNOWN_FORMAT = BOOK.fatal(
            "unknown-format",
            "The file is none of .modw, .oni, .dat, .gmod, OniSplit's XML and Modwright's XML for models.",
            NEVER_BUILT,
            "Check the extension and the root element.");
    public static final Rule UNSUPPORTED = BOOK.warning(
            "unsupported",
            "The file is of a kind that Modwright cannot read yet. Building or converting it is an error.",
            "The file may well be sound; it has not been checked.",
            "Use OniSplit for this file.");
    public static final Rule UNKNOWN_FIELD = BOOK.fatal(
            "unknown-field",
            "An element or a field has a name that does not belong there.",
            "OniSplit ignores names and reads by position, so the value may land in another field.",
            "Correct the name.");
    public static final Rule UNKNOWN_ATTRIBUTE = BOOK.warning(
            "unknown-attribute",
            "An XML element has an attribute that means nothing there.",
            "Its value never reaches the game.",
            "Correct the name, or remove the attribute.");
    public static final Rule MISSING_FIELD = BOOK.fatal(
            "missing-field",
            "Something that must be given is left out.",
            "OniSplit would read the next field in its place.",
            "Add it.");
    public static final Rule REPEATED_FIELD = BOOK.fatal(
            "repeated-field",
            "One thing is given twice, or in two ways that exclude each other.",
            "One of the two values would be lost.",
            "Remove one.");
    public static final Rule BAD_VALUE = BOOK.fatal(
            "bad-value",
            "A value is not of its field's type, is out of its range, or has too many or too few numbers.",
            "OniSplit stops, or drops numbers and makes up zeros without a word.",
            "Write the value as the message says.");
    public static final Rule WRONG_ITEM_COUNT = BOOK.fatal(
            "wrong-item-count",
            "A list of fixed length has another length, or a list is longer than its count can say.",
            "OniSplit fills a short list with zeros, and the count of a long one wraps around.",
            "Add or remove items.");
    public static final Rule TEXT_TOO_LONG = BOOK.fatal(
            "text-too-long",
            "A text has more bytes than its field, or has a zero byte where that would end it.",
            "It cannot be stored.",
            "Shorten it. A letter outside ASCII takes two bytes or more.");
    public static final Rule MISSING_FILE = BOOK.fatal(
            "missing-file",
            "A file that the source names cannot be read, or is not of the kind needed.",
            NEVER_BUILT,
            "Correct the path, which counts from the folder of the source.");

    private InputRules() {}
}
