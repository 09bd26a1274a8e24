package org.modwright.dsl.lower;

import static org.modwright.dsl.ast.AstPackage.Literals.LEVEL_DECL__CHARACTERS;
import static org.modwright.dsl.ast.AstPackage.Literals.LEVEL_DECL__CHARACTER_FILE;
import static org.modwright.dsl.ast.AstPackage.Literals.LEVEL_DECL__CORPSES;
import static org.modwright.dsl.ast.AstPackage.Literals.LEVEL_DECL__ENVIRONMENT;
import static org.modwright.dsl.ast.AstPackage.Literals.LEVEL_DECL__OBJECTS;
import static org.modwright.dsl.ast.AstPackage.Literals.LEVEL_DECL__PARTICLES;
import static org.modwright.dsl.ast.AstPackage.Literals.LEVEL_DECL__QUAD_LISTS;
import static org.modwright.dsl.ast.AstPackage.Literals.LEVEL_DECL__SCRIPT_FOLDER;
import static org.modwright.dsl.ast.AstPackage.Literals.LEVEL_DECL__SKY;
import static org.modwright.dsl.ast.AstPackage.Literals.LEVEL_DECL__SPARE_OBJECTS;
import static org.modwright.dsl.ast.AstPackage.Literals.RANGE__FIRST;
import static org.modwright.dsl.ast.AstPackage.Literals.RANGE__LAST;
import static org.modwright.dsl.ast.AstPackage.Literals.WORD__TEXT;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL__CHARACTERS;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL__CORPSES;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL__ENVIRONMENT;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL__NAME;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL__OBJECTS;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL__OBJECT_QUAD_MAP;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL__PARTICLES;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL__SKY_BOX;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.modwright.core.finding.InputRules;
import org.modwright.core.text.Wording;
import org.modwright.dsl.ast.LevelDecl;
import org.modwright.dsl.ast.QuadsDecl;
import org.modwright.dsl.ast.Range;
import org.modwright.dsl.placed.PlacedName;
import org.modwright.oni.derive.BakedKind;
import org.modwright.oni.derive.Corpses;
import org.modwright.oni.model.level.CharacterArray;
import org.modwright.oni.model.level.CorpseArray;
import org.modwright.oni.model.level.Level;
import org.modwright.oni.model.level.LevelFactory;
import org.modwright.oni.model.level.ObjectArray;
import org.modwright.oni.model.level.ParticleArray;
import org.modwright.oni.model.level.QuadMap;
import org.modwright.oni.model.level.QuadMapEntry;
import org.modwright.oni.model.mesh.IndexArray;
import org.modwright.oni.model.mesh.MeshFactory;
import org.modwright.oni.model.mesh.MeshPackage;
import org.modwright.schema.layout.Link;

/** A level always gets an object array, a quad map, particles and corpse slots, as OniSplit's do. */
final class LevelLowering {
    /** Twice the quads of the largest level that the game can hold; it keeps a slip in a range from filling memory. */
    private static final int MOST_QUADS_FROM_RANGES = 1 << 20;

    private static final LevelFactory FACTORY = LevelFactory.eINSTANCE;

    private final OniLowering unit;
    private final Statements statements;
    private final Values values;
    private long quadsFromRanges;

    LevelLowering(OniLowering unit) {
        this.unit = unit;
        statements = unit.statements();
        values = unit.values();
    }

    void fill(Level level, LevelDecl syntax) {
        level.setName(WorldLowering.nameOf(syntax));
        values.copy(syntax, LEVEL_DECL__SCRIPT_FOLDER, level, LEVEL__NAME);
        if (WorldLowering.modelOf(syntax).isPresent()) {
            level.setEnvironment(new Link.Named("AKEV", WorldLowering.nameOf(syntax)));
            statements.from(level, LEVEL__ENVIRONMENT, syntax, LEVEL_DECL__ENVIRONMENT);
        } else {
            unit.copyLink(syntax, LEVEL_DECL__ENVIRONMENT, level, LEVEL__ENVIRONMENT);
        }
        unit.copyLink(syntax, LEVEL_DECL__SKY, level, LEVEL__SKY_BOX);

        ObjectArray objects = unit.make(FACTORY.createObjectArray(), syntax);
        new ObjectLowering(unit).addAll(objects, syntax.getObjects(), syntax, LEVEL_DECL__SPARE_OBJECTS);
        level.setObjects(new Link.Local(objects));
        statements.from(level, LEVEL__OBJECTS, syntax, LEVEL_DECL__SPARE_OBJECTS);
        statements.from(level, LEVEL__OBJECTS, syntax, LEVEL_DECL__OBJECTS);

        QuadMap quadMap = unit.make(FACTORY.createQuadMap(), syntax);
        syntax.getQuadLists().forEach(quads -> quadMap.getElements().add(quadMapEntry(quads)));
        level.setObjectQuadMap(new Link.Local(quadMap));
        statements.from(level, LEVEL__OBJECT_QUAD_MAP, syntax, LEVEL_DECL__QUAD_LISTS);

        ParticleArray particles = unit.make(FACTORY.createParticleArray(), syntax);
        new ParticleLowering(unit).addAll(particles, syntax.getParticles());
        level.setParticles(new Link.Local(particles));
        statements.from(level, LEVEL__PARTICLES, syntax, LEVEL_DECL__PARTICLES);

        level.setCorpses(new Link.Local(corpses(syntax)));
        statements.from(level, LEVEL__CORPSES, syntax, LEVEL_DECL__CORPSES);

        fillCharacters(level, syntax);
        unit.apply(syntax.getSettings(), level);
    }

