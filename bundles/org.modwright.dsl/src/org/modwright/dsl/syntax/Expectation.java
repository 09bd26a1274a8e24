package org.modwright.dsl.syntax;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.eclipse.xtext.AbstractElement;
import org.eclipse.xtext.Alternatives;
import org.eclipse.xtext.Assignment;
import org.eclipse.xtext.CrossReference;
import org.eclipse.xtext.Grammar;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Group;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.RuleCall;
import org.eclipse.xtext.TerminalRule;
import org.jspecify.annotations.Nullable;

/**
 * Every token that the grammar allows next. ANTLR knows only that none of its predictions held, so after it has failed
 * the grammar is walked with this to find the first wrong token and what could have stood there.
 */
final class Expectation {
    private enum Step {
        /** The element as often as its cardinality says. */
        ENTER,
        /** The element once, whatever its cardinality. */
        ONCE,
        /** The element again, or not. */
        REPEAT
    }

    /** What is left to match: one element, then the rest. Equal ones are merged, so the hash is kept. */
    private record Rest(
            int hash,
            AbstractElement element,
            Step step,
            @Nullable Rest next) {
        static Rest of(AbstractElement element, Step step, @Nullable Rest next) {
            return new Rest(Objects.hash(element, step, next), element, step, next);
        }

        @Override
        public int hashCode() {
            return hash;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Rest rest
                    && hash == rest.hash
                    && element.equals(rest.element)
                    && step == rest.step
                    && Objects.equals(next, rest.next);
        }
    }

    private final Set<Rest> waiting = new LinkedHashSet<>();
    private boolean mayEnd;

    private Expectation() {}

    static Expectation atStartOf(Grammar grammar) {
        Expectation start = new Expectation();
        start.add(Rest.of(grammar.getRules().get(0).getAlternatives(), Step.ENTER, null));
        return start;
    }

    Expectation after(Lexeme lexeme) {
        Expectation next = new Expectation();
        for (Rest rest : waiting) {
            boolean matches = rest.element() instanceof Keyword keyword
                    ? lexeme.is(keyword.getValue())
                    : lexeme.matchesRule(((RuleCall) rest.element()).getRule().getName());
            if (matches) {
                next.add(rest.next());
            }
        }
        return next;
    }

    boolean isImpossible() {
        return waiting.isEmpty() && !mayEnd;
    }

    boolean mayEnd() {
        return mayEnd;
    }

    /** The keywords that are words, in the order of the grammar. */
    List<String> words() {
        return keywords().stream().filter(Literals::isPlainName).toList();
    }

    /** Everything else, as a message would name it. */
    List<String> others() {
        Set<String> others = new LinkedHashSet<>();
        for (Rest rest : waiting) {
            if (rest.element() instanceof RuleCall call) {
                others.add(
                        switch (call.getRule().getName()) {
                            case "NUMBER" -> "a number";
                            case "STRING" -> "a text in quotes";
                            case "ID" -> "a tag or the name of a field";
                            case "Identifier" -> "a word";
                            default -> "a name";
                        });
            }
        }
        keywords().stream()
                .filter(keyword -> !Literals.isPlainName(keyword))
                .forEach(mark -> others.add("'" + mark + "'"));
        return List.copyOf(others);
    }

    private List<String> keywords() {
        List<String> keywords = new ArrayList<>();
        for (Rest rest : waiting) {
            if (rest.element() instanceof Keyword keyword && !keywords.contains(keyword.getValue())) {
                keywords.add(keyword.getValue());
            }
        }
        return keywords;
    }

    private void add(@Nullable Rest rest) {
        if (rest == null) {
            mayEnd = true;
            return;
        }
        AbstractElement element = rest.element();
        if (rest.step() == Step.ONCE) {
            addOnce(rest);
            return;
        }
        Rest after =
                GrammarUtil.isMultipleCardinality(element) ? Rest.of(element, Step.REPEAT, rest.next()) : rest.next();
        addOnce(Rest.of(element, Step.ONCE, after));
        if (rest.step() == Step.REPEAT || GrammarUtil.isOptionalCardinality(element)) {
            add(rest.next());
        }
    }

    private void addOnce(Rest rest) {
        AbstractElement element = rest.element();
        if (element instanceof Keyword || (element instanceof RuleCall call && isOneToken(call))) {
            waiting.add(rest);
        } else if (element instanceof RuleCall call) {
            add(Rest.of(call.getRule().getAlternatives(), Step.ENTER, rest.next()));
        } else if (element instanceof Assignment assignment) {
            add(Rest.of(assignment.getTerminal(), Step.ENTER, rest.next()));
        } else if (element instanceof CrossReference reference) {
            add(Rest.of(reference.getTerminal(), Step.ENTER, rest.next()));
        } else if (element instanceof Alternatives alternatives) {
            alternatives.getElements().forEach(choice -> add(Rest.of(choice, Step.ENTER, rest.next())));
        } else if (element instanceof Group group) {
            Rest sequence = rest.next();
            for (int i = group.getElements().size() - 1; i >= 0; i--) {
                sequence = Rest.of(group.getElements().get(i), Step.ENTER, sequence);
            }
            add(sequence);
        } else {
            add(rest.next());
        }
    }

    private static boolean isOneToken(RuleCall call) {
        String name = call.getRule().getName();
        return call.getRule() instanceof TerminalRule || name.equals("Name") || name.equals("Identifier");
    }
}
