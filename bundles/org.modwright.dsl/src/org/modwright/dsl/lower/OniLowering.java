package org.modwright.dsl.lower;

import static org.modwright.dsl.ast.AstPackage.Literals.ASSET_DECL__TAG;
import static org.modwright.dsl.ast.AstPackage.Literals.DECLARATION__NAME;
import static org.modwright.dsl.ast.AstPackage.Literals.REF__TARGET;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.core.finding.InputRules;
import org.modwright.core.text.Wording;
import org.modwright.dsl.ModNames;
import org.modwright.dsl.SourceRules;
import org.modwright.dsl.ast.AnimationDecl;
import org.modwright.dsl.ast.AssetDecl;
import org.modwright.dsl.ast.CharactersDecl;
import org.modwright.dsl.ast.CorpsesDecl;
import org.modwright.dsl.ast.Field;
import org.modwright.dsl.ast.LevelDecl;
import org.modwright.dsl.ast.MeshDecl;
import org.modwright.dsl.ast.ObjectsDecl;
import org.modwright.dsl.ast.OniDecl;
import org.modwright.dsl.ast.ParticlesDecl;
import org.modwright.dsl.ast.PictureDecl;
import org.modwright.dsl.ast.Ref;
import org.modwright.dsl.scoping.Meanings;
import org.modwright.oni.OniFiles;
import org.modwright.oni.derive.Pooling;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.level.CharacterArray;
import org.modwright.oni.model.level.CorpseArray;
import org.modwright.oni.model.level.Level;
import org.modwright.oni.model.level.ObjectArray;
import org.modwright.oni.model.level.ParticleArray;
import org.modwright.oni.model.mesh.Mesh;
import org.modwright.oni.model.mesh.ObjectAnimation;
import org.modwright.oni.model.texture.Texture;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.StructLayout;

/** Makes one .oni file: a declaration, and its own copy of each embedded declaration that it leads to. */
final class OniLowering {
    private final Path file;
    private final OniDecl root;
    private final Values values;
    private final Statements statements;
    private final ModNames names;
    private final ObjectIds ids;
    private final Settings settings;
    private final Map<OniDecl, Instance> instances = new HashMap<>();
    /** An instance is made when it is first referred to and filled later, so cycles and long chains do no harm. */
    private final Deque<Runnable> unfilled = new ArrayDeque<>();

    private final List<Instance> heads = new ArrayList<>();

    OniLowering(Path file, OniDecl root, Values values, ModNames names, ObjectIds ids) {
        this.ids = ids;
        this.file = file;
        this.root = root;
        this.values = values;
        this.statements = values.statements();
        this.names = names;
        settings = new Settings(values, this::link);
    }

    Optional<OniFile> lower() {
        instanceOf(root).ifPresent(heads::add);
        while (!unfilled.isEmpty()) {
            unfilled.remove().run();
        }
        if (root.isPooled()) {
            Pooling.pool(OniFiles.reachableFrom(heads));
        }
        return heads.isEmpty()
                ? Optional.empty()
                : Optional.of(OniFiles.of(Meanings.fullName(root), OniFiles.reachableFrom(heads)));
    }

    /** Those that went into the file. */
    Set<OniDecl> declarations() {
        return instances.keySet();
    }

    Path file() {
        return file;
    }

    ObjectIds ids() {
        return ids;
    }

    ModNames names() {
        return names;
    }

    Values values() {
        return values;
    }

    Statements statements() {
        return statements;
    }

    /** A blank object that is made from a statement. */
    <T extends EObject> T make(T fresh, EObject syntax) {
        return statements.from(StructLayout.blank(fresh), syntax);
    }

    void apply(List<Field> fields, EObject object) {
        settings.apply(fields, object);
    }

    /** Gives a field the link that the source has for it, if it has one. */
    void copyLink(EObject syntax, EReference part, EObject object, EStructuralFeature feature) {
        if (syntax.eGet(part) instanceof Ref reference) {
            object.eSet(feature, link(reference));
            statements.from(object, feature, syntax, part);
        }
    }

