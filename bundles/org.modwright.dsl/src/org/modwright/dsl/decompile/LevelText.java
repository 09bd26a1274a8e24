package org.modwright.dsl.decompile;

import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL__CHARACTERS;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL__CORPSES;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL__ENVIRONMENT;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL__NAME;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL__OBJECTS;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL__OBJECT_QUAD_MAP;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL__PARTICLES;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL__SKY_BOX;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.eclipse.emf.ecore.EAttribute;
import org.modwright.dsl.syntax.Literals;
import org.modwright.geometry.format.ModelPath;
import org.modwright.oni.derive.BakedKind;
import org.modwright.oni.derive.Corpses;
import org.modwright.oni.model.level.CharacterArray;
import org.modwright.oni.model.level.CorpseArray;
import org.modwright.oni.model.level.Level;
import org.modwright.oni.model.level.ObjectArray;
import org.modwright.oni.model.level.ParticleArray;
import org.modwright.oni.model.level.QuadMap;
import org.modwright.oni.model.level.QuadMapEntry;
import org.modwright.oni.model.mesh.IndexArray;
import org.modwright.schema.layout.Link;

/** The inside of a {@code level}. */
record LevelText(Lines out, Parts parts, FieldText fields, WorldPaths world) {
    void write(Level level) {
        String folder = Literals.name(level.getName());
        if (!folder.equals(parts.nameOf(level)) || level.getName().startsWith("ONLV")) {
            out.line("script_folder", folder);
        }
        if (!world.environment().isEmpty()) {
            paths("environment", world.environment());
            paths("rooms", world.rooms());
        } else if (level.getEnvironment() instanceof Link.Named named
                && ModelPath.parse(named.name()).isPresent()) {
            // After the keyword, such a name would be taken for a model to compile.
            fields.set(level, LEVEL__ENVIRONMENT);
        } else {
            link("environment", level.getEnvironment(), "AKEV");
        }
        link("sky", level.getSkyBox(), "ONSK");
        Optional<CharacterArray> characters = parts.inline(level.getCharacters(), CharacterArray.class)
                .filter(array -> !array.getCharacters().isEmpty());
        if (characters.isEmpty()) {
            link("characters", level.getCharacters(), "AISA");
        }
        ObjectText objects = new ObjectText(out, parts, fields);
        part(level, LEVEL__OBJECTS, parts.inline(level.getObjects(), ObjectArray.class), objects::writeAll);
        part(level, LEVEL__PARTICLES, parts.inline(level.getParticles(), ParticleArray.class), objects::writeAll);
        part(
                level,
                LEVEL__OBJECT_QUAD_MAP,
                parts.inline(level.getObjectQuadMap(), QuadMap.class).filter(this::hasOwnLists),
                map -> map.getElements().forEach(this::writeQuads));
        characters.ifPresent(new CharacterText(out, parts, fields)::writeAll);
        part(level, LEVEL__CORPSES, parts.inline(level.getCorpses(), CorpseArray.class), this::writeCorpses);
        out.gap();
        fields.residue(
                level,
                List.of(
                        LEVEL__NAME,
                        LEVEL__ENVIRONMENT,
                        LEVEL__SKY_BOX,
                        LEVEL__CHARACTERS,
                        LEVEL__OBJECTS,
                        LEVEL__PARTICLES,
                        LEVEL__OBJECT_QUAD_MAP,
                        LEVEL__CORPSES));
    }

    private void paths(String keyword, List<String> paths) {
        if (!paths.isEmpty()) {
            out.line(
                    keyword,
                    String.join(", ", paths.stream().map(Literals::text).toList()));
        }
    }

    private void link(String keyword, Link link, String tag) {
        if (!link.isNone()) {
            out.line(keyword, parts.reference(link, tag));
        }
    }

    /** A level makes these parts by itself, so even an empty link has to be said. */
    private <T> void part(Level level, EAttribute link, Optional<T> inline, Consumer<T> writer) {
        out.gap();
        inline.ifPresentOrElse(writer, () -> fields.set(level, link));
    }

    private void writeCorpses(CorpseArray array) {
        boolean isUsual = array.getCorpses().size() == Corpses.usualCapacity(0) && CorpseText.listed(array) == 0;
        if (!isUsual || !CorpseText.header(array).isEmpty()) {
            out.block(
                    Lines.words("corpses", CorpseText.header(array)),
                    () -> new CorpseText(out, parts, fields).writeAll(array));
        }
    }

    private boolean hasOwnLists(QuadMap map) {
        return map.getElements().stream()
                .allMatch(entry ->
                        parts.inline(entry.getQuadList(), IndexArray.class).isPresent());
    }

    private void writeQuads(QuadMapEntry entry) {
        int[] quads = entry.getQuadList().target(IndexArray.class).orElseThrow().getIndices();
        StringJoiner ranges = new StringJoiner(", ", "{ ", " }").setEmptyValue("{}");
        int first = 0;
        while (first < quads.length) {
            int last = first;
            while (last + 1 < quads.length && quads[last + 1] == quads[last] + 1L) {
                last++;
            }
            last = last == first + 1 ? first : last;
            ranges.add(quads[first] + (last > first ? " to " + quads[last] : ""));
            first = last + 1;
        }
        int id = entry.getObjectId();
        String kind = BakedKind.of(id).map(BakedKind::word).orElse(Integer.toString(BakedKind.numberOf(id)));
        out.line("quads", kind, Integer.toString(BakedKind.idOf(id)), ranges.toString());
    }
}