    private CorpseArray corpses(LevelDecl syntax) {
        CorpseArray array =
                unit.make(FACTORY.createCorpseArray(), syntax.getCorpses() == null ? syntax : syntax.getCorpses());
        if (syntax.getCorpses() == null) {
            Corpses.arrange(array, List.of(), List.of(), Corpses.usualCapacity(0));
        } else {
            new CorpseLowering(unit).fill(array, syntax.getCorpses());
        }
        return array;
    }

    private void fillCharacters(Level level, LevelDecl syntax) {
        unit.copyLink(syntax, LEVEL_DECL__CHARACTER_FILE, level, LEVEL__CHARACTERS);
        if (syntax.getCharacters().isEmpty()) {
            return;
        }
        if (syntax.getCharacterFile() != null) {
            String message = "a level either links a list of characters or has its own, but this one does both";
            statements
                    .report(InputRules.REPEATED_FIELD, syntax.getCharacterFile(), message)
                    .withFix("Move the level's characters into that list");
        }
        CharacterArray characters = unit.make(FACTORY.createCharacterArray(), syntax);
        new CharacterLowering(unit).addAll(characters, syntax.getCharacters());
        level.setCharacters(new Link.Local(characters));
        statements.from(level, LEVEL__CHARACTERS, syntax, LEVEL_DECL__CHARACTERS);
    }

    private QuadMapEntry quadMapEntry(QuadsDecl syntax) {
        QuadMapEntry entry = unit.make(FACTORY.createQuadMapEntry(), syntax);
        entry.setObjectId(BakedKind.pack(
                kindOf(syntax),
                unit.ids().number(syntax.getObjectId(), PlacedName::objectId, 0, BakedKind.LARGEST_ID)));
        IntStream.Builder quads = IntStream.builder();
        List<Range> origins = new ArrayList<>();
        for (Range range : syntax.getRanges()) {
            int first = values.integer(range, RANGE__FIRST, Integer.MIN_VALUE, Integer.MAX_VALUE);
            int last = range.getLast() == null ? first : values.integer(range, RANGE__LAST, first, Integer.MAX_VALUE);
            quadsFromRanges += (long) last - first;
            if (last > first && quadsFromRanges > MOST_QUADS_FROM_RANGES) {
                statements.report(
                        InputRules.BAD_VALUE,
                        range,
                        "the level's ranges cover more than " + MOST_QUADS_FROM_RANGES + " quads");
                break;
            }
            IntStream.rangeClosed(first, last).forEach(quad -> {
                quads.add(quad);
                origins.add(range);
            });
        }
        IndexArray list = unit.make(MeshFactory.eINSTANCE.createIndexArray(), syntax);
        list.setIndices(quads.build().toArray());
        statements.fromEach(list, MeshPackage.Literals.INDEX_ARRAY__INDICES, syntax, origins);
        entry.setQuadList(new Link.Local(list));
        return entry;
    }

    private int kindOf(QuadsDecl syntax) {
        String word = syntax.getKind().getText();
        if (Character.isDigit(word.charAt(0))) {
            return values.integer(syntax.getKind(), WORD__TEXT, 0, 0xFF);
        }
        List<String> kinds = BakedKind.words();
        if (!kinds.contains(word)) {
            statements
                    .report(
                            InputRules.BAD_VALUE,
                            syntax.getKind(),
                            "no kind of object with quads is called " + Wording.quote(word))
                    .withChoices(word, kinds);
            return 0;
        }
        return BakedKind.valueOf(word.toUpperCase(Locale.ROOT)).number();
    }
}
