package org.modwright.ide.bsl;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.modwright.bsl.Script;
import org.modwright.bsl.builtin.Definition;
import org.modwright.bsl.check.Analysis;
import org.modwright.bsl.syntax.Lexer;
import org.modwright.bsl.syntax.Token;
import org.modwright.core.finding.Place;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.ide.text.Edit;
import org.modwright.ide.text.Language;
import org.modwright.ide.text.Mention;
import org.modwright.ide.text.RenameRefusal;
import org.modwright.ide.text.Span;
import org.modwright.oni.OniNames;
import org.modwright.oni.derive.LevelObjects;
import org.modwright.project.Form;
import org.modwright.project.script.Hook;
import org.modwright.project.script.IdRange;
import org.modwright.project.script.LevelFacts;
import org.modwright.project.script.LevelScripts;
import org.modwright.project.script.Reference;
import org.modwright.project.script.Subject;
import org.modwright.project.script.Thing;

/** The mentions that a folder of scripts makes: in the scripts, and in the files of their level, whatever their form. */
public final class CrossMentions {
    /** What the keys start with. No tag starts so. */
    private static final String PREFIX = "script ";

    private static final String PROBE = "x";

    private final LevelScripts scripts;
    private final String scope;
    private final Function<Source, Optional<Language>> languages;
    private final Function<Place, Optional<Mention>> declarations;
    private final Map<Thing, String> keys = new HashMap<>();
    private final BiConsumer<Source, Mention> sink;
    private final Set<List<Object>> added = new HashSet<>();

    /** The number tells this folder's keys from those of the mod's other folders. */
    public CrossMentions(
            LevelScripts scripts,
            int number,
            Function<Source, Optional<Language>> languages,
            Function<Place, Optional<Mention>> declarations,
            BiConsumer<Source, Mention> sink) {
        this.scripts = scripts;
        this.scope = PREFIX + number + " ";
        this.languages = languages;
        this.declarations = declarations;
        this.sink = sink;
    }

    public void collect() {
        scripts.scripts().forEach(script -> scripts.analysis().usesIn(script).forEach(use -> addUse(script, use)));
        scripts.references().forEach(this::addReference);
        scripts.facts().ifPresent(facts -> {
            Stream.of(Subject.values())
                    .flatMap(subject -> facts.all(subject).stream())
                    .forEach(thing -> addThing(thing, true));
            facts.uses().stream()
                    .filter(use -> !facts.named(use.subject(), use.name()).isEmpty() && !isMadeBy(use, facts))
                    .forEach(use -> addThing(use, false));
            facts.hooks().forEach(this::addHook);
            scripts.ranges().forEach(range -> addRange(range, facts));
        });
    }

    /** The leaves that a door makes for itself have the door's place, and follow its id. */
    private static boolean isMadeBy(Thing use, LevelFacts facts) {
        return facts.named(use.subject(), use.name()).stream()
                .flatMap(thing -> Stream.ofNullable(facts.statements().get(thing)))
                .anyMatch(statement -> statement.get().equals(use.place()));
    }

    /** By the place of the definition, so that a folder which borrows it has the same key. */
    public static Optional<String> keyOf(Definition definition) {
        boolean isShared = definition.kind() != Definition.Kind.LOCAL && definition.kind() != Definition.Kind.PARAMETER;
        return definition
                .place()
                .map(place -> PREFIX
                        + (isShared ? "name in " : "local " + place.start() + " in ")
                        + escaped(
                                isShared
                                        ? String.valueOf(
                                                Path.of(place.source().name()).getParent())
                                        : place.source().name())
                        + ": " + definition.name());
    }

    public static String describe(Definition definition) {
        return "the " + definition.kind().name().toLowerCase(Locale.ROOT).replace("unread", "name") + " "
                + definition.name();
    }

    /** A name that sources use among themselves too keeps the key that it has there. */
    private String keyOf(Thing thing) {
        return keys.computeIfAbsent(
                thing,
                unseen -> Optional.of(thing.place())
                        .filter(place -> !thing.subject().isNumber())
                        .flatMap(declarations)
                        .map(Mention::key)
                        .orElse(scope + thing.subject() + " " + escaped(thing.prefix()) + ": " + thing.value()));
    }

    private void addUse(Script script, Analysis.Use use) {
        Definition definition = use.definition();
        boolean declares = definition.place().equals(Optional.of(script.tree().placeOf(use.word())));
        keyOf(definition)
                .ifPresent(key -> sink.accept(
                        script.source(),
                        new Mention(
                                key,
                                false,
                                declares,
                                BslLanguage.spanOf(use.word()),
                                describe(definition),
                                name -> checkedName(script, use, name))));
    }

