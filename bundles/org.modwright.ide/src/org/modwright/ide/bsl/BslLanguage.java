package org.modwright.ide.bsl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.modwright.bsl.Script;
import org.modwright.bsl.ast.Declaration;
import org.modwright.bsl.ast.Procedure;
import org.modwright.bsl.builtin.Definition;
import org.modwright.bsl.check.Namespace;
import org.modwright.bsl.syntax.Lexer;
import org.modwright.bsl.syntax.Token;
import org.modwright.core.finding.Place;
import org.modwright.ide.text.Colour;
import org.modwright.ide.text.Edit;
import org.modwright.ide.text.Language;
import org.modwright.ide.text.Mention;
import org.modwright.ide.text.Move;
import org.modwright.ide.text.Span;
import org.modwright.ide.text.Symbol;
import org.modwright.schema.check.ModelRepair;

/** A script, with the names of its folder. Its mentions depend on other files, so {@link CrossMentions} has them. */
public record BslLanguage(Script script, Namespace names) implements Language {
    @Override
    public List<Mention> mentions() {
        return List.of();
    }

    @Override
    public List<Symbol> outline() {
        List<Symbol> symbols = new ArrayList<>();
        for (Declaration declaration : script.tree().declarations()) {
            String name = declaration.getName().getText();
            symbols.add(new Symbol(
                    name,
                    declaration instanceof Procedure ? "function" : declaration.getType(),
                    spanOf(script.tree().placeOf(declaration)),
                    List.of()));
        }
        script.tree().unreadNames().forEach(name -> symbols.add(new Symbol(name.text(), "", spanOf(name), List.of())));
        symbols.sort(Comparator.comparingInt(symbol -> symbol.whole().start()));
        return symbols;
    }

    /** A word that is passed as text has the colour of a string, which shows the commonest trap at a glance. */
    @Override
    public List<Colour> colours() {
        Set<Integer> arguments = script.tree().tokens().stream()
                .filter(token -> token.role() == Token.Role.ARGUMENT)
                .map(Token::start)
                .collect(Collectors.toSet());
        List<Colour> colours = new ArrayList<>();
        for (Token token : Lexer.tokensAndComments(script.source().text())) {
            Optional<Colour.Kind> kind = switch (token.kind()) {
                case COMMENT -> Optional.of(Colour.Kind.COMMENT);
                case KEYWORD, BOOL -> Optional.of(Colour.Kind.KEYWORD);
                case INT, FLOAT -> Optional.of(Colour.Kind.NUMBER);
                case STRING -> Optional.of(Colour.Kind.STRING);
                case WORD ->
                    arguments.contains(token.start())
                            ? Optional.of(Colour.Kind.STRING)
                            : names.find(script, token).map(BslLanguage::colourOf);
                default -> Optional.empty();
            };
            kind.ifPresent(found -> colours.add(new Colour(found, spanOf(token))));
        }
        return colours;
    }

    private static Colour.Kind colourOf(Definition definition) {
        if (definition.place().isEmpty()) {
            return Colour.Kind.PROPERTY;
        }
        return definition.isVariable() ? Colour.Kind.VARIABLE : Colour.Kind.TYPE;
    }

    @Override
    public List<Span> folds() {
        List<Span> folds = new ArrayList<>();
        Deque<Token> open = new ArrayDeque<>();
        for (Token token : script.tree().tokens()) {
            if (token.is("{")) {
                open.push(token);
            } else if (token.is("}") && !open.isEmpty()) {
                folds.add(new Span(open.pop().start(), token.start()));
            }
        }
        return folds;
    }

    @Override
    public Optional<String> help(int offset) {
        Optional<Token> found = script.tree().tokens().stream()
                .filter(token ->
                        token.kind() != Token.Kind.SYMBOL && spanOf(token).touches(offset))
                .findFirst();
        if (found.filter(token -> token.kind() == Token.Kind.KEYWORD).isPresent()) {
            return Help.onKeyword(found.get().text());
        }
        return found.filter(token -> token.kind() == Token.Kind.WORD && token.role() != Token.Role.ARGUMENT)
                .flatMap(word -> names.find(script, word))
                .map(Help::markdown)
                .or(() -> found.flatMap(token ->
                                Caret.in(script.source().text(), token.end()).callIn(names))
                        .flatMap(call -> call.parameter().map(parameter -> Help.onArgument(call.callee(), parameter))));
    }

    @Override
    public Optional<String> formatted() {
        return script.formatted();
    }

    @Override
    public List<Edit> editsFor(ModelRepair repair) {
        return List.of();
    }

    @Override
    public List<Edit> move(Place place, Move move) {
        return List.of();
    }

    @Override
    public List<Edit> respell(Place place, String written, String choice) {
        String old = spanOf(place).in(script.source().text());
        boolean isNumber = choice.matches("-?\\d+") && !Lexer.isWord(old);
        return List.of(new Edit(
                spanOf(place), isNumber ? choice : old.startsWith("\"") ? '"' + choice + '"' : Lexer.argument(choice)));
    }

    static Span spanOf(Place place) {
        return new Span(place.start(), place.end());
    }

    static Span spanOf(Token token) {
        return new Span(token.start(), token.end());
    }
}
