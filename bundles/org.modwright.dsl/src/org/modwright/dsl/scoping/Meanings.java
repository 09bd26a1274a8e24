package org.modwright.dsl.scoping;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.jspecify.annotations.Nullable;
import org.modwright.dsl.ast.AssetDecl;
import org.modwright.dsl.ast.AstPackage.Literals;
import org.modwright.dsl.ast.Field;
import org.modwright.dsl.ast.ListValue;
import org.modwright.dsl.ast.OniDecl;
import org.modwright.dsl.ast.RecordValue;
import org.modwright.dsl.ast.Ref;
import org.modwright.dsl.placed.PlacedStatements;
import org.modwright.oni.OniNames;
import org.modwright.oni.Templates;
import org.modwright.oni.forms.NameFields;
import org.modwright.oni.forms.SpecialForm;
import org.modwright.oni.forms.SpecialForms;
import org.modwright.oni.model.level.LevelPackage;
import org.modwright.oni.model.mesh.MeshPackage;
import org.modwright.oni.model.texture.TexturePackage;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;

/** Which class or field of Oni's metamodel each piece of syntax stands for. */
public final class Meanings {
    private static final Map<EClass, EClass> STRUCTS = Map.ofEntries(
            entry(Literals.LEVEL_DECL, LevelPackage.Literals.LEVEL),
            entry(Literals.OBJECTS_DECL, LevelPackage.Literals.OBJECT_ARRAY),
            entry(Literals.OBJECT_DECL, LevelPackage.Literals.LEVEL_OBJECT),
            entry(Literals.PARTICLES_DECL, LevelPackage.Literals.PARTICLE_ARRAY),
            entry(Literals.PARTICLE_DECL, LevelPackage.Literals.PARTICLE),
            entry(Literals.CORPSES_DECL, LevelPackage.Literals.CORPSE_ARRAY),
            entry(Literals.CORPSE_LIST, LevelPackage.Literals.CORPSE_ARRAY),
            entry(Literals.CORPSE_DECL, LevelPackage.Literals.CORPSE),
            entry(Literals.CHARACTERS_DECL, LevelPackage.Literals.CHARACTER_ARRAY),
            entry(Literals.CHARACTER_DECL, LevelPackage.Literals.CHARACTER_SETUP),
            entry(Literals.PICTURE_DECL, TexturePackage.Literals.TEXTURE),
            entry(Literals.MESH_DECL, MeshPackage.Literals.MESH),
            entry(Literals.ANIMATION_DECL, MeshPackage.Literals.OBJECT_ANIMATION));

