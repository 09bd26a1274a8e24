package org.modwright.ide.modw;

import static org.modwright.dsl.ast.AstPackage.Literals.CARRIED_ITEM__ITEM;
import static org.modwright.dsl.ast.AstPackage.Literals.HOOK__EVENT;
import static org.modwright.dsl.ast.AstPackage.Literals.OBJECT_REF;
import static org.modwright.dsl.ast.AstPackage.Literals.QUADS_DECL__OBJECT_ID;
import static org.modwright.oni.model.ai.AiPackage.Literals.AI_INVENTORY;
import static org.modwright.oni.model.level.LevelPackage.Literals.CHARACTER_SCRIPTS;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.dsl.ast.AstPackage;
import org.modwright.dsl.placed.PlacedName;
import org.modwright.dsl.placed.PlacedStatements;
import org.modwright.dsl.scoping.PlacedMeanings;
import org.modwright.dsl.syntax.Cursor;
import org.modwright.dsl.syntax.Literals;
import org.modwright.ide.text.Edit;
import org.modwright.ide.text.Proposal;
import org.modwright.ide.text.Span;
import org.modwright.ide.text.Target;
import org.modwright.oni.forms.NameFields;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.project.script.Hook;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.Vocabulary;

/** Content assist for what placed objects and special forms add: objects by name, names in text, events and variants. */
record PlacedCompletion(String text, Span typed, Cursor cursor, List<Target> targets) {
    static final Map<String, String> SKELETONS = Map.of(
            "character", "character name : ONCCname {\n  at (0, 0, 0) facing 0\n  team syndicate\n}",
            "flag", "flag name { at (0, 0, 0) facing 0 }",
            "patrol_path", "patrol_path name {\n  loop {\n    move_to_flag flag_name\n    pause 60\n  }\n}",
            "door", "door name : DOORname {\n  at (0, 0, 0) facing 0\n}",
            "console",
                    "console name : CONSname {\n  at (0, 0, 0) facing 0\n  flags initial_active\n  unlock_door door_name\n}",
            "trigger_volume",
                    "trigger_volume name {\n  at (0, 0, 0)\n  size (20, 20, 20)\n  on entry function_name\n}");

    List<Proposal> proposals() {
        List<Proposal> proposals = new ArrayList<>();
        cursor.field().ifPresent(field -> addValues(field, proposals));
        for (EStructuralFeature part : cursor.parts()) {
            if (part.getEType().equals(OBJECT_REF)) {
                wantedBy(part).ifPresent(kind -> addObjects(kind, proposals));
            } else if (part.equals(HOOK__EVENT)) {
                cursor.struct()
                        .flatMap(PlacedMeanings::scriptsIn)
                        .or(() -> Optional.of(StructLayout.of(CHARACTER_SCRIPTS)))
                        .ifPresent(events -> addFieldsAsWords(events, proposals));
            } else if (part.equals(AstPackage.Literals.HOOK__FUNCTION)
                    || part.equals(AstPackage.Literals.EVENT_DECL__FUNCTION)) {
                addFunctions(Literals::name, proposals);
            } else if (part.equals(CARRIED_ITEM__ITEM)) {
                addFieldsAsWords(StructLayout.of(AI_INVENTORY), proposals);
            }
        }
        return proposals;
    }

    private Optional<ObjectKind> wantedBy(EStructuralFeature part) {
        if (!part.equals(QUADS_DECL__OBJECT_ID)) {
            return PlacedMeanings.wantedBy(part);
        }
        String before = text.substring(0, typed.start()).stripTrailing();
        return ObjectKind.ofWord(Span.wordAt(before, before.length()).in(before));
    }

    private void addObjects(ObjectKind kind, List<Proposal> proposals) {
        String prefix = PlacedName.keyPrefix(kind);
        for (Target target : targets) {
            if (target.name().startsWith(prefix)) {
                String name = Literals.name(target.name().substring(prefix.length()));
                proposals.add(proposal(Proposal.Kind.TARGET, name, target.detail()));
            }
        }
    }

    private void addFunctions(UnaryOperator<String> quote, List<Proposal> proposals) {
        targets.forEach(target -> target.function()
                .ifPresent(name -> proposals.add(proposal(Proposal.Kind.TARGET, quote.apply(name), target.detail()))));
    }

    private void addFieldsAsWords(StructLayout struct, List<Proposal> proposals) {
        struct.fields()
                .forEach(field ->
                        proposals.add(proposal(Proposal.Kind.VALUE, Vocabulary.wordFor(field.name()), field.help())));
    }

    private void addValues(FieldLayout field, List<Proposal> proposals) {
        if (Hook.isOne(field) && cursor.needsAt()) {
            addFunctions(Literals::text, proposals);
        }
        if (field.hasVariants()) {
            field.struct()
                    .variants()
                    .withElements()
                    .forEach(variant -> proposals.add(proposal(Proposal.Kind.VALUE, variant.name(), variant.help())));
        }
        for (Target target : NameFields.isOne(field) ? targets : List.<Target>of()) {
            if (NameFields.accepts(field, target.name())) {
                String name = NameFields.shortName(field, target.name());
                // A reference is given its tag, with which it may be the game's too.
                String written = cursor.needsAt()
                        ? Literals.text(name)
                        : Literals.name(PlacedStatements.isReference(field) ? target.name() : name);
                proposals.add(proposal(Proposal.Kind.TARGET, written, target.detail()));
            }
        }
    }

    private Proposal proposal(Proposal.Kind kind, String word, String detail) {
        return new Proposal(kind, word, detail, new Edit(typed, word));
    }
}