    private String checkedName(Script script, Analysis.Use use, String name) {
        if (use.definition().isCallable() && use.word().is("main")) {
            throw new RenameRefusal("the game starts a level by calling main, so it must keep that name");
        }
        if (!Lexer.isWord(name)) {
            throw new RenameRefusal("a script would not read " + Wording.quote(name) + " as one name");
        }
        Token renamed = new Token(Token.Kind.WORD, name, use.word().start(), Token.Ending.NONE, Token.Role.PLAIN);
        scripts.names().find(script, renamed).ifPresent(other -> {
            throw new RenameRefusal(Wording.quote(name) + " is taken"
                    + other.place().map(place -> ", in " + fileOf(place)).orElse(" by the engine"));
        });
        if (use.definition().isVariable()
                && use.definition().place().equals(Optional.of(script.tree().placeOf(use.word())))) {
            scripts.analysis().invocations().stream()
                    .flatMap(call -> call.arguments().stream())
                    .filter(value -> value.constant()
                            .filter(word -> word.is(name) && word.role() != Token.Role.ARGUMENT)
                            .isPresent())
                    .findFirst()
                    .ifPresent(value -> {
                        throw new RenameRefusal(fileOf(value.place()) + ", line "
                                + value.place().line() + ", passes " + name
                                + " as a text, and would then pass the variable");
                    });
        }
        return name;
    }

    private void addReference(Reference reference) {
        Optional<Token> token = reference.value().constant();
        if (token.isEmpty()) {
            return;
        }
        Optional<Thing> thing = reference
                .subject()
                .flatMap(subject -> scripts.facts()
                        .flatMap(facts ->
                                facts.named(subject, reference.name()).stream().findFirst()));
        Optional<String> fullName = reference.fullName();
        if (thing.isPresent()) {
            Thing named = thing.get();
            add(
                    reference,
                    keyOf(named),
                    name -> named.subject().isNumber()
                            ? checkedNumber(named, name)
                            : spelt(reference, named.prefix() + withoutPrefix(named, name)));
        } else if (fullName.isPresent()) {
            add(
                    reference,
                    fullName.get(),
                    name -> spelt(
                            reference,
                            Reference.shortName(reference.parameter(), OniNames.prefixOf(fullName.get()) + name)
                                    .orElse(name)));
        } else if (Reference.namesFunction(reference.parameter())) {
            scripts.names()
                    .function(reference.name())
                    .flatMap(CrossMentions::keyOf)
                    .ifPresent(key -> add(reference, key, name -> spelt(reference, name)));
        }
    }

    private void add(Reference reference, String key, UnaryOperator<String> respell) {
        Span span = BslLanguage.spanOf(reference.value().constant().orElseThrow());
        sink.accept(reference.place().source(), new Mention(key, false, false, span, "", respell));
    }

    /** In parentheses, a bare word would be taken for a variable of that name. */
    private String spelt(Reference reference, String name) {
        if (name.contains("\"") || name.lines().count() != 1) {
            throw new RenameRefusal("a script cannot write " + Wording.quote(name));
        }
        Token old = reference.value().constant().orElseThrow();
        Token word = new Token(Token.Kind.WORD, name, old.start(), Token.Ending.NONE, Token.Role.PLAIN);
        boolean isText = old.role() == Token.Role.ARGUMENT
                || scripts.names().find(reference.call().script(), word).isEmpty();
        return isText && old.kind() == Token.Kind.WORD ? Lexer.argument(name) : '"' + name + '"';
    }

    /** A range is a use of every id in it, and would lose one that is renumbered. */
    private void addRange(IdRange range, LevelFacts facts) {
        for (Thing thing : range.low() == range.high() ? List.<Thing>of() : facts.all(range.subject())) {
            int id = Integer.parseInt(thing.value());
            if (range.covers(id)) {
                // A bound leads to its own object; an id between the bounds is shown at the command.
                Span span = BslLanguage.spanOf(IntStream.of(0, 1)
                        .filter(end -> range.call().number(end).getAsInt() == id)
                        .mapToObj(end -> range.call().arguments().get(end).place())
                        .findFirst()
                        .orElse(range.call().place()));
                String why = "a range of ids in " + fileOf(range.place()) + ", line "
                        + range.place().line() + ", takes this one in; change that by hand";
                sink.accept(range.place().source(), new Mention(keyOf(thing), false, false, span, "", refusing(why)));
            }
        }
    }

    /** The name that a source gives a thing with an id stands for the thing too, so its uses are those of both. */
    public Map<String, String> idKeysByName(Function<Place, Optional<Mention>> namesIn) {
        Map<String, String> found = new HashMap<>();
        scripts.facts()
                .ifPresent(facts -> facts.statements()
                        .forEach((thing, statement) ->
                                namesIn.apply(statement.get()).ifPresent(name -> found.put(name.key(), keyOf(thing)))));
        return found;
    }