    private static final Map<EStructuralFeature, EStructuralFeature> FIELDS = Map.ofEntries(
            entry(Literals.LEVEL_DECL__ENVIRONMENT, LevelPackage.Literals.LEVEL__ENVIRONMENT),
            entry(Literals.LEVEL_DECL__SKY, LevelPackage.Literals.LEVEL__SKY_BOX),
            entry(Literals.LEVEL_DECL__CHARACTER_FILE, LevelPackage.Literals.LEVEL__CHARACTERS),
            entry(Literals.OBJECT_DECL__GEOMETRY, MeshPackage.Literals.MESH_ARRAY__GEOMETRIES),
            entry(Literals.OBJECT_DECL__ANIMATION, LevelPackage.Literals.LEVEL_OBJECT__ANIMATION),
            entry(Literals.CORPSE_DECL__CHARACTER_CLASS, LevelPackage.Literals.CORPSE__CHARACTER_CLASS),
            entry(Literals.CHARACTER_DECL__CHARACTER_CLASS, LevelPackage.Literals.CHARACTER_SETUP__CHARACTER_CLASS),
            entry(Literals.CHARACTER_DECL__WEAPON, LevelPackage.Literals.CHARACTER_SETUP__WEAPON_CLASS),
            entry(Literals.LEVEL_DECL__SCRIPT_FOLDER, LevelPackage.Literals.LEVEL__NAME),
            entry(Literals.OBJECT_DECL__SCRIPT, LevelPackage.Literals.LEVEL_OBJECT__SCRIPT_ID),
            entry(Literals.OBJECT_DECL__PHYSICS, LevelPackage.Literals.LEVEL_OBJECT__PHYSICS_TYPE),
            entry(Literals.OBJECT_DECL__FLAGS, LevelPackage.Literals.LEVEL_OBJECT__FLAGS),
            entry(Literals.PARTICLE_DECL__PARTICLE_CLASS, LevelPackage.Literals.PARTICLE__PARTICLE_CLASS),
            entry(Literals.PARTICLE_DECL__DECAL_SCALE, LevelPackage.Literals.PARTICLE__DECAL_SCALE),
            entry(Literals.PARTICLE_DECL__FLAGS, LevelPackage.Literals.PARTICLE__FLAGS),
            entry(Literals.CORPSE_LIST__FIXED_COUNT, LevelPackage.Literals.CORPSE_ARRAY__FIXED_COUNT),
            entry(Literals.CORPSE_LIST__USED_COUNT, LevelPackage.Literals.CORPSE_ARRAY__USED_COUNT),
            entry(Literals.CORPSE_LIST__CAPACITY, LevelPackage.Literals.CORPSE_ARRAY__CORPSES),
            entry(Literals.CORPSE_DECL__BOUNDS, LevelPackage.Literals.CORPSE__BOUNDING_BOX),
            entry(Literals.CHARACTER_DECL__SCRIPT, LevelPackage.Literals.CHARACTER_SETUP__SCRIPT_ID),
            entry(Literals.CHARACTER_DECL__FLAG, LevelPackage.Literals.CHARACTER_SETUP__FLAG_ID),
            entry(Literals.CHARACTER_DECL__TEAM, LevelPackage.Literals.CHARACTER_SETUP__TEAM),
            entry(Literals.CHARACTER_DECL__FLAGS, LevelPackage.Literals.CHARACTER_SETUP__FLAGS),
            entry(Literals.CHARACTER_DECL__AMMO, LevelPackage.Literals.CHARACTER_SETUP__AMMO),
            entry(Literals.ANIMATION_DECL__FLAGS, MeshPackage.Literals.OBJECT_ANIMATION__FLAGS),
            entry(Literals.ANIMATION_DECL__FRAMES, MeshPackage.Literals.OBJECT_ANIMATION__FRAME_COUNT),
            entry(Literals.ANIMATION_DECL__HALF_STOP, MeshPackage.Literals.OBJECT_ANIMATION__HALF_STOP_FRAME),
            entry(Literals.PICTURE_DECL__FORMAT, TexturePackage.Literals.TEXTURE__FORMAT),
            entry(Literals.PICTURE_DECL__FLAGS, TexturePackage.Literals.TEXTURE__FLAGS),
            entry(Literals.PICTURE_DECL__ENV_MAP, TexturePackage.Literals.TEXTURE__ENV_MAP),
            entry(Literals.MESH_DECL__TEXTURE, MeshPackage.Literals.MESH__TEXTURE));

    private Meanings() {}

    public static String tagOf(OniDecl declaration) {
        return declaration instanceof AssetDecl asset
                ? formOf(asset)
                        .map(form -> form.heading().tag())
                        .orElse(Templates.tagIn(String.valueOf(asset.getTag())))
                : structOf(declaration).map(StructLayout::tag).orElse("");
    }

    public static String fullName(OniDecl declaration) {
        return formOf(declaration)
                .map(form -> form.heading().fullName(declaration.getName()))
                .orElseGet(() -> OniNames.withTag(tagOf(declaration), declaration.getName()));
    }

    public static String shortName(String fullName) {
        return fullName.substring(Math.min(Templates.TAG_LENGTH, fullName.length()));
    }

    public static Optional<SpecialForm> formOf(OniDecl declaration) {
        return declaration instanceof AssetDecl asset
                ? SpecialForms.named(String.valueOf(asset.getTag()))
                : Optional.empty();
    }

