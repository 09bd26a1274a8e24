package org.modwright.level.assembly;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.level.Phases;
import org.modwright.level.plan.WorldPlan;
import org.modwright.level.world.CompiledWorld;
import org.modwright.level.world.WorldCompiler;
import org.modwright.level.world.WorldInput;
import org.modwright.oni.OniFiles;
import org.modwright.oni.model.base.OniFile;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;

/** A compiled world, with what it was compiled from. */
final class KeptWorld {
    private final String name;
    private final List<Piece> pieces;
    private final Place place;
    private final Findings findings = new Findings();
    private final Optional<Sourced<OniFile>> file;
    private final SortedMap<Integer, int[]> quadsOfObjects;

    KeptWorld(WorldPlan plan, List<Piece> pieces, Phases phases) {
        this.pieces = pieces;
        name = plan.environmentName();
        place = plan.place();
        WorldInput input = new WorldInput(place);
        pieces.forEach(piece -> piece.addTo(input));
        Optional<CompiledWorld> world = WorldCompiler.compile(input, findings, phases);
        quadsOfObjects = world.map(CompiledWorld::quadsOfObjects).orElseGet(TreeMap::new);
        file = world.map(compiled -> new Sourced<>(
                OniFiles.of(name, OniFiles.reachableFrom(List.of(compiled.environment()))),
                new Origins(place.source())));
    }

    boolean isOf(WorldPlan plan) {
        return name.equals(plan.environmentName());
    }

    boolean isOf(List<Piece> others) {
        return pieces.size() == others.size()
                && IntStream.range(0, pieces.size())
                        .allMatch(index -> pieces.get(index).equals(others.get(index))
                                || pieces.get(index).isLike(others.get(index)));
    }

    SortedMap<Integer, int[]> quadsOfObjects() {
        return quadsOfObjects;
    }

    /** Nothing if it could not be compiled. The sources may have been edited since, so all is placed anew. */
    Optional<Sourced<OniFile>> fileFor(WorldPlan plan, List<Piece> current, Findings into) {
        Map<Place, Place> moved = findings.all().isEmpty() ? Map.of() : placesIn(current);
        into.addAll(findings, former -> moved.getOrDefault(former, plan.place()));
        file.ifPresent(found -> LevelCompiler.placeAll(found, plan.place()));
        return file;
    }

    private Map<Place, Place> placesIn(List<Piece> current) {
        Map<List<?>, Place> byOwner = new HashMap<>();
        current.stream()
                .flatMap(Piece::usedSurfaces)
                .forEach(surface -> byOwner.putIfAbsent(List.of(surface.objectTag(), surface.name()), surface.place()));
        Map<Place, Place> moved = new HashMap<>();
        pieces.stream()
                .flatMap(Piece::usedSurfaces)
                .forEach(surface -> Optional.ofNullable(byOwner.get(List.of(surface.objectTag(), surface.name())))
                        .ifPresent(now -> moved.putIfAbsent(surface.place(), now)));
        return moved;
    }
}
