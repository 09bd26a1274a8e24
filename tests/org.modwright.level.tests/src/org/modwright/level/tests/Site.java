package org.modwright.level.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.MeshBuilder;
import org.modwright.level.Phases;
import org.modwright.level.rules.WorldCheck;
import org.modwright.level.world.CompiledWorld;
import org.modwright.level.world.Surface;
import org.modwright.level.world.WorldCompiler;
import org.modwright.level.world.WorldInput;
import org.modwright.oni.OniFiles;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.terms.GunkFlag;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;

/** The input of a level, as a test draws it. */
final class Site {
    static final Place PLACE = Place.startOf(Source.ofText("site", ""));

    final WorldInput input = new WorldInput(PLACE);
    final Findings findings = new Findings();

    static Vector at(double x, double y, double z) {
        return new Vector(x, y, z);
    }

    /** Facing up. */
    static List<Vector> floor(double west, double north, double east, double south, double y) {
        return List.of(at(west, y, north), at(west, y, south), at(east, y, south), at(east, y, north));
    }

    static List<Vector> wall(Vector from, Vector to, double height) {
        return List.of(from, to, to.plus(Vector.Y.times(height)), from.plus(Vector.Y.times(height)));
    }

    Site scenery(List<Vector> corners, GunkFlag... flags) {
        int all = Stream.of(flags).mapToInt(GunkFlag::getValue).sum();
        input.scenery().add(corners, Surface.of("stone", all, "scenery", PLACE));
        return this;
    }

    Site room(List<Vector> corners) {
        input.rooms().add(corners, Surface.of("", 0, "room", PLACE));
        return this;
    }

    /** As one mesh of triangles. */
    Site triangulatedRooms(List<List<Vector>> quads) {
        MeshBuilder builder = new MeshBuilder();
        for (List<Vector> quad : quads) {
            for (int last = 2; last < 4; last++) {
                builder.add(
                        Stream.of(quad.get(0), quad.get(last - 1), quad.get(last))
                                .map(corner -> new MeshBuilder.Corner(corner, Vector.ZERO, 0, 0, Material.WHITE))
                                .toList(),
                        Material.PLAIN);
            }
        }
        input.rooms().add(builder.build("rooms"), Matrix.IDENTITY, material -> Surface.of("", 0, "rooms", PLACE));
        return this;
    }

    Optional<Environment> compile() {
        return WorldCompiler.compile(input, findings, Phases.NONE).map(CompiledWorld::environment);
    }

    /** Which must draw no finding, from the compiler or from the rules. */
    Engine sound() {
        Optional<Environment> world = compile();
        assertThat(findings.all()).isEmpty();
        assertThat(check(world.orElseThrow())).isEmpty();
        return new Engine(world.orElseThrow());
    }

    static OniFile fileOf(Environment world) {
        return OniFiles.of("AKEVsite", OniFiles.reachableFrom(List.of(world)));
    }

    static List<Finding> check(Environment world) {
        Findings findings = new Findings();
        WorldCheck.check(new Sourced<>(fileOf(world), new Origins(PLACE.source())), findings);
        return findings.all();
    }
}
