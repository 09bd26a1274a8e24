package org.modwright.ide.modw;

import static org.modwright.dsl.ast.AstPackage.Literals.DECLARATION__NAME;
import static org.modwright.dsl.ast.AstPackage.Literals.GMOD_FACE__NAME;
import static org.modwright.dsl.ast.AstPackage.Literals.GMOD_FACE__TEXTURE;
import static org.modwright.dsl.ast.AstPackage.Literals.OBJECT_REF__TARGET;
import static org.modwright.dsl.ast.AstPackage.Literals.PARTICLE_DECL__PARTICLE_CLASS;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_DECL__NAME;
import static org.modwright.dsl.ast.AstPackage.Literals.REF__TARGET;
import static org.modwright.dsl.ast.AstPackage.Literals.TEXTURE_ANIMATION_DECL__FACE;
import static org.modwright.dsl.ast.AstPackage.Literals.TEXTURE_DECL__NAME;
import static org.modwright.dsl.ast.AstPackage.Literals.TEXT_VALUE__TEXT;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.modwright.core.text.Wording;
import org.modwright.dsl.ast.AnimationDecl;
import org.modwright.dsl.ast.GmodDecl;
import org.modwright.dsl.ast.GmodFace;
import org.modwright.dsl.ast.MeshDecl;
import org.modwright.dsl.ast.ObjectRef;
import org.modwright.dsl.ast.OniDecl;
import org.modwright.dsl.ast.ParticleDecl;
import org.modwright.dsl.ast.PlacedDecl;
import org.modwright.dsl.ast.Ref;
import org.modwright.dsl.ast.SourceFile;
import org.modwright.dsl.ast.TextValue;
import org.modwright.dsl.ast.TextureAnimationDecl;
import org.modwright.dsl.ast.TextureDecl;
import org.modwright.dsl.placed.PlacedName;
import org.modwright.dsl.placed.PlacedSource;
import org.modwright.dsl.placed.PlacedStatements;
import org.modwright.dsl.scoping.Meanings;
import org.modwright.dsl.scoping.PlacedMeanings;
import org.modwright.dsl.syntax.Literals;
import org.modwright.ide.text.Mention;
import org.modwright.oni.OniNames;
import org.modwright.oni.forms.NameFields;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Link;

/** The declarations and references of a source. After a syntax error, any part of the tree may be missing. */
final class ModwMentions {
    private final List<Mention> mentions = new ArrayList<>();

    private final PlacedSource placed;

    private ModwMentions(SourceFile root) {
        placed = new PlacedSource(root);
    }

    static List<Mention> in(SourceFile root) {
        ModwMentions found = new ModwMentions(root);
        root.eAllContents().forEachRemaining(found::add);
        return found.mentions;
    }

    /** Textures and faces are seen only in their model, so its position is part of their keys. */
    private static String keyPrefix(GmodDecl model, String kind) {
        return kind + " of " + model.eContainer().eContents().indexOf(model) + ": ";
    }

    private void add(EObject syntax) {
        if (syntax instanceof OniDecl declaration && declaration.getName() != null) {
            nodeOf(syntax, DECLARATION__NAME)
                    .ifPresent(node -> mentions.add(ofOni(
                            node, Meanings.fullName(declaration), declaration.isEmbedded(), describe(declaration))));
        } else if (syntax instanceof Ref reference) {
            nodeOf(syntax, REF__TARGET).ifPresent(node -> addReference(reference, node));
        } else if (syntax instanceof PlacedDecl object) {
            addPlaced(object);
        } else if (syntax instanceof ObjectRef reference) {
            PlacedMeanings.wantedBy(reference).ifPresent(kind -> addObject(kind, syntax, OBJECT_REF__TARGET, ""));
        } else if (syntax instanceof TextValue) {
            Meanings.fieldFor(syntax).ifPresent(field -> addText(field, syntax, TEXT_VALUE__TEXT, Literals::text));
        } else if (syntax instanceof ParticleDecl) {
            addText(
                    PlacedStatements.named(ObjectKind.PART.dataLayout(), "className"),
                    syntax,
                    PARTICLE_DECL__PARTICLE_CLASS,
                    Literals::name);
        } else if (syntax instanceof TextureDecl texture) {
            addInModel(syntax, TEXTURE_DECL__NAME, "texture", String.valueOf(texture.getPath()));
        } else if (syntax instanceof GmodFace face) {
            addInModel(syntax, GMOD_FACE__NAME, "face", face.getShape() + " " + String.join(" ", face.getCorners()));
            addInModel(syntax, GMOD_FACE__TEXTURE, "texture", "");
        } else if (syntax instanceof TextureAnimationDecl) {
            addInModel(syntax, TEXTURE_ANIMATION_DECL__FACE, "face", "");
        }
    }

