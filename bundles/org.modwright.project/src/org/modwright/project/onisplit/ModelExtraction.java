package org.modwright.project.onisplit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.FileNames;
import org.modwright.core.text.Wording;
import org.modwright.geometry.Vector;
import org.modwright.geometry.format.ModelFormat;
import org.modwright.geometry.scene.Node;
import org.modwright.oni.Library;
import org.modwright.oni.OniFiles;
import org.modwright.oni.OniNames;
import org.modwright.oni.Templates;
import org.modwright.oni.model.animation.AnimationState;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.body.AnimationCollection;
import org.modwright.oni.model.character.CharacterClass;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.mesh.ObjectAnimation;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.oni.model.motion.MoveLookup;
import org.modwright.oni.model.terms.AnimationType;
import org.modwright.oni.scene.AnimationScenes;
import org.modwright.oni.scene.MoveScenes;
import org.modwright.oni.scene.OniScenes;
import org.modwright.project.OniAsset;
import org.modwright.schema.layout.Link;

/** -extract:dae and -extract:obj. A model is named after its instance, without the tag. */
final class ModelExtraction {
    private static final Set<String> TAGS = Set.of("ONCC", "TRBS", "M3GM", "AKEV", "OBAN", "OFGA", "ONWC");

    private final Job job;
    private final Binaries binaries;
    private final ModelFormat format;

    /** From -anim: the files that it names, and the names that it gives. */
    private final List<Instance> animations = new ArrayList<>();

    private final List<String> animationNames = new ArrayList<>();

    ModelExtraction(Job job, Binaries binaries) {
        this.job = job;
        this.binaries = binaries;
        format = ModelFormat.ofExtension(job.call().variant()).orElseThrow();
    }

    void run() throws BadCallException {
        for (String animation : job.call().values("-anim:")) {
            if (animation.toLowerCase(Locale.ROOT).endsWith(".oni")) {
                animations.add(OniFiles.root(binaries.named("-anim:", animation, "TRAM", "OBAN")));
            } else {
                animationNames.add(OniNames.withTag("TRAM", animation));
            }
        }
        Optional<Node> mover = mover();
        for (Path file : job.outputAndFiles()) {
            if (FileNames.extension(file).equals("xml")) {
                job.run(file, (scene, findings) -> new SceneFile(job, binaries, scene, findings).write(format));
            } else {
                binaries.each(
                        List.of(file),
                        name -> TAGS.contains(name.substring(0, Templates.TAG_LENGTH)),
                        (read, home, findings) -> write(new OniAsset(read), mover, binaries.around(home), findings));
            }
        }
    }

    /** What -geom: gives an OBAN to move. */
    private Optional<Node> mover() throws BadCallException {
        if (!job.call().has("-geom:")) {
            return Optional.empty();
        }
        String path = job.call().required("-geom:");
        if (path.equals("camera")) {
            return Optional.of(Node.named("camera").asCamera());
        }
        return new OniScenes(binaries.around(BatchPaths.path(path)))
                .of(binaries.named("-geom:", path, "M3GM"))
                .map(scene -> scene.roots().get(0));
    }

    private void write(OniAsset asset, Optional<Node> mover, Library library, Findings findings) {
        String name = asset.name().substring(Templates.TAG_LENGTH);
        Instance root = OniFiles.root(asset.file().model());
        ModelFiles models = new ModelFiles(job, library, asset.place(), findings);
        if (root instanceof Environment world) {
            new EnvironmentModels(world, library, models).writeAll(FileNames.escape(name), format);
            return;
        }
        Optional<Node> node = new OniScenes(library).node(name, root);
        if (root instanceof ObjectAnimation animation && mover.isPresent()) {
            Node moved = mover.get().isEquipment() ? mover.get().withName(name + "_camera") : mover.get();
            node = Optional.of(AnimationScenes.animate(moved, Clips.NAME, animation));
        } else if (root instanceof CharacterClass character) {
            node = node.map(body -> animated(body, character, library));
        } else if (asset.name().startsWith("M3GM")) {
            node = node.map(this::animated);
        }
        if (node.isEmpty()
                || (!(root instanceof ObjectAnimation)
                        && node.get().andDescendants().allMatch(part -> part.mesh() == null))) {
            job.fail("no model can be made of " + Wording.quote(asset.name())
                    + ": it has no faces, or the file with those was not found; name its folder with -search");
        } else {
            models.write(FileNames.escape(name), format, List.of(node.get()));
        }
    }

    private Node animated(Node mesh) {
        Node moving = mesh;
        int frame = 0;
        for (Instance given : animations) {
            if (given instanceof ObjectAnimation animation) {
                moving = Clips.append(moving, AnimationScenes.animate(mesh, Clips.NAME, animation), frame, Vector.ZERO);
                frame += animation.getFrameCount();
            }
        }
        return moving;
    }

    /** With the move that is asked for; or else, as in OniSplit, with the one in which it stands. */
    private Node animated(Node body, CharacterClass character, Library library) {
        if (job.call().has("-noanim") || format == ModelFormat.OBJ) {
            return body;
        }
        Optional<CharacterAnimation> move = job.call().has("-anim:")
                ? Stream.concat(
                                animations.stream(),
                                animationNames.stream()
                                        .flatMap(name -> library.find(name).stream())
                                        .map(OniFiles::root))
                        .filter(CharacterAnimation.class::isInstance)
                        .map(CharacterAnimation.class::cast)
                        .findFirst()
                : standingMove(character, library);
        if (move.isEmpty() && job.call().has("-anim:")) {
            job.log()
                    .warn("found no TRAM for -anim:"
                            + job.call().values("-anim:").get(0) + ", so the body stands still");
        }
        return move.map(found -> MoveScenes.animate(body, Clips.NAME, found)).orElse(body);
    }

    private static Optional<CharacterAnimation> standingMove(CharacterClass character, Library library) {
        Set<Link> seen = new HashSet<>();
        Link next = character.getAnimations();
        while (seen.add(next)) {
            Optional<AnimationCollection> collection = library.find(next, AnimationCollection.class);
            Optional<CharacterAnimation> move = collection.stream()
                    .flatMap(found -> found.getAnimations().stream())
                    .flatMap(entry -> library.find(entry.getAnimation(), CharacterAnimation.class).stream())
                    .filter(found -> isStanding(found.getLookup()))
                    .findFirst();
            if (move.isPresent()) {
                return move;
            }
            next = collection.map(AnimationCollection::getParentCollection).orElse(next);
        }
        return Optional.empty();
    }

    private static boolean isStanding(MoveLookup lookup) {
        return lookup.getType() == AnimationType.STAND_VALUE
                && lookup.getFromState() == AnimationState.STANDING_VALUE
                && lookup.getToState() == AnimationState.STANDING_VALUE
                && lookup.getVariant() == 0;
    }
}
