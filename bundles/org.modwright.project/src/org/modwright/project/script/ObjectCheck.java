package org.modwright.project.script;

import static org.modwright.oni.derive.LevelObjects.UNUSED_SCRIPT_ID;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__SCRIPT_ID;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.modwright.bsl.ast.Block;
import org.modwright.bsl.ast.Procedure;
import org.modwright.bsl.check.Statements;
import org.modwright.bsl.check.Stubs;
import org.modwright.bsl.syntax.Token;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Repair;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.Severity;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.oni.derive.LevelObjects;
import org.modwright.oni.model.level.LevelObject;
import org.modwright.oni.model.level.ObjectFlag;
import org.modwright.oni.rules.LevelRules;
import org.modwright.oni.rules.ObjectRules;
import org.modwright.oni.rules.WholeLevel;

/** The life of moving objects, which exist only between obj_create and obj_kill. */
final class ObjectCheck {
    private static final int MOST_LIVE = 40;
    private static final String CREATE = "obj_create";
    private static final String KILL = "obj_kill";

    private final LevelScripts scripts;
    private final List<IdRange> ranges = new ArrayList<>();
    private final NavigableMap<Integer, List<LevelObject>> objects = new TreeMap<>();

    ObjectCheck(LevelScripts scripts) {
        this.scripts = scripts;
    }

    void check() {
        for (IdRange range : scripts.ranges()) {
            if (range.subject() == Subject.OBJECT && (range.covers(UNUSED_SCRIPT_ID) || range.low() < 0)) {
                reportUnused(range);
            } else if (range.subject() == Subject.OBJECT) {
                ranges.add(range);
            }
        }
        scripts.facts().filter(facts -> facts.knows(Subject.OBJECT)).ifPresent(this::check);
    }

    private void reportUnused(IdRange range) {
        String what = range.low() == range.high() && range.low() > 0
                ? "65535 is"
                : range.low() < 0
                        ? "a negative bound counts as a huge id, so this may take in 65535,"
                        : "this range takes in 65535,";
        Finding finding = scripts.report(
                        LinkRules.COVERS_UNUSED_ID,
                        range.call(),
                        range.place(),
                        what + " the id of every door leaf and of every object without one")
                .withFix("Name only the ids that are meant");
        int[] meant = scripts.facts().stream()
                .flatMap(facts -> facts.names(Subject.OBJECT).stream())
                .mapToInt(Integer::parseInt)
                .filter(id -> range.covers(id) && id >= 0 && id < UNUSED_SCRIPT_ID)
                .sorted()
                .toArray();
        if (meant.length > 0) {
            boolean isShell =
                    range.call().script().tree().first(range.call().call()).role() == Token.Role.COMMAND;
            String narrow = meant[0] + (isShell ? " " : ", ") + meant[meant.length - 1];
            finding.withFix("Narrow it to " + narrow).withRepair(Repair.Rewrite.of(range.place(), narrow));
        }
    }

    private void check(LevelFacts facts) {
        WholeLevel level = facts.level();
        level.movingObjects().stream()
                .filter(LevelObjects::hasScriptId)
                .forEach(object -> objects.computeIfAbsent(object.getScriptId(), first -> new ArrayList<>())
                        .add(object));
        boolean hasNoArray =
                level.level().filter(main -> main.getObjects().isNone()).isPresent();
        Optional<Set<Integer>> created = idsOf(CREATE).filter(ids -> scripts.hasMain());
        Optional<Set<Integer>> animated =
                idsOf("env_setanim", "env_setanim_block").filter(ids -> scripts.hasMain());
        for (IdRange range : ranges) {
            if (hasNoArray && range.call().isCommand(CREATE)) {
                report(LevelRules.MISSING_PART, range, "the level links no object array, so the game crashes here");
            } else if (within(range).isEmpty()) {
                ReferenceCheck.offerIds(
                        report(
                                LinkRules.UNKNOWN_OBJECT_ID,
                                range,
                                "no object has a script id " + (range.low() == range.high() ? "of " : "")
                                        + range.describe()),
                        facts,
                        Subject.OBJECT);
            } else if (created.filter(
                            ids -> Collections.disjoint(ids, within(range).keySet()))
                    .isPresent()) {
                reportNotCreated(range);
            } else if (range.call().isCommand("env_anim", "env_anim_block")) {
                animated.ifPresent(ids -> checkAnimation(range, ids));
            }
        }
        created.ifPresent(ids -> objects.forEach((id, sharers) -> sharers.stream()
                .filter(object -> !ids.contains(id) && isCreatable(object) && !LevelObjects.isDoorLeaf(object))
                .forEach(object -> reportNeverCreated(level, object))));
        checkLiveCounts();
    }

    private void reportNotCreated(IdRange range) {
        Finding finding = report(
                LinkRules.UNKNOWN_OBJECT_ID,
                range,
                "no obj_create makes the objects with the script id " + range.describe());
        Source source = range.place().source();
        Place name = range.call().place();
        String indent = source.text().substring(source.offsetOfLine(name.line()), name.start());
        String call = CREATE + " " + range.low() + (range.low() == range.high() ? "" : " " + range.high());
        finding.withFix("Call " + call + " first");
        if (indent.isBlank() && range.call().call().eContainer().eContainer() instanceof Block) {
            finding.withRepair(Repair.Rewrite.of(new Place(source, name.start(), name.start()), call + "\n" + indent));
        }
    }