    private void addPlaced(PlacedDecl object) {
        if (PlacedSource.isReferable(object)) {
            ObjectKind kind = PlacedSource.kindOf(object);
            addObject(kind, object, PLACED_DECL__NAME, describe(placed.nameOf(object)));
        }
        if (object.eClass().getEStructuralFeature(PlacedStatements.TYPE) instanceof EAttribute type) {
            Meanings.fieldOf(type).ifPresent(field -> addText(field, object, type, Literals::name));
        }
    }

    private void addObject(ObjectKind kind, EObject syntax, EStructuralFeature part, String detail) {
        nodeOf(syntax, part)
                .ifPresent(node -> mentions.add(new Mention(
                        PlacedName.keyPrefix(kind) + nameAt(node),
                        false,
                        !detail.isEmpty(),
                        ModwLanguage.spanOf(node),
                        detail,
                        Literals::name)));
    }

    /** A text by which a part names an instance. */
    private void addText(FieldLayout field, EObject syntax, EStructuralFeature part, UnaryOperator<String> quote) {
        nodeOf(syntax, part)
                .filter(node -> NameFields.isOne(field) && !nameAt(node).isEmpty())
                .ifPresent(node -> {
                    String key = NameFields.fullName(field, nameAt(node));
                    mentions.add(new Mention(
                            key,
                            false,
                            false,
                            ModwLanguage.spanOf(node),
                            "",
                            name -> quote.apply(NameFields.shortName(field, OniNames.prefixOf(key) + name))));
                });
    }

    static String describe(PlacedName object) {
        return object.kind().noun() + (object.kind().hasId() ? " " + object.id() : "");
    }

    private void addReference(Ref reference, INode node) {
        OniDecl target = reference.getTarget();
        if (target != null && !target.eIsProxy()) {
            mentions.add(ofOni(node, Meanings.fullName(target), target.isEmbedded(), ""));
            return;
        }
        String wanted = Meanings.wantedTag(reference);
        Link.Named link = OniNames.link(wanted, nameAt(node));
        Mention literal = ofOni(node, link.name(), false, "");
        // DOORframe may be a mesh of another file, which this source alone cannot tell.
        mentions.add(
                wanted.isEmpty() || link.tag().equals(wanted)
                        ? literal
                        : literal.preferring(ofOni(node, wanted + nameAt(node), false, "")));
    }

    /** A name that was written with its tag keeps it when it is renamed. */
    private static Mention ofOni(INode node, String fullName, boolean local, String detail) {
        String tag = nameAt(node).equals(fullName) ? OniNames.prefixOf(fullName) : "";
        return new Mention(
                fullName,
                local,
                !detail.isEmpty(),
                ModwLanguage.spanOf(node),
                detail,
                name -> Literals.name(tag + name));
    }

    private void addInModel(EObject syntax, EStructuralFeature part, String kind, String detail) {
        nodeOf(syntax, part)
                .ifPresent(node -> mentions.add(new Mention(
                        keyPrefix((GmodDecl) syntax.eContainer(), kind) + nameAt(node),
                        true,
                        !detail.isEmpty(),
                        ModwLanguage.spanOf(node),
                        detail,
                        Literals::name)));
    }

    static String describe(OniDecl declaration) {
        String what = (declaration.isEmbedded() ? "embedded " : "") + Meanings.tagOf(declaration);
        if (declaration instanceof MeshDecl mesh) {
            return what + ", " + Wording.count(mesh.getVertices().size(), "vertex", "vertices");
        }
        return declaration instanceof AnimationDecl animation
                ? what + ", " + Wording.count(animation.getKeys().size(), "key")
                : what;
    }

    private static Optional<INode> nodeOf(EObject syntax, EStructuralFeature part) {
        return syntax.eIsSet(part)
                ? NodeModelUtils.findNodesForFeature(syntax, part).stream().findFirst()
                : Optional.empty();
    }

    private static String nameAt(INode node) {
        return Literals.unquote(NodeModelUtils.getTokenText(node));
    }
}