    Link link(Ref reference) {
        String written = Statements.nameAt(reference, REF__TARGET);
        String wanted = Meanings.wantedTag(reference);
        OniDecl target = reference.getTarget();
        Link.Named named = MissingNames.resolve(reference, names, statements);
        if (target.eIsProxy()) {
            return named;
        }
        boolean hasTag = named.name().equals(written);
        boolean isItself = target.equals(root)
                && Meanings.formOf(root).isEmpty()
                && !(hasTag && named.tag().equals(wanted));
        return target.isEmbedded() || isItself
                ? instanceOf(target).<Link>map(Link.Local::new).orElse(Link.NONE)
                : named;
    }

    private Optional<Instance> instanceOf(OniDecl declaration) {
        if (instances.containsKey(declaration)) {
            return Optional.of(instances.get(declaration));
        }
        Optional<StructLayout> layout = Meanings.structOf(declaration);
        if (layout.isEmpty()) {
            String tag = Meanings.tagOf(declaration);
            String message = "Oni has no template " + Wording.quote(tag);
            statements
                    .report(InputRules.BAD_VALUE, declaration, ASSET_DECL__TAG, message)
                    .withChoices(tag, Meanings.assetNames());
            return Optional.empty();
        }
        if (Meanings.formOf(declaration).isPresent()
                && (declaration.isEmbedded() || !declaration.getKept().isEmpty())) {
            statements.report(
                    InputRules.BAD_VALUE,
                    declaration,
                    ASSET_DECL__TAG,
                    "a special form is all that its file holds, so it is never embedded and keeps nothing");
            return Optional.empty();
        }
        Instance instance = (Instance) layout.get().create();
        instance.setLabel(Wording.quote(declaration.getName()));
        statements.origins().put(instance, null, index -> statements.placeOf(declaration, DECLARATION__NAME));
        instances.put(declaration, instance);
        unfilled.add(() -> fill(instance, declaration));
        return Optional.of(instance);
    }

    private void fill(Instance instance, OniDecl declaration) {
        Optional<ModelLowering> model = ModelLowering.of(declaration, file, statements);
        if (model.isPresent()) {
            model.get().fill(instance, declaration, this);
        } else if (declaration instanceof LevelDecl level) {
            new LevelLowering(this).fill((Level) instance, level);
        } else if (declaration instanceof ObjectsDecl objects) {
            new ObjectLowering(this).fill((ObjectArray) instance, objects);
        } else if (declaration instanceof ParticlesDecl particles) {
            new ParticleLowering(this).fill((ParticleArray) instance, particles);
        } else if (declaration instanceof CorpsesDecl corpses) {
            new CorpseLowering(this).fill((CorpseArray) instance, corpses.getList());
        } else if (declaration instanceof CharactersDecl characters) {
            new CharacterLowering(this).fill((CharacterArray) instance, characters);
        } else if (declaration instanceof MeshDecl mesh) {
            new MeshLowering(this, mesh).fill((Mesh) instance);
        } else if (declaration instanceof PictureDecl picture) {
            new TextureLowering(this).fill((Texture) instance, picture);
        } else if (declaration instanceof AnimationDecl animation) {
            new AnimationLowering(this).fill((ObjectAnimation) instance, animation);
        } else {
            apply(((AssetDecl) declaration).getSettings(), instance);
        }
        declaration.getKept().forEach(this::keep);
    }

    private void keep(Ref reference) {
        if (reference.getTarget().eIsProxy() || !reference.getTarget().isEmbedded()) {
            String name = Wording.quote(Statements.nameAt(reference, REF__TARGET));
            statements.report(SourceRules.UNKNOWN_NAME, reference, "this file has no embedded declaration " + name);
        } else {
            instanceOf(reference.getTarget()).ifPresent(heads::add);
        }
    }
}
