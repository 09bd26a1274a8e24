package org.modwright.dsl.lower;

import static org.modwright.dsl.ast.AstPackage.Literals.BOUNDS__MAX;
import static org.modwright.dsl.ast.AstPackage.Literals.BOUNDS__MIN;
import static org.modwright.dsl.ast.AstPackage.Literals.CARRIED_ITEM__DROP;
import static org.modwright.dsl.ast.AstPackage.Literals.CARRIED_ITEM__USE;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_DECL__EDITOR_FLAGS;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_DECL__FACING;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_DECL__KIND;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_DECL__NAME;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_DECL__OBJECT_ID;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_DECL__POSITION;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_DECL__ROTATION;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_DOOR_DECL__RADIUS;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_FLAG_DECL__PREFIX;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_SOUND_DECL__BOUNDS;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_SOUND_DECL__MAX_RADIUS;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_SOUND_DECL__MIN_RADIUS;
import static org.modwright.oni.model.ai.AiPackage.Literals.AI_INVENTORY;
import static org.modwright.oni.model.ai.AiPackage.Literals.ITEM_COUNTS__DROP;
import static org.modwright.oni.model.ai.AiPackage.Literals.ITEM_COUNTS__USE;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.DOOR_DATA__SQUARED_ACTIVATION_RADIUS;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.FLAG_DATA__PREFIX;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.OBJECT_HEADER__FLAGS;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.OBJECT_HEADER__POSITION;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.OBJECT_HEADER__ROTATION;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.PLACED_OBJECT__OBJECT_ID;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.SOUND_BOX;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.SOUND_BOX__MAX;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.SOUND_BOX__MIN;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.SOUND_DATA__SHAPE;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.SOUND_SPHERE__MAX_RADIUS;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.SOUND_SPHERE__MIN_RADIUS;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.core.finding.InputRules;
import org.modwright.core.text.Wording;
import org.modwright.dsl.ModNames;
import org.modwright.dsl.ast.CarriedItem;
import org.modwright.dsl.ast.Field;
import org.modwright.dsl.ast.ObjectRef;
import org.modwright.dsl.ast.PlacedCharacterDecl;
import org.modwright.dsl.ast.PlacedDecl;
import org.modwright.dsl.ast.PlacedDoorDecl;
import org.modwright.dsl.ast.PlacedFlagDecl;
import org.modwright.dsl.ast.PlacedPathDecl;
import org.modwright.dsl.ast.PlacedSoundDecl;
import org.modwright.dsl.ast.PlacedVolumeDecl;
import org.modwright.dsl.ast.RecordValue;
import org.modwright.dsl.ast.Ref;
import org.modwright.dsl.placed.PlacedName;
import org.modwright.dsl.placed.PlacedSource;
import org.modwright.dsl.placed.PlacedStatements;
import org.modwright.dsl.scoping.Meanings;
import org.modwright.oni.forms.FlagPrefixes;
import org.modwright.oni.forms.NameFields;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.ai.CharacterData;
import org.modwright.oni.model.ai.JobKind;
import org.modwright.oni.model.form.ObjectData;
import org.modwright.oni.model.patrol.PatrolPathData;
import org.modwright.oni.model.placed.DoorData;
import org.modwright.oni.model.placed.FlagData;
import org.modwright.oni.model.placed.ObjectHeader;
import org.modwright.oni.model.placed.PlacedObject;
import org.modwright.oni.model.placed.SoundData;
import org.modwright.oni.model.placed.SoundShape;
import org.modwright.oni.model.placed.TriggerVolumeData;
import org.modwright.oni.rules.FileRules;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.Vocabulary;

/** One placed object. */
final class PlacedLowering {
    private final ObjectIds ids;
    private final Values values;
    private final Statements statements;
    private final ModNames names;
    private final Settings settings;
    private final StepLowering steps;

    PlacedLowering(ObjectIds ids, Values values, ModNames names) {
        this.ids = ids;
        this.values = values;
        this.names = names;
        statements = values.statements();
        settings = new Settings(values, reference -> Link.NONE);
        steps = new StepLowering(ids, values, settings);
    }