    private void addHook(Hook hook) {
        scripts.names()
                .function(hook.function())
                .flatMap(CrossMentions::keyOf)
                .ifPresent(key -> addInLevel(key, hook.place(), hook.written(), "", name -> {
                    if (name.length() > Hook.LONGEST_NAME) {
                        throw new RenameRefusal(
                                "the level has room for " + Hook.LONGEST_NAME + " characters of a function's name");
                    }
                    if (hook.written().equals(hook.function())) {
                        return name;
                    }
                    if (!name.matches(Hook.PATROL_PREFIX + "\\d{4}")) {
                        throw new RenameRefusal(hook.owner() + " calls it by number, so the name must be "
                                + Hook.PATROL_PREFIX + " and four digits");
                    }
                    return Integer.toString(Integer.parseInt(name.substring(Hook.PATROL_PREFIX.length())));
                }));
    }

    private void addThing(Thing thing, boolean declares) {
        if (!added.add(List.of(thing.subject(), thing.name(), thing.detail(), thing.place()))) {
            return;
        }
        Span span = BslLanguage.spanOf(thing.place());
        boolean isByName = !declares
                && Form.of(Path.of(thing.place().source().name())).equals(Optional.of(Form.MODW))
                && !span.in(thing.place().source().text()).matches("(?s)[-\\d].*");
        // A source that names the thing follows its id by itself.
        if (!isByName) {
            addInLevel(
                    keyOf(thing),
                    thing.place(),
                    thing.value(),
                    declares ? thing.detail() : "",
                    name -> checkedValue(thing, name));
        }
    }

    private void addInLevel(String key, Place place, String written, String detail, UnaryOperator<String> checked) {
        Optional<Language> language = languages.apply(place.source());
        List<Edit> probe =
                language.map(known -> known.respell(place, written, PROBE)).orElse(List.of());
        Mention mention;
        if (probe.size() == 1) {
            mention = new Mention(key, false, !detail.isEmpty(), probe.get(0).span(), detail, name -> {
                String value = checked.apply(name);
                return written.matches("-?\\d+") && value.matches("-?\\d+")
                        ? value
                        : language.orElseThrow()
                                .respell(place, written, value)
                                .get(0)
                                .text();
            });
        } else {
            String why = place.source().isText()
                    ? "the file " + fileOf(place) + " has " + Wording.quote(written)
                            + " without writing it out at line " + place.line() + "; change it by hand"
                    : "the file " + fileOf(place) + " holds it too; convert that file to text first";
            mention = new Mention(
                    key,
                    false,
                    !detail.isEmpty(),
                    place.source().isText() ? headOf(place) : new Span(0, 0),
                    detail,
                    refusing(why));
        }
        sink.accept(place.source(), mention);
    }

    /** A place may be a whole statement, in which other names must stay within reach. */
    private static Span headOf(Place place) {
        Span word = Span.wordAt(place.source().text(), place.start());
        return new Span(place.start(), Math.max(place.start(), word.end()));
    }

    private static String checkedValue(Thing thing, String name) {
        if (thing.subject().isNumber()) {
            return checkedNumber(thing, name);
        }
        String value = withoutPrefix(thing, name);
        if (ByteText.length(value) > thing.room()) {
            throw new RenameRefusal("the level has room for " + thing.room() + " characters of this name");
        }
        if (thing.subject() == Subject.CHARACTER && value.matches("(?s)\\d.*")) {
            throw new RenameRefusal("scripts would read " + Wording.quote(value) + " as a script id");
        }
        return value;
    }

    private static String checkedNumber(Thing thing, String name) {
        int most = thing.subject() == Subject.OBJECT ? LevelObjects.UNUSED_SCRIPT_ID - 1 : Short.MAX_VALUE;
        if (!name.matches("0|[1-9]\\d{0,4}") || Integer.parseInt(name) > most) {
            throw new RenameRefusal("this is an id, so it must be a number from 0 to " + most);
        }
        return name;
    }

    private static String withoutPrefix(Thing thing, String name) {
        return name.startsWith(thing.prefix()) ? name.substring(thing.prefix().length()) : name;
    }

    private static UnaryOperator<String> refusing(String why) {
        return name -> {
            throw new RenameRefusal(why);
        };
    }

    /** In a key, the name is what follows the first colon. */
    private static String escaped(String text) {
        return text.replace(":", "%3A");
    }

    private static String fileOf(Place place) {
        return String.valueOf(Path.of(place.source().name()).getFileName());
    }
}
