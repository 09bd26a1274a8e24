package org.modwright.dsl.lower;

import static org.modwright.dsl.ast.AstPackage.Literals.CORPSE_DECL__ANIMATION;
import static org.modwright.dsl.ast.AstPackage.Literals.CORPSE_DECL__BODY;
import static org.modwright.dsl.ast.AstPackage.Literals.CORPSE_DECL__FRAME;
import static org.modwright.dsl.ast.AstPackage.Literals.REF__TARGET;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.InputRules;
import org.modwright.core.text.Spelling;
import org.modwright.core.text.Wording;
import org.modwright.dsl.ModNames;
import org.modwright.dsl.ast.CorpseDecl;
import org.modwright.dsl.ast.Ref;
import org.modwright.dsl.scoping.Meanings;
import org.modwright.oni.forms.SpecialForms;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.body.BodySet;
import org.modwright.oni.model.character.CharacterClass;
import org.modwright.oni.model.level.Corpse;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.oni.motion.Skeleton;
import org.modwright.schema.layout.Link;

/** The statements {@code animation}, {@code frame} and {@code body} of a corpse. */
record FramePose(CorpseDecl syntax, Values values, ModNames names) {
    /** Gives the corpse its bones, standing on the origin. Its class must have been set. */
    void apply(Corpse corpse) {
        if (syntax.getAnimation() == null) {
            Stream.<EStructuralFeature>of(CORPSE_DECL__FRAME, CORPSE_DECL__BODY)
                    .filter(syntax::eIsSet)
                    .findFirst()
                    .ifPresent(part -> statements()
                            .report(
                                    InputRules.MISSING_FIELD,
                                    syntax,
                                    part,
                                    part.getName() + " is for a pose from an animation, but the corpse names none")
                            .withFix("Add animation and the name of a TRAM"));
        } else if (syntax.getPose() != null) {
            statements()
                    .report(
                            InputRules.REPEATED_FIELD,
                            syntax,
                            CORPSE_DECL__ANIMATION,
                            "animation and pose exclude each other")
                    .withFix("Remove one of them");
        } else {
            Optional<CharacterAnimation> move = animation();
            Optional<Skeleton> skeleton = skeleton();
            move.flatMap(this::frameIn)
                    .ifPresent(frame ->
                            skeleton.ifPresent(joints -> corpse.setTransforms(joints.poseAt(move.get(), frame))));
        }
    }

    private Statements statements() {
        return values.statements();
    }

    /** As it is stored, so that its source and its binary give the same pose. */
    private Optional<CharacterAnimation> animation() {
        Ref reference = syntax.getAnimation();
        Optional<CharacterAnimation> move = find(reference, CharacterAnimation.class)
                .map(found -> (CharacterAnimation)
                        SpecialForms.of(found).orElseThrow().asStored(found));
        try {
            if (move.isPresent()) {
                Skeleton.checkPoses(move.get());
            }
            return move;
        } catch (BadValueException e) {
            e.report(statements().findings(), statements().placeOf(reference), nameAt(reference));
            return Optional.empty();
        }
    }

    private Optional<Integer> frameIn(CharacterAnimation move) {
        int last = move.getHeights().length - 1;
        int frame = syntax.getFrame() == null
                ? last
                : values.integer(syntax, CORPSE_DECL__FRAME, Integer.MIN_VALUE, Integer.MAX_VALUE);
        if (frame < 0 || frame > last) {
            statements()
                    .report(
                            InputRules.BAD_VALUE,
                            syntax,
                            CORPSE_DECL__FRAME,
                            nameAt(syntax.getAnimation()) + " has the frames 0 to " + last + ", and no frame " + frame)
                    .withFix("Leave the frame out for the last one");
            return Optional.empty();
        }
        return Optional.of(frame);
    }

    private Optional<Skeleton> skeleton() {
        Ref reference = syntax.getBody() == null ? syntax.getCharacterClass() : syntax.getBody();
        if (reference == null) {
            statements()
                    .report(
                            InputRules.MISSING_FIELD,
                            syntax,
                            "the corpse has no class, whose body the animation could pose")
                    .withFix("Name an ONCC after a colon");
            return Optional.empty();
        }
        Optional<BodySet> set = syntax.getBody() == null
                ? find(reference, CharacterClass.class)
                        .flatMap(found -> follow(found.getBodySet(), BodySet.class, reference))
                : find(reference, BodySet.class);
        try {
            return set.isEmpty() ? Optional.empty() : Optional.of(Skeleton.of(set.get(), names.library()));
        } catch (BadValueException e) {
            e.report(
                    statements().findings(),
                    statements().placeOf(reference),
                    (syntax.getBody() == null ? "the body of " : "") + nameAt(reference));
            return Optional.empty();
        }
    }

    private static String nameAt(Ref reference) {
        return Wording.quote(Statements.nameAt(reference, REF__TARGET));
    }

    private <T extends Instance> Optional<T> find(Ref reference, Class<T> type) {
        Link.Named link = MissingNames.meantBy(reference, names);
        String wanted = Meanings.wantedTag(reference);
        if (!link.tag().equals(wanted)) {
            statements()
                    .report(
                            InputRules.BAD_VALUE,
                            reference,
                            "the pose needs " + wanted + " here, but " + nameAt(reference) + " names " + link.tag());
            return Optional.empty();
        }
        return follow(link, type, reference);
    }

    private <T extends Instance> Optional<T> follow(Link link, Class<T> type, Ref reference) {
        Optional<T> found = names.library().find(link, type);
        if (found.isPresent()) {
            return found;
        }
        if (!(link instanceof Link.Named named)) {
            statements()
                    .report(InputRules.MISSING_FIELD, reference, nameAt(reference) + " has no body")
                    .withFix("Add body and the name of a TRBS");
        } else if (names.all().contains(named.name())) {
            statements()
                    .report(
                            InputRules.MISSING_FILE,
                            reference,
                            "the pose needs " + Wording.quote(named.name()) + ", which cannot be read")
                    .withFix("Check that file, and mend it first");
        } else {
            List<String> near = Spelling.nearest(
                    named.name(),
                    names.all().stream()
                            .filter(name -> name.startsWith(named.tag()))
                            .sorted()
                            .toList());
            statements()
                    .report(
                            InputRules.MISSING_FILE,
                            reference,
                            "the pose needs the content of " + Wording.quote(named.name())
                                    + ", but there is no such file")
                    .withFix((near.isEmpty() ? "Put" : "Change it to " + near.get(0) + ", or put")
                            + " that file in the mod, in any form, or name the game with --game");
        }
        return found;
    }
}