    PlacedObject lower(PlacedDecl syntax) {
        ObjectKind kind = PlacedSource.kindOf(syntax);
        PlacedObject object = (PlacedObject) kind.layout().create();
        EStructuralFeature heading = syntax.getName() == null ? PLACED_DECL__KIND : PLACED_DECL__NAME;
        statements.origins().put(object, null, index -> statements.placeOf(syntax, heading));
        ObjectData data = ObjectKind.dataOf(object);
        PlacedName derived = ids.source().nameOf(syntax);
        object.setObjectId(derived.objectId());
        values.copy(syntax, PLACED_DECL__OBJECT_ID, object, PLACED_OBJECT__OBJECT_ID);
        place(object.getHeader(), syntax);
        kind.idField().ifPresent(id -> id.set(data, List.of((int) id.type().valueOf(derived.id()))));
        Optional<FieldLayout> storedName = PlacedStatements.nameField(kind).filter(field -> syntax.getName() != null);
        storedName.ifPresent(field -> field.set(data, List.of(syntax.getName())));
        for (PlacedStatements.Statement statement : PlacedStatements.of(kind)) {
            copy(syntax, syntax.eClass().getEStructuralFeature(statement.part()), statement.slotIn(data));
        }
        addOwnStatements(data, syntax);
        apply(withoutId(syntax.getSettings(), kind), data);
        return object;
    }

    /** Other objects have been given the id already, so no setting may replace it. */
    private List<Field> withoutId(List<Field> given, ObjectKind kind) {
        List<Field> others = new ArrayList<>();
        for (Field setting : given) {
            if (kind.hasId()
                    && Meanings.fieldNamed(kind.dataLayout(), setting.getName()).equals(kind.idField())) {
                statements
                        .report(InputRules.BAD_VALUE, setting, setting.getName() + " has a statement of its own")
                        .withFix("Write id in place of set " + setting.getName());
            } else {
                others.add(setting);
            }
        }
        return others;
    }

    /** Statements give some fields of a nested struct, so a setting for it adds to those. */
    void apply(List<Field> given, EObject object) {
        List<Field> others = new ArrayList<>();
        for (Field setting : given) {
            Optional<FieldLayout> nested = Meanings.fieldNamed(StructLayout.of(object), setting.getName())
                    .filter(PlacedStatements::isNested);
            if (nested.isPresent() && setting.getValue() instanceof RecordValue record && record.getKind() == null) {
                apply(record.getFields(), (EObject) nested.get().item(object, 0));
            } else {
                others.add(setting);
            }
        }
        settings.apply(others, object);
    }

    private void place(ObjectHeader header, PlacedDecl syntax) {
        values.copy(syntax, PLACED_DECL__EDITOR_FLAGS, header, OBJECT_HEADER__FLAGS);
        values.copy(syntax, PLACED_DECL__POSITION, header, OBJECT_HEADER__POSITION);
        values.copy(syntax, PLACED_DECL__ROTATION, header, OBJECT_HEADER__ROTATION);
        if (syntax.getFacing() != null) {
            excludes(syntax, PLACED_DECL__FACING, PLACED_DECL__ROTATION, "'facing' and 'rotation'");
            header.setRotation(new float[] {0, values.number(syntax, PLACED_DECL__FACING), 0});
            statements.from(header, OBJECT_HEADER__ROTATION, syntax, PLACED_DECL__FACING);
        }
    }

    private void excludes(PlacedDecl syntax, EStructuralFeature one, EStructuralFeature other, String both) {
        if (syntax.eIsSet(one) && syntax.eIsSet(other)) {
            statements
                    .report(InputRules.REPEATED_FIELD, syntax, other, both + " exclude each other")
                    .withFix("Remove one of them");
        }
    }

    private void copy(PlacedDecl syntax, EStructuralFeature part, Slot slot) {
        if (syntax.eGet(part) instanceof ObjectRef reference) {
            ids.copy(reference, slot);
        } else if (syntax.eGet(part) instanceof Ref reference) {
            slot.set(nameOf(reference, slot.field()));
            statements.from(slot.owner(), slot.field().feature(), syntax, part);
        } else {
            values.copy(syntax, part, slot.owner(), slot.field().feature());
        }
    }

    /** The file holds the name without its tag, and no link. */
    private String nameOf(Ref reference, FieldLayout field) {
        Link.Named named = MissingNames.resolve(reference, names, statements);
        String wanted = NameFields.prefixOf(field);
        if (!named.tag().equals(wanted)) {
            statements
                    .report(
                            FileRules.WRONG_TEMPLATE,
                            reference,
                            "this must name " + wanted + ", but " + Wording.quote(named.name()) + " names "
                                    + named.tag())
                    .withFix("Name " + wanted + " here, such as " + Wording.quote(wanted + named.shortName()));
        } else if (!reference.getTarget().eIsProxy() && reference.getTarget().isEmbedded()) {
            statements
                    .report(
                            FileRules.UNRESOLVED_LINK,
                            reference,
                            "a placed object finds " + Wording.quote(named.shortName())
                                    + " by its name, which an embedded declaration does not keep")
                    .withFix("Drop the word embedded from its declaration");
        }
        return named.shortName();
    }

