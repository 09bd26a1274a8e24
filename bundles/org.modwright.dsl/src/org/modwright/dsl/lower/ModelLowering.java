package org.modwright.dsl.lower;

import static org.modwright.dsl.ast.AstPackage.Literals.ANIMATION_DECL__FLAGS;
import static org.modwright.dsl.ast.AstPackage.Literals.ANIMATION_DECL__HALF_STOP;
import static org.modwright.dsl.ast.AstPackage.Literals.MESH_DECL__TEXTURE;
import static org.modwright.dsl.ast.AstPackage.Literals.OBJECT_DECL__MODEL;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.MESH__TEXTURE;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.OBJECT_ANIMATION__FLAGS;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.OBJECT_ANIMATION__HALF_STOP_FRAME;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Wording;
import org.modwright.dsl.ast.AnimationDecl;
import org.modwright.dsl.ast.AssetDecl;
import org.modwright.dsl.ast.GmodDecl;
import org.modwright.dsl.ast.MeshDecl;
import org.modwright.dsl.ast.ObjectDecl;
import org.modwright.dsl.ast.OniDecl;
import org.modwright.geometry.format.ModelPath;
import org.modwright.geometry.scene.Selection;
import org.modwright.geometry.scene.UnfitSceneException;
import org.modwright.gmod.model.Model;
import org.modwright.gmod.scene.GmodImport;
import org.modwright.oni.OniNames;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.level.LevelObject;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.oni.scene.OniImport;
import org.modwright.schema.layout.Link;

/** A statement's {@code from "file#node"}. */
final class ModelLowering {
    private final Path file;
    private final Statements statements;
    private final String text;
    private final Place place;

    private ModelLowering(Path file, Statements statements, String text, Place place) {
        this.file = file;
        this.statements = statements;
        this.text = text;
        this.place = place;
    }

    /** Nothing if the statement names no model. */
    static Optional<ModelLowering> of(EObject syntax, Path file, Statements statements) {
        EStructuralFeature part = syntax.eClass().getEStructuralFeature("model");
        return part != null && syntax.eGet(part) instanceof String text
                ? Optional.of(new ModelLowering(file, statements, text, statements.placeOf(syntax, part)))
                : Optional.empty();
    }

    /** The declaration's own statements go on top of what the model gives. */
    void fill(Instance instance, OniDecl syntax, OniLowering unit) {
        if (instance instanceof CharacterAnimation move) {
            // How far its blows reach follows from its attacks, so those come first.
            unit.apply(((AssetDecl) syntax).getSettings(), move);
            forOni().ifPresent(model -> model.animate(move, 0, 0));
            return;
        }
        boolean hasOwnTexture = syntax instanceof MeshDecl mesh && mesh.getTexture() != null;
        forOni().map(model -> hasOwnTexture ? model.withTexture("") : model)
                .flatMap(model -> model.make(OniNames.tagOf(instance)))
                .ifPresent(made -> moveFields(made, instance));
        if (syntax instanceof MeshDecl) {
            unit.copyLink(syntax, MESH_DECL__TEXTURE, instance, MESH__TEXTURE);
        } else if (syntax instanceof AnimationDecl) {
            unit.values().copy(syntax, ANIMATION_DECL__FLAGS, instance, OBJECT_ANIMATION__FLAGS);
            unit.values().copy(syntax, ANIMATION_DECL__HALF_STOP, instance, OBJECT_ANIMATION__HALF_STOP_FRAME);
        } else {
            unit.apply(((AssetDecl) syntax).getSettings(), instance);
        }
    }

    /** Links to the declaration lead to its instance already, so that one must stay. */
    private static void moveFields(Instance from, Instance to) {
        for (EStructuralFeature field : from.eClass().getEAllStructuralFeatures()) {
            if (!field.isTransient()) {
                to.eSet(field, field.isMany() ? List.copyOf((List<?>) from.eGet(field)) : from.eGet(field));
            }
        }
    }

    /** As many as the model needs, stored with the object. */
    void giveMeshes(LevelObject object, ObjectDecl syntax) {
        if (!syntax.getGeometry().isEmpty()) {
            statements
                    .report(
                            InputRules.REPEATED_FIELD,
                            syntax,
                            OBJECT_DECL__MODEL,
                            "geometry is given both by names and from a model")
                    .withFix("Remove one of them");
        }
        forOni().flatMap(model -> model.make("M3GA")).ifPresent(meshes -> object.setGeometry(new Link.Local(meshes)));
    }

    private Optional<OniImport> forOni() {
        return load().map(selection -> OniImport.of(selection, place, statements.origins(), statements.findings()));
    }

    Optional<Model> forGolgotha(GmodDecl syntax) {
        GmodLowering.checkName(syntax, statements);
        try {
            Optional<Selection> selection = load();
            Optional<Model> model = selection.isEmpty()
                    ? Optional.empty()
                    : Optional.of(GmodImport.of(selection.get().alone()));
            model.ifPresent(made -> statements.origins().put(made, null, index -> place));
            return model;
        } catch (UnfitSceneException e) {
            e.report(statements.findings(), place, Wording.quote(text));
            return Optional.empty();
        }
    }

    private Optional<Selection> load() {
        return ModelPath.load(text, file, place, statements.findings());
    }
}
