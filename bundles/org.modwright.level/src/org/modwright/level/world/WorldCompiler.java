package org.modwright.level.world;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.modwright.core.finding.Findings;
import org.modwright.core.text.Wording;
import org.modwright.level.Phases;
import org.modwright.level.TooLargeException;
import org.modwright.level.Work;
import org.modwright.level.akev.Gunk;
import org.modwright.level.rooms.RoomModel;
import org.modwright.level.rooms.RoomPlan;
import org.modwright.level.rooms.Scenery;
import org.modwright.level.rules.WorldRules;
import org.modwright.level.trees.OctreeBuilder;
import org.modwright.level.trees.TransparencyBuilder;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.environment.EnvironmentFactory;
import org.modwright.oni.model.environment.Octree;
import org.modwright.oni.model.terms.GunkFlag;
import org.modwright.schema.layout.Link;

/** Makes an AKEV. */
public final class WorldCompiler {
    /** The texture that portals name. The level must provide it, since the game looks up every quad's. */
    public static final String PORTAL_TEXTURE = "_marker_ghost";

    private static final float INCHES_PER_PIXEL = 12;

    private WorldCompiler() {}

    /** Nothing if the level cannot be stored; the findings then say why. */
    public static Optional<CompiledWorld> compile(WorldInput input, Findings findings, Phases phases) {
        return compile(input, findings, Work.onAllCores(phases));
    }

    public static Optional<CompiledWorld> compile(WorldInput input, Findings findings, Work start) {
        Work work = start.next("cutting polygons");
        Faces faces = new Faces(input.scenery().where(surface -> !isPortal(surface)), work);
        Faces drawn = new Faces(input.rooms().plus(input.scenery().where(WorldCompiler::isPortal)), work);
        if (!faces.liesInWorld(findings) || !drawn.liesInWorld(findings)) {
            return Optional.empty();
        }
        try {
            Pools pools = new Pools(faces);
            RoomPlan plan = work.alongside(
                    unseen -> pools.addFaces(), () -> planRooms(faces, drawn, findings, work.next("joining rooms")));
            if (plan.roomCount() == 0) {
                findings.report(
                                WorldRules.NO_ROOMS,
                                input.place(),
                                "the level has no rooms, and no floor to derive them from")
                        .withFix(
                                IntStream.range(0, faces.count())
                                                .anyMatch(face -> faces.shapes().normal(face, 1) > Gunk.FLOOR_SLOPE)
                                        ? "Its floors leave no space to stand, so check its size: 10 units are a metre, and an OBJ has no unit of its own"
                                        : "Add a floor that faces up, or a model of rooms");
            }
            return Optional.of(assemble(faces, plan, pools, work));
        } catch (TooLargeException e) {
            findings.report(e.rule(), input.place(), e.complaint())
                    .withFix(e.rule().remedy());
            return Optional.empty();
        }
    }

    private static boolean isPortal(Surface surface) {
        return (surface.flags() & Gunk.PORTAL) != 0;
    }

    private static RoomPlan planRooms(Faces faces, Faces drawn, Findings findings, Work work) throws TooLargeException {
        RoomModel model = new RoomModel((rule, face, words) -> findings.report(
                rule,
                drawn.surface(face).place(),
                Wording.quote(drawn.surface(face).name()) + " " + words));
        for (int part = 0; part < drawn.partCount(); part++) {
            model.add(drawn.shapes(), drawn.flags(), drawn.startOf(part), drawn.startOf(part + 1));
        }
        return RoomPlan.of(
                new Scenery(
                        faces.shapes(),
                        faces.flags(),
                        face -> faces.surface(face).objectTag()),
                model,
                work);
    }

    private static CompiledWorld assemble(Faces faces, RoomPlan plan, Pools pools, Work work) throws TooLargeException {
        Environment world = EnvironmentFactory.eINSTANCE.createEnvironment();
        Octree octree = work.alongside(
                unseen -> addQuadsAndRooms(world, faces, plan, pools, unseen),
                () -> OctreeBuilder.build(
                        faces.shapes(), select(faces, Gunk.MARKER, 0), plan.boxes(), work.next("building the octree")));
        pools.checkLimits();
        world.setOctree(new Link.Local(octree));
        return new CompiledWorld(world, QuadGroups.byObject(faces));
    }

    private static void addQuadsAndRooms(Environment world, Faces faces, RoomPlan plan, Pools pools, Work work) {
        new QuadEncoder(faces, plan, pools, work).addTo(world);
        RoomEncoder.addTo(world, plan, faces.count(), plane -> pools.plane(plane, 0));
        pools.addTo(world);
        int[] transparent = select(faces, Gunk.MARKER | GunkFlag.TRANSPARENT_VALUE, GunkFlag.TRANSPARENT_VALUE);
        world.setTransparencyTree(TransparencyBuilder.build(faces.shapes(), transparent, pools::planeOf)
                .link());
        world.setQuadSources(Link.NONE);
        world.setDoorFrames(new Link.Local(EnvironmentFactory.eINSTANCE.createDoorFrameArray()));
        world.setInchesPerPixel(INCHES_PER_PIXEL);
        QuadGroups.addScriptGroups(world, faces);
    }

    /** The faces that have, of some flags, just these. */
    private static int[] select(Faces faces, int among, int wanted) {
        int[] flags = faces.flags();
        int[] selected = new int[flags.length];
        int count = 0;
        for (int face = 0; face < flags.length; face++) {
            if ((flags[face] & among) == wanted) {
                selected[count++] = face;
            }
        }
        return Arrays.copyOf(selected, count);
    }
}
