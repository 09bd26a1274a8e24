package org.modwright.dsl.decompile;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.modwright.dsl.syntax.Literals;
import org.modwright.oni.OniFiles;
import org.modwright.oni.forms.SpecialForm;
import org.modwright.oni.forms.SpecialForms;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.level.CharacterArray;
import org.modwright.oni.model.level.CorpseArray;
import org.modwright.oni.model.level.Level;
import org.modwright.oni.model.level.ObjectArray;
import org.modwright.oni.model.level.ParticleArray;
import org.modwright.oni.model.mesh.Mesh;
import org.modwright.oni.model.mesh.ObjectAnimation;
import org.modwright.oni.model.placed.ObjectCollection;
import org.modwright.schema.layout.StructLayout;

/** Writes one .oni file as a source: its named instance first, then a declaration for each part that needs one. */
public final class OniDecompiler {
    /** How a declaration starts, what stands between its name and its brace, and what is inside. */
    private record Form(String keyword, String header, Runnable body) {}

    private final Lines out = new Lines();
    private final Parts parts;
    private final FieldText fields;

    private final WorldPaths world;

    private OniDecompiler(OniFile file, WorldPaths world) {
        this.world = world;
        parts = new Parts(file);
        fields = new FieldText(out, parts::reference);
    }

    public static String decompile(OniFile file) {
        return decompile(file, List.of());
    }

    /** The others are collections that become sources beside this one, so that it can name their objects. */
    public static String decompile(OniFile file, List<ObjectCollection> others) {
        return decompile(file, others, WorldPaths.NONE);
    }

    /** A level whose world is to be compiled from models. */
    public static String decompile(OniFile level, WorldPaths world) {
        return decompile(level, List.of(), world);
    }

    private static String decompile(OniFile file, List<ObjectCollection> others, WorldPaths world) {
        OniDecompiler decompiler = new OniDecompiler(file, world);
        Instance root = OniFiles.root(file);
        Optional<SpecialForm> form = SpecialForms.of(root);
        if (root instanceof ObjectCollection collection) {
            ObjectNames names = new ObjectNames(Stream.concat(Stream.of(collection), others.stream())
                    .distinct()
                    .toList());
            new PlacedText(decompiler.out, decompiler.fields, names).write(file.getName(), collection);
            return decompiler.out.toString();
        }
        if (form.isPresent()) {
            SpecialForm.Heading heading = form.get().heading();
            decompiler.out.block(
                    Lines.words("asset", heading.name(), Literals.name(heading.shortName(file.getName()))),
                    () -> decompiler.fields.fields(root));
            return decompiler.out.toString();
        }
        for (Optional<Instance> next = decompiler.parts.nextUndeclared();
                next.isPresent();
                next = decompiler.parts.nextUndeclared()) {
            decompiler.declare(next.get());
        }
        return decompiler.out.toString();
    }

    private void declare(Instance instance) {
        boolean isRoot = parts.isRoot(instance);
        boolean keeps = isRoot && !parts.kept().isEmpty();
        // A list of corpses has no room for the word keep.
        Form form = keeps && instance instanceof CorpseArray ? assetForm(instance) : formOf(instance);
        String modifier = isRoot ? (parts.arePooled() ? "pooled" : "") : "embedded";
        out.gap();
        out.block(Lines.words(modifier, form.keyword(), parts.nameOf(instance), form.header()), () -> {
            form.body().run();
            if (keeps) {
                out.gap();
                parts.kept().forEach(part -> out.line("keep", parts.nameOf(part)));
            }
        });
    }

    private Form formOf(Instance instance) {
        ObjectText objects = new ObjectText(out, parts, fields);
        if (instance instanceof Level level) {
            return new Form("level", "", () -> new LevelText(out, parts, fields, world).write(level));
        }
        if (instance instanceof ObjectArray array) {
            return new Form("objects", "", () -> objects.writeAll(array));
        }
        if (instance instanceof ParticleArray array) {
            return new Form("particles", "", () -> objects.writeAll(array));
        }
        if (instance instanceof CorpseArray array) {
            return new Form(
                    "corpses", CorpseText.header(array), () -> new CorpseText(out, parts, fields).writeAll(array));
        }
        if (instance instanceof CharacterArray array) {
            return new Form("characters", "", () -> new CharacterText(out, parts, fields).writeAll(array));
        }
        if (instance instanceof ObjectAnimation animation) {
            return new Form("animation", "", () -> new AnimationText(out, fields).write(animation));
        }
        Optional<MeshText> mesh = instance instanceof Mesh candidate ? MeshText.of(candidate, parts) : Optional.empty();
        return mesh.map(text -> new Form("mesh", "", () -> text.write(out, parts, fields)))
                .orElseGet(() -> assetForm(instance));
    }

    private Form assetForm(Instance instance) {
        return new Form("asset " + StructLayout.of(instance).name(), "", () -> fields.fields(instance));
    }
}