    /** The template or the special form that {@code asset} names. */
    public static Optional<StructLayout> assetNamed(String name) {
        return Templates.find(name).or(() -> SpecialForms.named(name).map(form -> StructLayout.of(form.type())));
    }

    public static List<String> assetNames() {
        return Stream.concat(
                        Templates.supportedTags().stream(),
                        SpecialForms.all().stream().map(form -> form.heading().name()))
                .toList();
    }

    /** The class of a record in a field, given the word before its brace. */
    public static Optional<StructLayout> recordIn(FieldLayout field, @Nullable String kind) {
        if (field.type() != DiskType.STRUCT) {
            return Optional.empty();
        }
        return kind == null
                ? Optional.of(field.struct())
                : field.struct()
                        .variants()
                        .named(kind)
                        .or(() -> field.struct().variants().inXml(kind));
    }

    /** The struct whose fields a block sets. */
    public static Optional<StructLayout> structOf(EObject block) {
        if (block instanceof AssetDecl asset) {
            return assetNamed(String.valueOf(asset.getTag()));
        }
        if (block instanceof RecordValue record) {
            return fieldFor(block).flatMap(field -> recordIn(field, record.getKind()));
        }
        return PlacedMeanings.stepOf(block).or(() -> structOf(block.eClass()));
    }

    public static Optional<StructLayout> structOf(EClass kindOfBlock) {
        return Optional.ofNullable(STRUCTS.get(kindOfBlock))
                .map(StructLayout::of)
                .or(() -> PlacedMeanings.structOf(kindOfBlock));
    }

    /** The tag that a reference must lead to; empty if any will do. */
    public static String wantedTag(Ref reference) {
        return fieldFor(reference)
                .map(field -> PlacedStatements.isReference(field) ? NameFields.prefixOf(field) : field.linkTag())
                .orElse("");
    }

    /** A field's own name, or else OniSplit's for it. */
    public static Optional<FieldLayout> fieldNamed(StructLayout struct, String name) {
        return struct.fields().stream()
                .filter(field -> field.name().equals(name))
                .findFirst()
                .or(() -> struct.fields().stream()
                        .filter(field ->
                                !field.xml().attribute() && field.xml().name().equals(name))
                        .findFirst());
    }

    /** The field that a value is for. */
    public static Optional<FieldLayout> fieldFor(EObject value) {
        if (value.eContainer() instanceof ListValue list) {
            return fieldFor(list);
        }
        if (value.eContainer() instanceof Field field) {
            return structOf(field.eContainer()).flatMap(struct -> fieldNamed(struct, field.getName()));
        }
        return fieldOf(value.eContainingFeature());
    }

    /** The field that a part of a statement gives. */
    public static Optional<FieldLayout> fieldOf(EStructuralFeature part) {
        return Optional.ofNullable(FIELDS.get(part))
                .map(feature -> StructLayout.of(feature.getEContainingClass()).field(feature))
                .or(() -> poseField(part))
                .or(() -> surfaceField(part))
                .or(() -> PlacedMeanings.fieldOf(part));
    }

    /** These are not in the table, so that their packages are loaded only for a source that uses them. */
    private static Optional<FieldLayout> poseField(EStructuralFeature part) {
        if (part.equals(Literals.CORPSE_DECL__ANIMATION)) {
            return Templates.find("TRAC")
                    .flatMap(list -> list.tail())
                    .flatMap(item -> fieldNamed(item.struct(), "Animation"));
        }
        return part.equals(Literals.CORPSE_DECL__BODY)
                ? Templates.find("ONCC").flatMap(type -> fieldNamed(type, "BodySet"))
                : Optional.empty();
    }

    private static Optional<FieldLayout> surfaceField(EStructuralFeature part) {
        return part.equals(Literals.SURFACE_DECL__FLAGS)
                ? Templates.find("OFGA")
                        .flatMap(StructLayout::tail)
                        .flatMap(item -> fieldNamed(item.struct(), "GunkFlags"))
                : Optional.empty();
    }
}
