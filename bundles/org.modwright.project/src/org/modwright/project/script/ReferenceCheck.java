package org.modwright.project.script;

import java.util.Comparator;
import java.util.List;
import org.modwright.bsl.check.Invocation;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Repair;
import org.modwright.core.finding.Rule;
import org.modwright.core.text.Wording;
import org.modwright.oni.rules.ReferenceRules;

/** Whether the level has what a script names. Objects have a check of their own. */
record ReferenceCheck(LevelScripts scripts) {
    private static final int MOST_IDS_LISTED = 12;
    private static final int PLAYER = 0;

    void check() {
        scripts.facts().ifPresent(facts -> {
            for (Reference reference : scripts.references()) {
                reference
                        .subject()
                        .filter(subject ->
                                subject != Subject.OBJECT && subject != Subject.QUADS && facts.knows(subject))
                        .ifPresent(subject -> check(facts, subject, reference));
            }
            scripts.ranges().stream()
                    .filter(range -> range.subject() == Subject.QUADS && facts.knows(Subject.QUADS))
                    .filter(range -> facts.names(Subject.QUADS).stream()
                            .mapToInt(Integer::parseInt)
                            .noneMatch(range::covers))
                    .forEach(range -> offerIds(
                            scripts.report(
                                    LinkRules.UNKNOWN_QUAD_ID,
                                    range.call(),
                                    range.place(),
                                    "no quad has a script id " + (range.low() == range.high() ? "of " : "")
                                            + range.describe()),
                            facts,
                            Subject.QUADS));
        });
    }

    private void check(LevelFacts facts, Subject subject, Reference reference) {
        String name = reference.name();
        Invocation call = reference.call();
        if (!facts.named(subject, storedAs(subject, name)).isEmpty()) {
            checkIsPlaced(facts, reference);
            return;
        }
        boolean isSound = meansAll(call)
                || (subject == Subject.CHARACTER_ID
                        && Integer.parseInt(name) == PLAYER
                        && !call.isCommand("chr_create"))
                || (subject == Subject.PARTICLE && facts.mayBeOfFurniture(name));
        if (isSound) {
            return;
        }
        Rule rule = switch (subject) {
            case FLAG -> ReferenceRules.UNKNOWN_FLAG;
            case DOOR, CONSOLE, TRIGGER, TURRET -> ReferenceRules.UNKNOWN_TARGET;
            case PARTICLE -> LinkRules.UNKNOWN_TAG;
            default -> LinkRules.UNKNOWN_NAME;
        };
        Finding finding = scripts.report(
                rule,
                call,
                reference.place(),
                "the level has no " + subject.noun() + " " + (subject.isNumber() ? name : Wording.quote(name)));
        List<String> prefixed = facts.all(subject).stream()
                .filter(thing -> thing.value().equals(name))
                .map(Thing::name)
                .distinct()
                .toList();
        if (subject.isNumber()) {
            offerIds(finding, facts, subject);
        } else if (prefixed.isEmpty()) {
            finding.withChoices(name, facts.names(subject));
        } else {
            finding.withFix("Change it to " + Wording.either(prefixed) + ", with the name of its object")
                    .withRepair(new Repair.Respell(name, prefixed));
        }
    }

    /** The ids of most placed objects have 16 bits. */
    private static String storedAs(Subject subject, String name) {
        boolean isShort = subject.isNumber() && subject.kind().isPresent() && subject != Subject.VOLUME_ID;
        return isShort ? Integer.toString((short) Integer.parseInt(name)) : name;
    }

    static boolean meansAll(Invocation call) {
        return call.isCommand("door_lock", "door_unlock", "console_activate")
                && (short) call.number(0).orElse(0) == -1;
    }

    private void checkIsPlaced(LevelFacts facts, Reference reference) {
        if (reference.call().isCommand("ai2_spawn") && !facts.isPlacedCharacter(reference.name())) {
            scripts.report(
                            LinkRules.UNKNOWN_NAME,
                            reference.call(),
                            reference.place(),
                            Wording.quote(reference.name())
                                    + " is a character of the ONLV, and ai2_spawn knows only placed ones")
                    .withFix("Call chr_create with its script id");
        }
    }

    /** A few ids are each offered as a repair. */
    static void offerIds(Finding finding, LevelFacts facts, Subject subject) {
        List<String> ids = facts.names(subject).stream()
                .sorted(Comparator.comparingInt(Integer::parseInt))
                .toList();
        Place place = finding.place();
        if (ids.size() > MOST_IDS_LISTED) {
            finding.withFix("Use one of the level's " + ids.size() + " ids, which run from " + ids.get(0) + " to "
                    + ids.get(ids.size() - 1));
        } else if (!ids.isEmpty()) {
            finding.withFix("Use " + Wording.either(ids))
                    .withRepair(new Repair.Respell(place.source().text().substring(place.start(), place.end()), ids));
        }
    }
}
