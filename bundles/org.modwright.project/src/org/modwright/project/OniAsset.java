package org.modwright.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.dsl.decompile.OniDecompiler;
import org.modwright.level.rules.WorldCheck;
import org.modwright.oni.OniFiles;
import org.modwright.oni.OniNames;
import org.modwright.oni.binary.OniWriter;
import org.modwright.oni.derive.LevelObjects;
import org.modwright.oni.forms.NameFields;
import org.modwright.oni.forms.SpecialForms;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.level.CharacterArray;
import org.modwright.oni.model.level.CorpseArray;
import org.modwright.oni.model.level.ObjectArray;
import org.modwright.oni.model.level.ParticleArray;
import org.modwright.oni.model.level.QuadMap;
import org.modwright.oni.model.mesh.IndexArray;
import org.modwright.oni.model.mesh.Mesh;
import org.modwright.oni.model.mesh.ObjectAnimation;
import org.modwright.oni.model.mesh.PointArray;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.oni.model.placed.ObjectCollection;
import org.modwright.oni.motion.Keys;
import org.modwright.oni.motion.Timeline;
import org.modwright.oni.rules.OniCheck;
import org.modwright.oni.xml.OniXmlWriter;
import org.modwright.schema.check.ModelDiff;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.inspect.StructNode;

/** One .oni file. */
public record OniAsset(Sourced<OniFile> file) implements Asset {
    private static final List<String> COUNTS = List.of(
            "objects",
            "doorLeaves",
            "spareObjects",
            "particles",
            "bakedObjects",
            "characters",
            "corpses",
            "corpseSlots",
            "vertices",
            "triangles",
            "frames",
            "keys");

    public OniAsset {
        file = SpecialForms.opened(file);
    }

    @Override
    public String name() {
        return file.model().getName();
    }

    @Override
    public Form binaryForm() {
        return Form.ONI;
    }

    @Override
    public Place place() {
        return file.origins().placeOf(OniFiles.root(file.model()));
    }

    @Override
    public void check(Optional<Path> textureFolder, Findings findings) {
        OniCheck.check(file, findings);
        WorldCheck.check(file, findings);
    }

    @Override
    public byte[] encode(Form form) {
        return switch (form) {
            case XML -> OniXmlWriter.write(file.model());
            case MODW -> OniDecompiler.decompile(file.model()).getBytes(UTF_8);
            default -> OniWriter.write(file.model());
        };
    }

    @Override
    public void encode(Form form, OutputStream out) throws IOException {
        if (form == Form.XML) {
            OniXmlWriter.write(file.model(), out);
        } else if (form == Form.ONI) {
            OniWriter.write(file.model(), out);
        } else {
            out.write(encode(form));
        }
    }

    @Override
    public List<String> needs() {
        SortedSet<String> names = OniFiles.needs(file.model());
        file.model().getInstances().forEach(instance -> names.addAll(NameFields.in(instance)));
        return List.copyOf(names);
    }

    @Override
    public List<StructNode> structure() {
        return file.model().getInstances().stream()
                .sorted(Comparator.comparingInt(
                        instance -> file.origins().placeOf(instance).start()))
                .map(instance -> new StructNode(
                        null, OniNames.tagOf(instance) + " " + instance.getLabel(), file.origins(), instance))
                .toList();
    }

    @Override
    public Map<String, Object> summary() {
        Map<String, Integer> instances = new TreeMap<>();
        Map<String, Integer> contents = new TreeMap<>(Comparator.comparingInt(COUNTS::indexOf));
        for (Instance instance : file.model().getInstances()) {
            instances.merge(OniNames.tagOf(instance), 1, Integer::sum);
            count(instance, contents);
        }
        Map<String, Object> summary = new LinkedHashMap<>();
        summary.put("name", name());
        summary.put("game", "Oni");
        summary.put("template", OniNames.tagOf(OniFiles.root(file.model())));
        SpecialForms.of(OniFiles.root(file.model()))
                .ifPresent(form -> summary.put("form", form.heading().name()));
        summary.put("instances", instances);
        summary.putAll(contents);
        summary.put("needs", needs());
        return summary;
    }

    private static void count(Instance instance, Map<String, Integer> contents) {
        if (instance instanceof ObjectArray array) {
            array.getObjects().forEach(object -> {
                String kind = LevelObjects.isDoorLeaf(object) ? "doorLeaves" : "objects";
                contents.merge(LevelObjects.isSpare(object) ? "spareObjects" : kind, 1, Integer::sum);
            });
        } else if (instance instanceof CorpseArray array) {
            array.getCorpses()
                    .forEach(corpse ->
                            contents.merge("corpses", corpse.getCharacterClass().isNone() ? 0 : 1, Integer::sum));
            contents.merge("corpseSlots", array.getCorpses().size(), Integer::sum);
        } else if (instance instanceof ParticleArray array) {
            contents.merge("particles", array.getParticles().size(), Integer::sum);
        } else if (instance instanceof ObjectCollection collection) {
            contents.merge("objects", collection.getObjects().size(), Integer::sum);
        } else if (instance instanceof QuadMap map) {
            contents.merge("bakedObjects", map.getElements().size(), Integer::sum);
        } else if (instance instanceof CharacterArray array) {
            contents.merge("characters", array.getCharacters().size(), Integer::sum);
        } else if (instance instanceof ObjectAnimation animation) {
            contents.merge("frames", animation.getFrameCount(), Integer::sum);
            contents.merge("keys", animation.getKeyFrames().size(), Integer::sum);
        } else if (instance instanceof CharacterAnimation move) {
            contents.put("frames", Timeline.frameCount(move));
            contents.put(
                    "keys",
                    move.getRotations().stream()
                            .mapToInt(track -> Keys.of(track).all().size())
                            .sum());
        } else if (instance instanceof Mesh mesh) {
            mesh.getPoints()
                    .target(PointArray.class)
                    .ifPresent(points -> contents.merge("vertices", points.getPositions().length / 3, Integer::sum));
            mesh.getFaceNormalIndices()
                    .target(IndexArray.class)
                    .ifPresent(faces -> contents.merge("triangles", faces.getIndices().length, Integer::sum));
        }
    }

    @Override
    public List<ModelDiff.Difference> differencesFrom(Asset other) {
        return other instanceof OniAsset oni
                ? OniFiles.differences(file.model(), oni.file.model())
                : List.of(new ModelDiff.Difference("Game", "Oni", "Golgotha"));
    }
}
