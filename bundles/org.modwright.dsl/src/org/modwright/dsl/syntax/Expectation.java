package org.modwright.dsl.syntax;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EStructuralFeature;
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
            @Nullable Assignment part,
            @Nullable Rest next) {
        static Rest of(AbstractElement element, Step step, @Nullable Assignment part, @Nullable Rest next) {
            return new Rest(Objects.hash(element, step, next), element, step, part, next);
        }

        /** Something inside this element, and so in the same part of a statement. */
        Rest inner(AbstractElement child, Step childStep, @Nullable Rest after) {
            return of(child, childStep, part, after);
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

    /** Rules whose own parts say nothing of what the value is for. */
    private static final Set<String> VALUE_RULES =
            Set.of("Ref", "ObjectRef", "Word", "Words", "Tuple", "Bounds", "TextValue");

    private final Set<Rest> waiting = new LinkedHashSet<>();
    private boolean mayEnd;

    private Expectation() {}

    static Expectation atStartOf(Grammar grammar) {
        Expectation start = new Expectation();
        start.add(Rest.of(grammar.getRules().get(0).getAlternatives(), Step.ENTER, null, null));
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

    /** The parts of statements that the next token may give: any value, or with a rule's name only a token of that. */
    List<EStructuralFeature> parts(String rule) {
        List<EStructuralFeature> parts = new ArrayList<>();
        for (Rest rest : waiting) {
            boolean gives = rest.element() instanceof RuleCall call
                    ? rule.isEmpty() || call.getRule().getName().equals(rule)
                    : rule.isEmpty() && isKeyword(rest, "(");
            Assignment part = rest.part();
            if (gives && part != null) {
                parts.add(typeAround(part).getEStructuralFeature(part.getFeature()));
            }
        }
        return parts.stream().distinct().toList();
    }

    /** The kind of block that a brace would open here. */
    Optional<EClass> blockOpened() {
        return waiting.stream()
                .filter(rest -> isKeyword(rest, "{"))
                .map(rest -> typeAround(rest.element()))
                .findFirst();
    }

    private static EClass typeAround(AbstractElement element) {
        return (EClass) GrammarUtil.containingRule(element).getType().getClassifier();
    }

    private static boolean isKeyword(Rest rest, String text) {
        return rest.element() instanceof Keyword keyword && keyword.getValue().equals(text);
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
        Rest after = GrammarUtil.isMultipleCardinality(element)
                ? rest.inner(element, Step.REPEAT, rest.next())
                : rest.next();
        addOnce(rest.inner(element, Step.ONCE, after));
        if (rest.step() == Step.REPEAT || GrammarUtil.isOptionalCardinality(element)) {
            add(rest.next());
        }
    }

    private void addOnce(Rest rest) {
        AbstractElement element = rest.element();
        if (element instanceof Keyword || (element instanceof RuleCall call && isOneToken(call))) {
            waiting.add(rest);
        } else if (element instanceof RuleCall call) {
            add(rest.inner(call.getRule().getAlternatives(), Step.ENTER, rest.next()));
        } else if (element instanceof Assignment assignment) {
            boolean isInValue =
                    VALUE_RULES.contains(GrammarUtil.containingRule(assignment).getName());
            add(Rest.of(assignment.getTerminal(), Step.ENTER, isInValue ? rest.part() : assignment, rest.next()));
        } else if (element instanceof CrossReference reference) {
            add(rest.inner(reference.getTerminal(), Step.ENTER, rest.next()));
        } else if (element instanceof Alternatives alternatives) {
            alternatives.getElements().forEach(choice -> add(rest.inner(choice, Step.ENTER, rest.next())));
        } else if (element instanceof Group group) {
            Rest sequence = rest.next();
            for (int i = group.getElements().size() - 1; i >= 0; i--) {
                sequence = rest.inner(group.getElements().get(i), Step.ENTER, sequence);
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
