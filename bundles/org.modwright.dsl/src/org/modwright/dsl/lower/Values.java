package org.modwright.dsl.lower;

import java.util.List;
import java.util.Objects;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Numbers;
import org.modwright.core.text.Wording;
import org.modwright.dsl.ast.AstPackage;
import org.modwright.dsl.ast.Tuple;
import org.modwright.dsl.ast.Word;
import org.modwright.dsl.ast.Words;
import org.modwright.dsl.syntax.Literals;
import org.modwright.schema.layout.Colours;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.Vocabulary;

/** Reads numbers and words. A bad one is reported and replaced, so that the other mistakes are found too. */
record Values(Statements statements) {
    int integer(EObject syntax, EAttribute part, long min, long max) {
        return integer(syntax, part, 0, min, max);
    }

    int integer(EObject syntax, EAttribute part, int index, long min, long max) {
        try {
            return (int) Numbers.parseInteger(textOf(syntax, part, index), min, max);
        } catch (BadValueException e) {
            report(e, statements.placeOf(syntax, part, index), syntax);
            return (int) Math.max(min, 0);
        }
    }

    /** A signed field takes the unsigned spelling of its bits too. */
    int integer(EObject syntax, EAttribute part, DiskType type) {
        long max = type.min() < 0 ? 2 * type.max() + 1 : type.max();
        return (int) type.valueOf(integer(syntax, part, type.min(), max));
    }

    float number(EObject syntax, EAttribute part) {
        return number(syntax, part, 0);
    }

    private float number(EObject syntax, EAttribute part, int index) {
        try {
            return Literals.parseNumber(textOf(syntax, part, index));
        } catch (BadValueException e) {
            report(e, statements.placeOf(syntax, part, index), syntax);
            return 0;
        }
    }

    float[] tuple(Tuple tuple, int width) {
        float[] values = new float[width];
        int given = tuple.getNumbers().size();
        if (given != width) {
            String message = "needs " + Wording.count(width, "number") + ", but has " + given;
            report(new BadValueException(message), statements.placeOf(tuple), tuple);
        }
        for (int i = 0; i < Math.min(width, given); i++) {
            values[i] = number(tuple, AstPackage.Literals.TUPLE__NUMBERS, i);
        }
        return values;
    }

    int word(Word word, Vocabulary vocabulary, DiskType type) {
        if (!Literals.isPlainName(word.getText())) {
            return integer(word, AstPackage.Literals.WORD__TEXT, type);
        }
        return term(word, vocabulary);
    }

    /** A word that no number may stand for. */
    int term(Word word, Vocabulary vocabulary) {
        return (int) bitsOf(word, vocabulary);
    }

    long bitsOf(Word word, Vocabulary vocabulary) {
        return vocabulary.find(word.getText()).map(Vocabulary.Term::bits).orElseGet(() -> {
            String message = "has no " + (vocabulary.flags() ? "flag " : "value ") + Wording.quote(word.getText());
            EObject first = word.eContainer() instanceof Words words ? words : word;
            new BadValueException(message, word.getText(), vocabulary.words())
                    .report(
                            statements.findings(),
                            statements.placeOf(word),
                            statements.subjectAt(statements.placeOf(first), word));
            return 0L;
        });
    }

    int flags(Words words, Vocabulary vocabulary, DiskType type) {
        return words.getWords().stream()
                .mapToInt(word -> word(word, vocabulary, type))
                .reduce(0, (a, b) -> a | b);
    }

    /** Gives a field the number, the tuple or the words that the source has for it, if it has any. */
    void copy(EObject syntax, EStructuralFeature part, EObject object, EStructuralFeature feature) {
        if (!syntax.eIsSet(part)) {
            return;
        }
        FieldLayout field = StructLayout.of(object).field(feature);
        field.set(
                object,
                List.of(
                        part instanceof EReference
                                ? composite(syntax.eGet(part), field)
                                : plain(syntax, (EAttribute) part, field)));
        statements.from(object, feature, syntax, part);
    }

    private Object plain(EObject syntax, EAttribute part, FieldLayout field) {
        return switch (field.kind()) {
            case INTEGER -> integer(syntax, part, field.type());
            case FLOATS -> new float[] {number(syntax, part)};
            default -> syntax.eGet(part);
        };
    }

    private Object composite(Object value, FieldLayout field) {
        if (value instanceof Tuple tuple && field.type() == DiskType.COLOR) {
            try {
                return Colours.parse(tuple.getNumbers());
            } catch (BadValueException e) {
                report(e, statements.placeOf(tuple), tuple);
                return field.blankItem();
            }
        }
        if (value instanceof Tuple tuple) {
            return tuple(tuple, field.type().width());
        }
        Vocabulary vocabulary = Objects.requireNonNull(field.vocabulary());
        return value instanceof Words words
                ? flags(words, vocabulary, field.type())
                : word((Word) value, vocabulary, field.type());
    }

    private static String textOf(EObject syntax, EAttribute part, int index) {
        return (String) (syntax.eGet(part) instanceof List<?> list ? list.get(index) : syntax.eGet(part));
    }

    private void report(BadValueException problem, Place place, EObject syntax) {
        problem.report(statements.findings(), place, statements.subjectAt(place, syntax));
    }
}
