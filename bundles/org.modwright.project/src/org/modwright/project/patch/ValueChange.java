package org.modwright.project.patch;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.text.Wording;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** The operation of a {@code @COMMAND}, on texts that are lists of values with a space between them. */
record ValueChange(Operation operation, Map<String, String> options) implements Change {
    static final String NEW = "--new-val";
    static final String CURRENT = "--current-val";
    static final String DIFFERENCE = "--diff-old-new-val";
    static final String POSITIONS = "--positions";

    private static final MathContext DIGITS = new MathContext(9);

    /** Each with the options that it needs. */
    enum Operation {
        ADD_VALUES(NEW),
        REMOVE_VALUES(CURRENT),
        REPLACE_VALUE(CURRENT, NEW),
        REPLACE_ALL_VALUES(NEW),
        UPDATE_ELEMENTS(DIFFERENCE),
        INVERT_ELEMENTS;

        private final String needs;

        Operation(String... needs) {
            this.needs = String.join(" ", needs);
        }

        String option() {
            return "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    static ValueChange of(Map<String, String> options) throws BadValueException {
        List<Operation> named = Stream.of(Operation.values())
                .filter(operation -> options.containsKey(operation.option()))
                .toList();
        if (named.size() != 1) {
            throw new BadValueException("needs exactly one of "
                    + Wording.either(
                            Stream.of(Operation.values()).map(Operation::option).toList()));
        }
        for (String needed : valuesIn(named.get(0).needs)) {
            if (!options.containsKey(needed)) {
                throw new BadValueException(
                        "needs " + needed + " with " + named.get(0).option());
            }
        }
        ValueChange change = new ValueChange(named.get(0), options);
        change.positions();
        for (String number : valuesIn(change.option(DIFFERENCE))) {
            numberOf(number);
        }
        return change;
    }

    @Override
    public void apply(List<Node> matches, Watcher watcher, Allowance allowance) throws BadValueException {
        List<Element> elements = Change.elementsAmong(matches);
        List<String> texts = elements.stream().map(Elements::textOf).toList();
        for (int i = 0; i < elements.size(); i++) {
            List<String> values = changed(texts.get(i), texts.get(texts.size() - 1 - i));
            allowance.spend(
                    values.stream().mapToLong(value -> value.length() + 1).sum()
                            - 1
                            - texts.get(i).length());
            String text = String.join(" ", values);
            watcher.setting(elements.get(i), text);
            Elements.setText(elements.get(i), text);
        }
    }

    private List<String> changed(String text, String opposite) throws BadValueException {
        List<String> values = valuesIn(text);
        return switch (operation) {
            case ADD_VALUES ->
                Stream.concat(
                                values.stream(),
                                valuesIn(option(NEW)).stream().distinct().filter(value -> !values.contains(value)))
                        .toList();
            case REMOVE_VALUES ->
                values.stream()
                        .filter(value -> !valuesIn(option(CURRENT)).contains(value))
                        .toList();
            case REPLACE_VALUE ->
                values.stream()
                        .map(value -> value.equals(option(CURRENT)) ? option(NEW) : value)
                        .toList();
            case REPLACE_ALL_VALUES -> positions().isEmpty() ? List.of(option(NEW)) : replacedAtPositions(values);
            case UPDATE_ELEMENTS -> lessDifference(values);
            case INVERT_ELEMENTS -> List.of(opposite);
        };
    }

    private List<String> replacedAtPositions(List<String> values) throws BadValueException {
        List<String> replaced = new ArrayList<>(values);
        for (int position : positions()) {
            if (position >= values.size()) {
                throw new BadValueException("names position " + position + ", counting from 0, but the element has "
                        + Wording.count(values.size(), "value"));
            }
            replaced.set(position, option(NEW));
        }
        return replaced;
    }

    private List<String> lessDifference(List<String> values) throws BadValueException {
        List<String> difference = valuesIn(option(DIFFERENCE));
        if (difference.size() != values.size()) {
            throw new BadValueException("subtracts " + Wording.count(difference.size(), "number")
                    + ", but the element has " + values.size());
        }
        List<String> results = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            BigDecimal result = numberOf(values.get(i)).subtract(numberOf(difference.get(i)), DIGITS);
            results.add(result.stripTrailingZeros().toPlainString());
        }
        return results;
    }

    private List<Integer> positions() throws BadValueException {
        List<String> words = valuesIn(option(POSITIONS));
        if (!words.stream().allMatch(word -> word.matches("\\d{1,9}"))) {
            throw new BadValueException("needs whole numbers from 0 after " + POSITIONS);
        }
        return words.stream().map(Integer::valueOf).toList();
    }

    private static BigDecimal numberOf(String word) throws BadValueException {
        if (!word.strip().matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?")) {
            throw new BadValueException("needs numbers, but meets " + Wording.quote(word));
        }
        return new BigDecimal(word.strip());
    }

    private String option(String name) {
        return options.getOrDefault(name, "");
    }

    static List<String> valuesIn(String text) {
        return Stream.of(text.split(" ")).filter(value -> !value.isEmpty()).toList();
    }
}