    private void reportNeverCreated(WholeLevel level, LevelObject object) {
        String call = CREATE + " " + object.getScriptId();
        Finding finding = scripts.report(
                        ObjectRules.NEVER_CREATED,
                        object,
                        level.placeOf(object, LEVEL_OBJECT__SCRIPT_ID),
                        "no script calls " + call + ", so the object " + Wording.quote(object.getName())
                                + " never appears")
                .withFix("Add " + call + " to main");
        scripts.names()
                .bodyOf(LevelScripts.MAIN)
                .filter(main -> scripts.scripts().contains(main.script()))
                .ifPresent(main -> finding.withRepair(Stubs.prependTo(main, call)));
    }

    private void checkAnimation(IdRange range, Set<Integer> givenOne) {
        boolean moves = !Collections.disjoint(givenOne, within(range).keySet())
                || within(range).values().stream()
                        .flatMap(List::stream)
                        .anyMatch(object -> !object.getAnimation().isNone());
        if (!moves) {
            report(
                            LinkRules.NO_ANIMATION,
                            range,
                            "no object with the script id " + range.describe() + " has an animation")
                    .withFix("Give it one, or call env_setanim first");
        }
    }

    /** Within a function, all that is not in a branch; across functions, all that nothing ever kills. */
    private void checkLiveCounts() {
        Map<Optional<Procedure>, List<IdRange>> byFunction = ranges.stream()
                .collect(
                        Collectors.groupingBy(range -> range.call().caller(), LinkedHashMap::new, Collectors.toList()));
        Optional<Set<Integer>> killed = idsOf(KILL);
        Map<Integer, Set<Optional<Procedure>>> killers = new HashMap<>();
        ranges.stream()
                .filter(range -> range.call().isCommand(KILL))
                .forEach(range -> within(range)
                        .keySet()
                        .forEach(id -> killers.computeIfAbsent(id, first -> new HashSet<>())
                                .add(range.call().caller())));
        Set<Integer> lasting = new HashSet<>();
        for (Map.Entry<Optional<Procedure>, List<IdRange>> function : byFunction.entrySet()) {
            Map<Integer, IdRange> live = new HashMap<>();
            for (IdRange range : function.getValue()) {
                if (range.call().isCommand(KILL)) {
                    live.keySet().removeAll(within(range).keySet());
                } else if (range.call().isCommand(CREATE)) {
                    // Another function may kill an object at any time.
                    List<Integer> own = within(range).keySet().stream()
                            .filter(id -> killed.isPresent()
                                    && !Statements.isConditional(range.call().call()))
                            .filter(id -> Set.of(function.getKey()).containsAll(killers.getOrDefault(id, Set.of())))
                            .toList();
                    checkCreation(range, own, live, lasting);
                    own.stream().filter(id -> !killers.containsKey(id)).forEach(lasting::add);
                }
            }
        }
    }

    private void checkCreation(IdRange range, List<Integer> own, Map<Integer, IdRange> live, Set<Integer> lasting) {
        own.stream()
                .filter(live::containsKey)
                .findFirst()
                .ifPresent(id -> report(
                                LinkRules.CREATED_TWICE,
                                range,
                                "the object with the script id " + id + " is live already, so a second copy appears")
                        .withNote(
                                "it is created here",
                                Objects.requireNonNull(live.get(id)).place())
                        .withFix("Change it to obj_show")
                        .withRepair(Repair.Rewrite.of(range.call().place(), "obj_show")));
        Set<Integer> all = new HashSet<>(lasting);
        all.addAll(live.keySet());
        long before = count(all);
        all.addAll(own);
        own.forEach(id -> live.putIfAbsent(id, range));
        long atOnce = count(within(range).keySet());
        if (atOnce > MOST_LIVE) {
            report(
                            ObjectRules.TOO_MANY_LIVE,
                            range,
                            "this creates " + atOnce + " objects, but at most " + MOST_LIVE + " can be live")
                    .withFix("Create fewer at a time");
        } else if (before <= MOST_LIVE && count(all) > MOST_LIVE) {
            report(
                            ObjectRules.TOO_MANY_LIVE,
                            range,
                            "with these, " + count(all) + " objects may be live, but the game crashes beyond "
                                    + MOST_LIVE)
                    .as(Severity.WARNING)
                    .withFix("Call obj_kill on those that are finished");
        }
    }

    private long count(Set<Integer> ids) {
        return ids.stream()
                .flatMap(id -> objects.getOrDefault(id, List.of()).stream())
                .filter(ObjectCheck::isCreatable)
                .count();
    }

    private static boolean isCreatable(LevelObject object) {
        return LevelObjects.has(object, ObjectFlag.IN_USE);
    }

    /** The ids that these commands reach; nothing if one of their calls gets its ids only when it runs. */
    private Optional<Set<Integer>> idsOf(String... commands) {
        List<IdRange> own = ranges.stream()
                .filter(range -> range.call().isCommand(commands))
                .toList();
        return own.size() < scripts.callsOf(commands).size()
                ? Optional.empty()
                : Optional.of(own.stream()
                        .flatMap(range -> within(range).keySet().stream())
                        .collect(Collectors.toSet()));
    }

    private Map<Integer, List<LevelObject>> within(IdRange range) {
        return objects.subMap(range.low(), true, range.high(), true);
    }

    private Finding report(Rule rule, IdRange range, String message) {
        return scripts.report(rule, range.call(), range.place(), message);
    }
}
