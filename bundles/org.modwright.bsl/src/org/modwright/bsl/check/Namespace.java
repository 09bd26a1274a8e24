package org.modwright.bsl.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.modwright.bsl.Script;
import org.modwright.bsl.ast.Block;
import org.modwright.bsl.ast.Declaration;
import org.modwright.bsl.ast.If;
import org.modwright.bsl.ast.Local;
import org.modwright.bsl.ast.Name;
import org.modwright.bsl.ast.Parameter;
import org.modwright.bsl.ast.Procedure;
import org.modwright.bsl.ast.Statement;
import org.modwright.bsl.ast.Variable;
import org.modwright.bsl.builtin.Builtins;
import org.modwright.bsl.builtin.Definition;
import org.modwright.bsl.builtin.Formal;
import org.modwright.bsl.builtin.Type;
import org.modwright.bsl.syntax.Token;
import org.modwright.bsl.syntax.Tree;
import org.modwright.core.finding.Place;

/** The names of one folder of scripts, which the engine loads as one. Any thread may read it. */
public final class Namespace {
    /** A variable or a parameter, and the offset at which it goes out of sight. */
    private record Scoped(Definition definition, int from, int to) {}

    /** A function with its text. */
    public record Body(Script script, Procedure function) {
        public String name() {
            return function.getName().getText();
        }
    }

    /** Only the built-ins. */
    public static final Namespace EMPTY = new Namespace(List.of(), List.of());

    private final List<Script> scripts;
    private final Map<String, Definition> shared = new LinkedHashMap<>();
    private final Map<String, Body> bodies = new LinkedHashMap<>();
    private final Map<Script, Map<String, List<Scoped>>> locals = new HashMap<>();

    /** The lent scripts are loaded with these, but are judged elsewhere or not at all. */
    public Namespace(List<Script> scripts, List<Script> lent) {
        this.scripts = List.copyOf(scripts);
        Stream.concat(scripts.stream(), lent.stream()).forEach(this::declare);
    }

    public List<Script> scripts() {
        return scripts;
    }

    /** Whether no function is lost to a syntax error. */
    public boolean isWhole() {
        return scripts.stream().allMatch(script -> script.tree().isWhole());
    }

    /** The functions and globals. */
    public Collection<Definition> definitions() {
        return Collections.unmodifiableCollection(shared.values());
    }

    /** Among functions and globals, then among built-ins. */
    public Optional<Definition> find(String name) {
        Definition own = shared.get(name);
        return own == null ? Builtins.find(name) : Optional.of(own);
    }

    /** What a word means where it stands. */
    public Optional<Definition> find(Script script, Token word) {
        List<Scoped> candidates = locals.getOrDefault(script, Map.of()).getOrDefault(word.text(), List.of());
        for (int i = candidates.size() - 1; i >= 0; i--) {
            Scoped local = candidates.get(i);
            if (local.from() <= word.start() && word.start() < local.to()) {
                return Optional.of(local.definition());
            }
        }
        return find(word.text());
    }

    /** A script's function of that name, or what may be one amid a syntax error. */
    public Optional<Definition> function(String name) {
        return Optional.ofNullable(shared.get(name)).filter(found -> !found.isVariable());
    }

    public List<String> functionNames() {
        return List.copyOf(bodies.keySet());
    }

    public Optional<Body> bodyOf(String name) {
        return Optional.ofNullable(bodies.get(name));
    }

    Collection<Body> bodies() {
        return bodies.values();
    }

    /** The names to offer in place of an unknown one. */
    List<String> namesLike(Script script, int offset, Predicate<Definition> fits) {
        Stream<Definition> inSight = locals.getOrDefault(script, Map.of()).values().stream()
                .flatMap(List::stream)
                .filter(local -> local.from() <= offset && offset < local.to())
                .map(Scoped::definition);
        return Stream.of(inSight, shared.values().stream(), Builtins.all().stream())
                .flatMap(definitions -> definitions)
                .filter(fits)
                .map(Definition::name)
                .toList();
    }

    private void declare(Script script) {
        Tree tree = script.tree();
        for (Declaration declaration : tree.declarations()) {
            Name name = declaration.getName();
            Type type = Type.named(declaration.getType());
            if (declaration instanceof Procedure function) {
                List<Formal> parameters = function.getParameters().stream()
                        .map(parameter -> new Formal(parameter.getName().getText(), Type.named(parameter.getType())))
                        .toList();
                Definition definition = define(
                        tree, name, Definition.Kind.FUNCTION, type, parameters, commentAbove(tree.placeOf(function)));
                if (shared.putIfAbsent(name.getText(), definition) == null) {
                    bodies.put(name.getText(), new Body(script, function));
                }
                for (Parameter parameter : function.getParameters()) {
                    declareLocal(script, parameter.getName(), Definition.Kind.PARAMETER, parameter.getType(), function);
                }
                declareLocals(script, function.getBody());
            } else {
                shared.putIfAbsent(
                        name.getText(),
                        define(
                                tree,
                                name,
                                Definition.Kind.GLOBAL,
                                type,
                                List.of(),
                                commentAbove(tree.placeOf(declaration))));
            }
        }
        for (Token name : tree.unreadNames()) {
            shared.putIfAbsent(
                    name.text(),
                    new Definition(
                            name.text(),
                            Definition.Kind.UNREAD,
                            Type.ANY,
                            List.of(),
                            Set.of(),
                            "",
                            Optional.of(tree.placeOf(name))));
        }
    }

    private void declareLocals(Script script, Statement statement) {
        if (statement instanceof Local local) {
            Variable variable = local.getVariable();
            // A branch that is not taken opens no scope, so its variables land further out.
            Block scope = EcoreUtil2.getContainerOfType(local, Block.class);
            while (scope.eContainer() instanceof If choice) {
                scope = EcoreUtil2.getContainerOfType(choice, Block.class);
            }
            declareLocal(script, variable.getName(), Definition.Kind.LOCAL, variable.getType(), scope);
        }
        Statements.in(statement).forEach(inner -> declareLocals(script, inner));
    }

    private void declareLocal(Script script, Name name, Definition.Kind kind, String type, EObject scope) {
        Tree tree = script.tree();
        locals.computeIfAbsent(script, first -> new LinkedHashMap<>())
                .computeIfAbsent(name.getText(), first -> new ArrayList<>())
                .add(new Scoped(
                        define(tree, name, kind, Type.named(type), List.of(), ""),
                        tree.first(name).start(),
                        tree.last(scope).end()));
    }

    private static Definition define(
            Tree tree, Name name, Definition.Kind kind, Type type, List<Formal> parameters, String help) {
        return new Definition(name.getText(), kind, type, parameters, Set.of(), help, Optional.of(tree.placeOf(name)));
    }

    private static String commentAbove(Place declaration) {
        Deque<String> lines = new ArrayDeque<>();
        for (int line = declaration.line() - 1;
                line > 0 && declaration.source().line(line).strip().startsWith("#");
                line--) {
            lines.push(declaration.source().line(line).replace('#', ' ').strip());
        }
        return String.join(" ", lines).strip();
    }
}
