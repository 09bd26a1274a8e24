package org.modwright.level.assembly;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.level.Phases;
import org.modwright.level.plan.LevelDraft;
import org.modwright.level.plan.WorldPlan;
import org.modwright.oni.Library;
import org.modwright.oni.OniFiles;
import org.modwright.oni.Templates;
import org.modwright.oni.model.base.OniFile;
import org.modwright.schema.check.Sourced;

/**
 * Compiles one level again and again. Whatever a change does not affect is the very same object as the time before, so
 * that it need be neither checked nor written again. One thread at a time may use it.
 */
public final class LevelCompiler {
    private final Memory memory;
    private @Nullable Baking baking;
    private @Nullable KeptWorld world;

    public LevelCompiler(Memory memory) {
        this.memory = memory;
    }

    /** The ONLV, the AKEV and the textures. Nothing after a fatal finding, made here or before. */
    public List<Sourced<OniFile>> compile(LevelDraft draft, Workshop workshop, Findings findings) {
        WorldPlan plan = draft.world();
        memory.use(workshop);
        workshop.phases().reached("reading the models", 0, 1);
        Scenery scenery = Scenery.of(plan, memory, findings);
        LevelTextures textures = new LevelTextures(draft, workshop, memory, findings);
        Map<String, Sourced<OniFile>> provided = provideFor(scenery, plan, textures, workshop.phases());

        workshop.phases().reached("baking the objects", 0, 1);
        Baking baked = bake(
                draft,
                scenery.shapes(),
                name -> Optional.ofNullable(provided.get(name))
                        .map(Sourced::model)
                        .or(() -> draft.shared().find(name))
                        .or(() -> workshop.library().find(name)));
        findings.addAll(baked.findings(), UnaryOperator.identity());
        if (findings.hasFatal()) {
            return List.of();
        }

        List<Piece> pieces = Stream.concat(scenery.pieces().stream(), baked.pieces().stream())
                .toList();
        KeptWorld compiled = worldOf(plan, pieces, workshop);
        Optional<Sourced<OniFile>> environment = compiled.fileFor(plan, pieces, findings);
        if (environment.isEmpty()) {
            return List.of();
        }
        Sourced<OniFile> level = memory.get(
                List.of("level", draft.level(), baked, compiled),
                plan.place(),
                findings,
                making -> LevelFinish.of(draft.level(), baked, compiled.quadsOfObjects()));
        for (String name : OniFiles.needs(environment.get().model())) {
            String texture = name.substring(Templates.TAG_LENGTH);
            if (!provided.containsKey(name) && !scenery.textures().containsKey(texture)) {
                textures.provide(texture, Optional.empty()).ifPresent(file -> provided.put(name, file));
            }
        }
        return Stream.concat(Stream.of(level, environment.get()), provided.values().stream())
                .toList();
    }

    /** By their full names. */
    private static Map<String, Sourced<OniFile>> provideFor(
            Scenery scenery, WorldPlan plan, LevelTextures textures, Phases phases) {
        Set<String> wanted = new TreeSet<>(scenery.textures().keySet());
        wanted.addAll(plan.textures().settings().keySet());
        Map<String, Sourced<OniFile>> provided = new TreeMap<>();
        int done = 0;
        for (String name : wanted) {
            phases.reached("making the textures", done++, wanted.size());
            textures.provide(name, Optional.ofNullable(scenery.textures().get(name)))
                    .ifPresent(file -> provided.put("TXMP" + name, file));
        }
        return provided;
    }

    private Baking bake(LevelDraft draft, Map<String, StandIn> shapes, Library library) {
        if (baking == null || !baking.isOf(draft.collections(), library, shapes)) {
            baking = new Baking(draft.collections(), library, shapes);
        }
        return baking;
    }

    private KeptWorld worldOf(WorldPlan plan, List<Piece> pieces, Workshop workshop) {
        if (world == null || !(workshop.isHurried() || (world.isOf(plan) && world.isOf(pieces)))) {
            // The old one is let go first, since each may take hundreds of megabytes.
            world = null;
            world = new KeptWorld(plan, pieces, workshop.phases());
        }
        return world;
    }

    /** For a file that is made from a model or an image, and so has no parts of its own in a source. */
    public static Sourced<OniFile> placeAll(Sourced<OniFile> file, Place place) {
        file.model().getInstances().forEach(instance -> file.origins().put(instance, null, index -> place));
        return file;
    }
}
