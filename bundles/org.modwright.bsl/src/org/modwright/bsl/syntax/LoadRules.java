package org.modwright.bsl.syntax;

import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;

/** The mistakes that the text of one script shows by itself. */
public final class LoadRules {
    public static final RuleBook BOOK = new RuleBook("Scripts: loading");

    /** What the engine does at any error while it loads. */
    public static final String LOST = "The rest of the file, and every file after it, is not loaded.";

    public static final int MOST_TOKENS = 8191;
    static final int LONGEST_TOKEN = 255;
    static final int MOST_ARGUMENTS = 8;
    static final int MOST_BLOCKS = 6;
    static final int MOST_IFS = 15;

    static final Rule SYNTAX =
            BOOK.fatal("bsl-syntax", "The text is not BSL as the engine reads it.", LOST, "Mend the place named.");
    public static final Rule ENCODING = BOOK.error(
            "bsl-encoding",
            "A script starts with a byte order mark, or is in UTF-16.",
            LOST,
            "Run 'modwright fmt' on it, or save it as UTF-8 without the mark.");
    static final Rule COMMENT_HIDES_LINE_END = BOOK.error(
            "bsl-comment-hides-line-end",
            "A comment follows a statement that has no ';', and the next line is not blank. It is a warning if the file still loads.",
            "The comment swallows the line end. A call in shell style takes the next line as more arguments; anything else fails to load.",
            "Move the comment to a line of its own.");
    static final Rule SEMICOLON_AFTER_SHELL_CALL = BOOK.error(
            "bsl-semicolon-after-shell-call",
            "A call without parentheses ends in ';'.",
            LOST,
            "Remove the ';', or add parentheses.");
    static final Rule MINUS_JOINS_NUMBER = BOOK.error(
            "bsl-minus-joins-number",
            "A minus sign that is meant to subtract touches the digit after it. It is a warning if the file still loads.",
            "The sign is read as part of the number, and the script stops, fails to load or gets a wrong value.",
            "Put a space on each side of the sign.");
    public static final Rule NAME_NEEDS_QUOTES = BOOK.error(
            "bsl-name-needs-quotes",
            "A bare name is a keyword, holds punctuation, or starts with a digit or with f and a digit. It is a warning if the file still loads.",
            "It is not read as one word.",
            "Put it in quotes.");
    static final Rule UNTERMINATED_STRING = BOOK.error(
            "bsl-unterminated-string",
            "A string has no closing quote. It is a warning if the file still loads.",
            "It ends with its line, and the next line joins the statement.",
            "Close it.");
    static final Rule NUMBER_CUT = BOOK.warning(
            "bsl-number-cut",
            "A number has a second point, or does not fit in 32 bits.",
            "It gets another value than the one written.",
            "Correct the number.");
    static final Rule RETURN_JOINS_NEXT_LINE = BOOK.warning(
            "bsl-return-joins-next-line",
            "A bare return without ';' is followed by an expression.",
            "The expression is run, as the value to return.",
            "Write 'return;'.");
    static final Rule SLEEP_WITH_RESULT = BOOK.error(
            "bsl-sleep-with-result", "A function with a result type sleeps.", LOST, "Make the function void.");
    static final Rule TOO_MANY_TOKENS = BOOK.error(
            "bsl-too-many-tokens",
            "A file has more than 8,191 tokens.",
            "The file, and every file after it, is not loaded.",
            "Move some functions to another file of the folder.");
    static final Rule TOKEN_TOO_LONG = BOOK.error(
            "bsl-token-too-long",
            "A word, number or string has more than 255 characters.",
            "It is cut, and a byte past its buffer is overwritten.",
            "Shorten it.");
    static final Rule TOO_MANY_ARGUMENTS = BOOK.error(
            "bsl-too-many-arguments",
            "A function has more than 8 parameters, or a call more than 8 arguments.",
            "A ninth parameter ends the loading; a ninth argument overruns a buffer.",
            "Pass the rest in global variables.");
    static final Rule NESTED_TOO_DEEP = BOOK.error(
            "bsl-nested-too-deep",
            "More than 6 blocks, or more than 15 ifs, lie in one another. Each 'else if' counts.",
            "Memory is overwritten, and the game crashes.",
            "Move the inner part to a function.");

    private LoadRules() {}
}
