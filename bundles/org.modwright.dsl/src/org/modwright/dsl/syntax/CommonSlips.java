package org.modwright.dsl.syntax;

import java.util.List;
import java.util.Optional;
import org.modwright.core.text.Spelling;
import org.modwright.core.text.Wording;
import org.modwright.oni.forms.ObjectKind;

/** Slips that are better named than described by what the grammar expected. */
final class CommonSlips {
    private CommonSlips() {}

    /**
     * @param line its tokens up to and including the first that is wrong
     * @param rest those after that
     */
    static Optional<String> describe(List<Lexeme> line, List<Lexeme> rest, Expectation expected) {
        Lexeme found = line.get(line.size() - 1);
        Optional<String> ofPlaced = aboutPlacedObjects(line, expected);
        if (ofPlaced.isPresent()) {
            return ofPlaced;
        }
        if (line.size() == 1) {
            return strayCharacter(found).or(() -> misplaced(found));
        }
        Lexeme before = line.get(line.size() - 2);
        Optional<String> stray = strayCharacter(found).or(() -> aboutName(before, found, rest, expected));
        if (stray.isPresent()) {
            return stray;
        }
        if (found.is(",") && before.matchesRule("NUMBER") && expected.others().contains("a number")) {
            return Optional.of("corners and indices stand side by side, without commas");
        }
        if (before.is("fixed") && line.size() > 2 && line.get(line.size() - 3).is("corpse")) {
            return Optional.of("'fixed' comes before 'corpse'");
        }

        if (expected.others().contains("','")
                && before.matchesRule("Name")
                && found.matchesRule("Name")
                && !isLikeKeyword(found, expected)) {
            return Optional.of("a comma is missing before " + Wording.quote(found.text()));
        }
        return misplaced(found);
    }

    private static Optional<String> aboutName(Lexeme before, Lexeme found, List<Lexeme> rest, Expectation expected) {
        boolean startsWithDigit = found.matchesRule("NUMBER")
                && expected.others().contains("a name")
                && !expected.others().contains("a number");
        boolean goesOn = before.isWord()
                && before.end() == found.start()
                && "-.".indexOf(found.text().charAt(0)) >= 0;
        if (startsWithDigit || goesOn) {
            return Optional.of(
                    "a name that starts with a digit, or has more than letters, digits and _, must stand in double quotes");
        }
        if (before.matchesRule("ID") && mayBeInName(found) && !isLikeKeyword(found, expected) && endsHeading(rest)) {
            return Optional.of("a name with a space in it must stand in double quotes");
        }
        return Optional.empty();
    }

    private static boolean isLikeKeyword(Lexeme found, Expectation expected) {
        return !Spelling.nearest(found.text(), expected.words()).isEmpty();
    }

    private static boolean mayBeInName(Lexeme lexeme) {
        return lexeme.matchesRule("ID") || lexeme.matchesRule("NUMBER");
    }

    private static boolean endsHeading(List<Lexeme> rest) {
        return rest.stream()
                .dropWhile(CommonSlips::mayBeInName)
                .limit(1)
                .anyMatch(next -> next.is(":") || next.is("{"));
    }

    private static Optional<String> aboutPlacedObjects(List<Lexeme> line, Expectation expected) {
        Lexeme found = line.get(line.size() - 1);
        if (ObjectKind.ofWord(found.text()).isPresent()
                && (expected.words().contains("placed") || expected.words().contains("environment"))) {
            return Optional.of(Wording.quote(found.text())
                    + " declares a placed object, so it belongs in a placed { } block of its own");
        }
        if (found.is("turned") && expected.words().contains("rotation")) {
            return Optional.of("a placed object takes 'facing' or 'rotation', whose turns are in the opposite order");
        }
        if (found.is("{")
                && line.size() > 2
                && line.get(line.size() - 3).is("powerup")
                && expected.others().contains("':'")) {
            return Optional.of("the item stands after a colon, as in: powerup : hypo { … }");
        }
        return Optional.empty();
    }

    private static Optional<String> misplaced(Lexeme found) {
        return found.is("bone") ? Optional.of("a bone stands inside the { } of its corpse") : Optional.empty();
    }

    private static Optional<String> strayCharacter(Lexeme lexeme) {
        char first = lexeme.text().charAt(0);
        if (first == '"' && !lexeme.matchesRule("STRING")) {
            return Optional.of("this text has no closing quote on its line");
        }
        if (lexeme.text().startsWith("/*")) {
            return Optional.of("this comment is never closed with */");
        }
        if (first > '~' && Character.isLetter(first)) {
            return Optional.of(
                    "a name with " + Wording.quote(String.valueOf(first)) + " in it must stand in double quotes");
        }
        return Optional.ofNullable(
                switch (first) {
                    case '#' -> "'#' has no meaning here: a comment starts with //, and links are names";
                    case ';' -> "statements are not ended with ';'";
                    case '\'', '\u201C', '\u201D' -> "texts stand between straight double quotes";
                    case '\u00A0' -> "this is a no-break space; type an ordinary one";
                    default -> null;
                });
    }
}
