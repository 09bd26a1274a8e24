package org.modwright.bsl.check;

import org.modwright.bsl.syntax.LoadRules;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;

/** The mistakes in what the scripts of a folder mean. The game runs on past most of them, in silence. */
public final class ScriptRules {
    public static final RuleBook BOOK = new RuleBook("Scripts: names, calls and traps");

    private static final String STOPS = "The script stops there.";

    public static final Rule DUPLICATE_FUNCTION = BOOK.error(
            "bsl-duplicate-function",
            "Two functions of a folder have one name.",
            LoadRules.LOST,
            "Rename or remove one.");
    static final Rule DUPLICATE_VARIABLE = BOOK.warning(
            "bsl-duplicate-variable",
            "A global has the name of another global, or of a function, of its folder.",
            "The one that is loaded second is ignored, with its type and its value.",
            "Rename or remove one.");
    static final Rule HIDES_BUILTIN = BOOK.warning(
            "bsl-hides-builtin",
            "A function or a global has the name of one of the engine's commands or variables.",
            "No script of the level can reach the engine's.",
            "Rename it.");
    static final Rule TOO_MUCH_TEXT = BOOK.error(
            "bsl-too-much-text",
            "The distinct words, numbers, strings and file names of a folder take more than 32 KB.",
            "Those that are read later become null pointers.",
            "Shorten or remove texts, such as those of dprint.");
    public static final Rule UNKNOWN_FUNCTION = BOOK.warning(
            "bsl-unknown-function",
            "A call names neither a command nor a function of the folder.",
            "A word alone on its line is skipped. Any other such call stops the script: in shell style, even in a branch that is not taken.",
            "Correct the name, or write the function.");
    static final Rule UNDECLARED_VARIABLE = BOOK.warning(
            "bsl-undeclared-variable",
            "A name is used as a variable, but none is declared.",
            "It is a string: assigning to it does nothing, and comparing it gives nonsense.",
            "Correct the name, or declare it.");
    static final Rule DEVELOPER_ONLY = BOOK.warning(
            "bsl-developer-only",
            "A command or variable is missing from the Mac and demo builds. Windows retail is said to have many of these.",
            "Where it is missing, it is an unknown name.",
            "Do without it, unless the mod is only for an engine that has it.");
    static final Rule ARGUMENT_COUNT = BOOK.warning(
            "bsl-argument-count",
            "A call has more arguments than are taken, or lacks one that is used.",
            "Extra arguments are dropped; missing ones are zero or empty.",
            "Add or remove arguments.");
    static final Rule ARGUMENT_TYPE = BOOK.warning(
            "bsl-argument-type",
            "An argument is not of its parameter's type. Only int to float, int to bool and bool to int are converted.",
            "The script stops there, or an optional argument is dropped.",
            "Pass the type that the message names.");
    static final Rule ARGUMENT_VALUE = BOOK.warning(
            "bsl-argument-value",
            "An argument is none of the words or numbers that its command knows. A name that overruns the command's buffer is an error.",
            "The script stops there, the argument is dropped, or the command does nothing.",
            "Use one of the values that the message names.");
    static final Rule VARIABLE_IN_SHELL_CALL = BOOK.warning(
            "bsl-variable-in-shell-call",
            "A call without parentheses names a variable.",
            "It passes the name as text, not the value.",
            "Call with parentheses; or, if the text is meant, put it in quotes.");
    static final Rule CALL_AS_ARGUMENT = BOOK.warning(
            "bsl-call-as-argument",
            "A call stands among the arguments of another.",
            "The inner one is called twice, and the outer one never.",
            "Store the result in a global first.");
    static final Rule NULL_STRING = BOOK.error(
            "bsl-null-string",
            "A command is passed \"\". For a string variable that is never given a text, it is a warning.",
            "That is a null pointer, on which the command crashes.",
            "Pass \" \" instead.");
    static final Rule FORK_WAITING_COMMAND = BOOK.error(
            "bsl-fork-waiting-command",
            "A command that can wait is itself forked or scheduled.",
            "It writes through a null pointer, and the game crashes.",
            "Call it in a function, and fork that.");
    static final Rule NO_EFFECT = BOOK.warning(
            "bsl-no-effect",
            "A function is named but not called, a value is computed and not used, a schedule has no time, or the value of a global needs a call or a later global.",
            "The engine accepts it, and does nothing.",
            "Write it as the message says.");
    static final Rule CANNOT_RUN = BOOK.warning(
            "bsl-cannot-run",
            "A script iterates, for which the engine has nothing; or schedules a function that has a result, or a call in shell style.",
            STOPS,
            "Write it as the message says.");
    static final Rule TYPE_MISMATCH = BOOK.warning(
            "bsl-type-mismatch",
            "A string is assigned to a number or the reverse, something other than a variable is assigned to, or a function returns another type than it declares.",
            "The script stops there, or the caller gets a value that it does not expect.",
            "Make the types agree.");
    static final Rule MIXED_ARITHMETIC = BOOK.warning(
            "bsl-mixed-arithmetic",
            "The two sides of an operator have different types.",
            "Nothing is converted: the bits of both are read as the type of the left one.",
            "Give both sides one type.");
    static final Rule MIXED_PRECEDENCE = BOOK.warning(
            "bsl-mixed-precedence",
            "An operator follows two that bind tighter than it, as in a eq b + c and d.",
            "Only the last of them is worked out first, which gives a eq ((b + c) and d).",
            "Add parentheses.");
    static final Rule STRING_OPERATOR = BOOK.warning(
            "bsl-string-operator",
            "Strings are added, subtracted or ordered, or a name that the engine passed is compared.",
            "The operators work on addresses: a sum is a wild pointer, and the engine's name equals no string of a script.",
            "Give each character a function of its own, or keep the state in an int.");
    static final Rule BOOL_CONDITION = BOOK.warning(
            "bsl-bool-condition",
            "A bool variable, literal or result is a condition, or is compared.",
            "It sets one byte of the four that are read, so false may count as true.",
            "Keep it in an int.");
    static final Rule CONDITION_TYPE = BOOK.warning(
            "bsl-condition-type",
            "A condition or a number of ticks is a float or a string.",
            "An if stops the script. A sleep reads the bits as an int: 1.0 is a billion ticks.",
            "Use an int.");
    static final Rule EXPRESSION_TOO_DEEP = BOOK.warning(
            "bsl-expression-too-deep",
            "More than 3 parentheses and argument lists lie in one another, or more than 4 operators are pending.",
            STOPS,
            "Keep a part in a global.");
    static final Rule CALL_TOO_DEEP = BOOK.warning(
            "bsl-call-too-deep",
            "A thread needs more than 6 frames: one for each function that is running, and one for a command.",
            STOPS,
            "Fork one of the calls.");
    static final Rule CONDITIONAL_RETURN = BOOK.warning(
            "bsl-conditional-return",
            "A return stands in a branch of an if.",
            "It returns even if the branch is not taken, and with a value can crash the caller.",
            "Put the rest of the function in an else, or keep the result in a global and return it at the end.");
    static final Rule CONDITIONAL_VAR = BOOK.warning(
            "bsl-conditional-var",
            "A variable is declared in a branch of an if.",
            "It is declared even if the branch is not taken, in the scope around the if.",
            "Make it global.");
    static final Rule ASSIGNMENT_AFTER_LOCAL = BOOK.warning(
            "bsl-assignment-after-local",
            "An assignment in a branch of an if follows a local var, also one in a caller or callee, with no wait between.",
            "It is carried out even if the branch is not taken.",
            "Make the local variable global.");
    static final Rule ELSE_AFTER_NESTED_IF = BOOK.warning(
            "bsl-else-after-nested-if",
            "An if has an else, and its first branch holds another if.",
            "After the first branch, the else runs as well.",
            "Use a second if with the opposite condition, or move the inner if to a function.");
    static final Rule REPEAT_NEVER_ENDS = BOOK.warning(
            "bsl-repeat-never-ends",
            "A function that waits is scheduled to repeat a number of times.",
            "It is never counted down, and repeats for ever.",
            "Fork the part that waits.");

    private ScriptRules() {}
}
