package org.modwright.level.rules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.RuleBook;
import org.modwright.level.Phases;
import org.modwright.level.Work;
import org.modwright.level.akev.StoredWorld;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.rules.WholeLevel;
import org.modwright.oni.scene.LinkTargets;
import org.modwright.schema.check.Reporter;
import org.modwright.schema.check.Sourced;

/** Runs the rules on an AKEV, whoever compiled it. */
public final class WorldCheck {
    private WorldCheck() {}

    public static List<RuleBook> books() {
        return List.of(WorldRules.PARTS, WorldRules.QUADS, WorldRules.OCTREE, WorldRules.ROOMS);
    }

    public static void check(Sourced<OniFile> file, Findings findings) {
        Reporter reporter = new Reporter(file.origins(), findings);
        for (Instance instance : file.model().getInstances()) {
            if (instance instanceof Environment environment) {
                breachesOf(new StoredWorld(environment, LinkTargets.NONE)).report(owner -> reporter);
            }
        }
    }

    /** What only the level's textures can tell. */
    public static void check(WholeLevel level) {
        level.environment().ifPresent(environment -> {
            Breaches breaches = new Breaches();
            TextureCheck.checkAlpha(new StoredWorld(environment, level), level, breaches);
            breaches.report(level::reporterOf);
        });
    }

    /** Each stage relies on those before it. */
    private static Breaches breachesOf(StoredWorld world) {
        Breaches breaches = new Breaches();
        if (!new IndexCheck(world, breaches).passes()) {
            return breaches;
        }
        int[] nodes = world.nodes.cells();
        OctreeCheck octree = new OctreeCheck(world, nodes, breaches);
        boolean hasOctree = octree.isTree();
        BitSet sorted = QuadCheck.sortedQuads(world);
        Breaches ofTextures = new Breaches();
        Breaches ofRooms = new Breaches();
        List<Breaches> ofQuads = new ArrayList<>();
        List<Runnable> tasks = new ArrayList<>(List.of(
                () -> new RoomCheck(world, nodes, ofRooms).check(hasOctree),
                () -> TextureCheck.checkIndices(world, ofTextures)));
        if (hasOctree) {
            tasks.add(octree::checkLeaves);
        }
        for (int from = 0; from < world.quads.count(); from += QuadCheck.MOST_AT_ONCE) {
            int first = from;
            Breaches own = new Breaches();
            ofQuads.add(own);
            tasks.add(() -> new QuadCheck(world, nodes, sorted, own).checkFrom(first, hasOctree));
        }
        Work.onAllCores(Phases.NONE).together(tasks.toArray(Runnable[]::new));
        ofQuads.forEach(breaches::addAll);
        breaches.addAll(ofTextures);
        breaches.addAll(ofRooms);
        return breaches;
    }
}