    private void addOwnStatements(ObjectData data, PlacedDecl syntax) {
        if (syntax instanceof PlacedCharacterDecl character) {
            addToCharacter((CharacterData) data, character);
        } else if (syntax instanceof PlacedVolumeDecl volume) {
            volume.getHooks()
                    .forEach(
                            hook -> Hooks.add(((TriggerVolumeData) data).getScripts(), hook, "trigger volume", values));
        } else if (syntax instanceof PlacedPathDecl path) {
            steps.addPoints((PatrolPathData) data, path);
        } else if (syntax instanceof PlacedSoundDecl sound) {
            addShape((SoundData) data, sound);
        } else if (syntax instanceof PlacedFlagDecl flag && flag.getPrefix() != null) {
            if (FlagPrefixes.areLetters(flag.getPrefix())) {
                ((FlagData) data).setPrefix(FlagPrefixes.of(flag.getPrefix()));
            } else {
                statements.report(
                        InputRules.BAD_VALUE, flag, PLACED_FLAG_DECL__PREFIX, "'prefix' needs one or two letters");
            }
            statements.from(data, FLAG_DATA__PREFIX, flag, PLACED_FLAG_DECL__PREFIX);
        } else if (syntax instanceof PlacedDoorDecl door && door.getRadius() != null) {
            float radius = values.number(door, PLACED_DOOR_DECL__RADIUS);
            ((DoorData) data).setSquaredActivationRadius(radius * radius);
            statements.from(data, DOOR_DATA__SQUARED_ACTIVATION_RADIUS, door, PLACED_DOOR_DECL__RADIUS);
        }
        steps.addEvents(data, syntax);
    }

    private void addToCharacter(CharacterData character, PlacedCharacterDecl syntax) {
        if (syntax.getPatrol() != null && syntax.getJob() == null) {
            character.getJob().setKind(JobKind.PATROL_VALUE);
        }
        syntax.getHooks().forEach(hook -> Hooks.add(character.getScripts(), hook, "character", values));
        List<FieldLayout> items = StructLayout.of(AI_INVENTORY).fields();
        List<String> words =
                items.stream().map(item -> Vocabulary.wordFor(item.name())).toList();
        for (CarriedItem carried : syntax.getItems()) {
            String word = carried.getItem().getText();
            if (!words.contains(word)) {
                statements
                        .report(InputRules.BAD_VALUE, carried.getItem(), "no item is called " + Wording.quote(word))
                        .withChoices(word, words);
                continue;
            }
            EObject counts = (EObject) items.get(words.indexOf(word)).item(character.getInventory(), 0);
            if (statements.origins().isStated(counts, ITEM_COUNTS__USE)) {
                statements.report(InputRules.REPEATED_FIELD, carried, "the item " + word + " is given twice");
            }
            values.copy(carried, CARRIED_ITEM__USE, counts, ITEM_COUNTS__USE);
            values.copy(carried, CARRIED_ITEM__DROP, counts, ITEM_COUNTS__DROP);
        }
    }

    private void addShape(SoundData sound, PlacedSoundDecl syntax) {
        excludes(syntax, PLACED_SOUND_DECL__MIN_RADIUS, PLACED_SOUND_DECL__BOUNDS, "'radius' and 'bounds'");
        if (syntax.getBounds() != null) {
            sound.setShape((SoundShape) StructLayout.of(SOUND_BOX).create());
            values.copy(syntax.getBounds(), BOUNDS__MIN, sound.getShape(), SOUND_BOX__MIN);
            values.copy(syntax.getBounds(), BOUNDS__MAX, sound.getShape(), SOUND_BOX__MAX);
        } else {
            values.copy(syntax, PLACED_SOUND_DECL__MIN_RADIUS, sound.getShape(), SOUND_SPHERE__MIN_RADIUS);
            values.copy(syntax, PLACED_SOUND_DECL__MAX_RADIUS, sound.getShape(), SOUND_SPHERE__MAX_RADIUS);
        }
        statements.from(sound, SOUND_DATA__SHAPE, syntax, PLACED_SOUND_DECL__BOUNDS);
        statements.from(sound, SOUND_DATA__SHAPE, syntax, PLACED_SOUND_DECL__MIN_RADIUS);
    }
}
