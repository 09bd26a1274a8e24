package org.modwright.level.rules;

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
        boolean hasOctree = new OctreeCheck(world, breaches).passes();
        BitSet sorted = QuadCheck.sortedQuads(world);
        Work.onAllCores(Phases.NONE)
                .mapRanges(world.quads.count(), (from, to) -> new QuadCheck(world, sorted, hasOctree).check(from, to))
                .forEach(breaches::addAll);
        TextureCheck.checkIndices(world, breaches);
        new RoomCheck(world, breaches).check(hasOctree);
        return breaches;
    }
}
