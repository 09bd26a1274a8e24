package org.modwright.dsl.scoping;

import static java.util.Map.entry;

import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.dsl.ast.AssetDecl;
import org.modwright.dsl.ast.AstPackage.Literals;
import org.modwright.dsl.ast.Field;
import org.modwright.dsl.ast.ListValue;
import org.modwright.dsl.ast.OniDecl;
import org.modwright.dsl.ast.RecordValue;
import org.modwright.dsl.ast.Ref;
import org.modwright.oni.OniNames;
import org.modwright.oni.Templates;
import org.modwright.oni.model.level.LevelPackage;
import org.modwright.oni.model.mesh.MeshPackage;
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
            entry(Literals.MESH_DECL, MeshPackage.Literals.MESH),
            entry(Literals.ANIMATION_DECL, MeshPackage.Literals.OBJECT_ANIMATION));

    private static final Map<EStructuralFeature, EStructuralFeature> LINKS = Map.ofEntries(
            entry(Literals.LEVEL_DECL__ENVIRONMENT, LevelPackage.Literals.LEVEL__ENVIRONMENT),
            entry(Literals.LEVEL_DECL__SKY, LevelPackage.Literals.LEVEL__SKY_BOX),
            entry(Literals.LEVEL_DECL__CHARACTER_FILE, LevelPackage.Literals.LEVEL__CHARACTERS),
            entry(Literals.OBJECT_DECL__GEOMETRY, MeshPackage.Literals.MESH_ARRAY__GEOMETRIES),
            entry(Literals.OBJECT_DECL__ANIMATION, LevelPackage.Literals.LEVEL_OBJECT__ANIMATION),
            entry(Literals.CORPSE_DECL__CHARACTER_CLASS, LevelPackage.Literals.CORPSE__CHARACTER_CLASS),
            entry(Literals.CHARACTER_DECL__CHARACTER_CLASS, LevelPackage.Literals.CHARACTER_SETUP__CHARACTER_CLASS),
            entry(Literals.CHARACTER_DECL__WEAPON, LevelPackage.Literals.CHARACTER_SETUP__WEAPON_CLASS),
            entry(Literals.MESH_DECL__TEXTURE, MeshPackage.Literals.MESH__TEXTURE));

    private Meanings() {}

    public static String tagOf(OniDecl declaration) {
        return declaration instanceof AssetDecl asset
                ? String.valueOf(asset.getTag())
                : structOf(declaration).map(StructLayout::tag).orElse("");
    }

    public static String fullName(OniDecl declaration) {
        return OniNames.withTag(tagOf(declaration), declaration.getName());
    }

    /** The struct whose fields a block sets. */
    public static Optional<StructLayout> structOf(EObject block) {
        if (block instanceof AssetDecl asset) {
            return Templates.find(tagOf(asset));
        }
        if (block instanceof RecordValue) {
            return fieldOf(block)
                    .filter(field -> field.type() == DiskType.STRUCT)
                    .map(FieldLayout::struct);
        }
        return Optional.ofNullable(STRUCTS.get(block.eClass())).map(StructLayout::of);
    }

    /** The tag that a reference must lead to; empty if any will do. */
    public static String wantedTag(Ref reference) {
        return fieldOf(reference).map(FieldLayout::linkTag).orElse("");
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

    private static Optional<FieldLayout> fieldOf(EObject value) {
        if (value.eContainer() instanceof ListValue list) {
            return fieldOf(list);
        }
        if (value.eContainer() instanceof Field field) {
            return structOf(field.eContainer()).flatMap(struct -> fieldNamed(struct, field.getName()));
        }
        return Optional.ofNullable(LINKS.get(value.eContainingFeature()))
                .map(feature -> StructLayout.of(feature.getEContainingClass()).field(feature));
    }
}
