package org.modwright.dsl.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.dsl.tests.Sources.oni;
import static org.modwright.dsl.tests.Sources.parts;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.IGrammarAccess;
import org.junit.jupiter.api.Test;
import org.modwright.dsl.ModwStandaloneSetup;
import org.modwright.gmod.model.Model;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.level.CharacterArray;
import org.modwright.oni.model.level.CharacterSetup;
import org.modwright.oni.model.level.Corpse;
import org.modwright.oni.model.level.CorpseArray;
import org.modwright.oni.model.level.LevelObject;
import org.modwright.oni.model.level.ObjectArray;
import org.modwright.oni.model.level.QuadMap;
import org.modwright.oni.model.mesh.IndexArray;
import org.modwright.oni.model.mesh.Mesh;
import org.modwright.oni.model.mesh.MeshArray;
import org.modwright.oni.model.mesh.ObjectAnimation;
import org.modwright.oni.model.mesh.PointArray;
import org.modwright.oni.model.mesh.VectorArray;
import org.modwright.schema.layout.Link;

/** What is derived. Stored sources rely on these values, so a failure here means that they would build differently. */
class LoweringTest {
    private static final String BONES =
            "pelvis left_thigh left_calf left_foot right_thigh right_calf right_foot mid chest neck head "
                    + "left_shoulder left_arm left_wrist left_fist right_shoulder right_arm right_wrist right_fist";

    @Test
    void aBareLevelGetsItsSpareObjectsAndCorpseSlots() {
        OniFile file = oni("level yard {}");
        assertThat(file.getName()).isEqualTo("ONLVyard");
        assertThat(parts(file, ObjectArray.class).get(0).getObjects()).hasSize(32);
        assertThat(parts(file, CorpseArray.class).get(0).getCorpses()).hasSize(20);
    }

    @Test
    void anObjectGetsItsRotationAndMatrixAsOniStoresThem() {
        LevelObject object = objects("object a { at (1, 2, 3) facing 30 scale 1.5 animation OBANb }")
                .get(0);
        assertThat(object.getRotation()).containsExactly(0, 0.25881904f, 0, -0.9659258f);
        assertThat(object.getTransform())
                .containsExactly(1.299038f, 0, -0.75f, 0, 1.5f, 0, 0.75f, 0, 1.299038f, 1, 2, 3);
        assertThat(List.of(object.getScriptId(), object.getFlags(), object.getPhysicsType()))
                .containsExactly(65535, 0x200, 3);
    }

    @Test
    void aSecondLeafGetsItsIdAndStandsUpright() {
        LevelObject leaf = objects("door 3 second { at (1, 14, 44) }").get(0);
        assertThat(List.of(leaf.getDoorId(), leaf.getFlags(), leaf.getName()))
                .isEqualTo(List.of(4099, 0x1200, "door_4099"));
        assertThat(leaf.getTransform()).containsExactly(1, 0, 0, 0, 0, -1, 0, 1, 0, 1, 14, 44);
    }

    @Test
    void quadListsGetTheirObjectTags() {
        OniFile file = oni("level a { quads door 8 { 3 to 5, 9 } }");
        assertThat(parts(file, QuadMap.class).get(0).getElements().get(0).getObjectId())
                .isEqualTo(50331656);
        assertThat(parts(file, IndexArray.class).get(0).getIndices()).containsExactly(3, 4, 5, 9);
    }

    @Test
    void fixedCorpsesComeFirstAndFiveSlotsStayFree() {
        String body = " : ONCCx {" + bones() + "}\n";
        CorpseArray array = parts(
                        oni("corpses a { corpse last" + body + ("fixed corpse f" + body).repeat(17) + "}"),
                        CorpseArray.class)
                .get(0);
        assertThat(List.of(
                        array.getFixedCount(),
                        array.getUsedCount(),
                        array.getCorpses().size()))
                .containsExactly(17, 18, 23);
        assertThat(array.getCorpses().get(17).getName()).isEqualTo("last");
    }

    @Test
    void aCorpseTurnsAboutItsPelvisAndTakesItsBoxAlong() {
        Corpse corpse = parts(
                        oni("corpses a { fixed corpse : ONCCx at (100, 0, 0) facing 90 {" + bones() + "} }"),
                        CorpseArray.class)
                .get(0)
                .getCorpses()
                .get(0);
        assertThat(corpse.getBoundingBox().getMin()).containsExactly(97, -3, -21);
        assertThat(corpse.getBoundingBox().getMax()).containsExactly(103, 3, 3);
    }

    @Test
    void charactersGetFreeIdsAndTheirScriptsInTheGamesOrder() {
        List<CharacterSetup> characters = parts(
                        oni("characters a { character b { on death d on combat c } character e { script 1 } }"),
                        CharacterArray.class)
                .get(0)
                .getCharacters();
        assertThat(characters).extracting(CharacterSetup::getScriptId).containsExactly(2, 1);
        assertThat(characters.get(0).getScripts().getDeath()).isEqualTo("d");
    }

    @Test
    void aMeshGetsItsStripsNormalsAndBounds() {
        OniFile file = oni(
                "mesh a { vertex (0, 0, 0) vertex (4, 0, 0) vertex (4, 3, -4) vertex (0, 3, -4) vertex (0, 9, -4) quad 0 1 2 3 triangle 3 2 4 }");
        assertThat(parts(file, IndexArray.class))
                .extracting(IndexArray::getIndices)
                .containsExactly(new int[] {0x80000000, 1, 3, 2, 4}, new int[] {0, 1, 2});
        assertThat(parts(file, VectorArray.class).get(1).getNormals())
                .containsExactly(0, 0.8f, 0.6f, 0, 0.8f, 0.6f, 0, 0, 1);
        assertThat(parts(file, VectorArray.class).get(0).getNormals()).containsSequence(0, 0.40613848f, 0.91381156f);
        PointArray points = parts(file, PointArray.class).get(0);
        assertThat(points.getBoundingBox().getMax()).containsExactly(4, 9, 0);
        assertThat(points.getBoundingSphere().getCenter()).containsExactly(1.6f, 3, -2.4f);
        assertThat(points.getBoundingSphere().getRadius()).isEqualTo(6.412488f);
    }

    @Test
    void anAnimationRunsToItsLastKey() {
        ObjectAnimation animation = parts(
                        oni("animation a { transform { scale 2 } key 0 at (1, 2, 3) key 59 }"), ObjectAnimation.class)
                .get(0);
        assertThat(List.of(animation.getFrameCount(), animation.getFrameLength()))
                .containsExactly(60, 1);
        assertThat(animation.getInitialTransform()).containsExactly(2, 0, 0, 0, 2, 0, 0, 0, 2, 1, 2, 3);
    }

    @Test
    void aModelGetsItsNormalsScalesAndSections() {
        Model model = (Model) Sources.unit("""
                gmod a {
                  animation b { frame { (0, 0, 0) (3, 0, 0) (3, 4, 3) (0, 4, 3) } }
                  quad 0 1 2 3 as c uv (0, 0) (0.5, 0) (0.5, 1) (0, 1)
                  flipbook c frames 6 columns 4
                }""").model();
        assertThat(model.getFaces().get(0).getNormal()).containsExactly(0, -0.6f, 0.8f);
        assertThat(model.getFaces().get(0).getTextureScale()).isEqualTo(6);
        assertThat(model.getAnimations().get(0).getFrames().get(0).getVertices())
                .startsWith(0, 0, 0, 0, -0.6f, 0.8f);
        assertThat(model.getTextureAnimations().get(0).getStep()).containsExactly(0.25f, 0.5f);
        assertThat(model.getSections()).hasSize(5);
    }

    @Test
    void namesResolveAcrossFilesAndEmbeddedOnesAreStoredOnce() {
        OniFile file =
                oni("level a { object b { geometry far, near, near, M3GMgame } } embedded mesh near {}", "mesh far {}");
        Link near = new Link.Local(parts(file, Mesh.class).get(0));
        assertThat(parts(file, MeshArray.class).get(0).getGeometries())
                .containsExactly(new Link.Named("M3GM", "far"), near, near, new Link.Named("M3GM", "game"));
    }

    @Test
    void aDeclaredNameWinsOverTheTagThatItSeemsToStartWith() {
        OniFile file = oni("level a { object b { geometry DOORframe } }", "mesh DOORframe {}");
        assertThat(parts(file, MeshArray.class).get(0).getGeometries())
                .containsExactly(new Link.Named("M3GM", "DOORframe"));
    }

    @Test
    void everyKeywordIsAName() {
        var grammar = new ModwStandaloneSetup()
                .createInjectorAndDoEMFRegistration()
                .getInstance(IGrammarAccess.class)
                .getGrammar();
        List<String> words = GrammarUtil.getAllKeywords(grammar).stream()
                .filter(word -> word.matches("[a-z_]{2,}"))
                .toList();
        assertThat(words).hasSizeGreaterThan(50);
        for (String word : words) {
            assertThat(oni("level %s { object %<s { geometry %<s } } mesh %<s {}".formatted(word))
                            .getName())
                    .isEqualTo("ONLV" + word);
        }
    }

    private static List<LevelObject> objects(String statements) {
        return parts(oni("level a {" + statements + "}"), ObjectArray.class)
                .get(0)
                .getObjects();
    }

    /** A body that lies along x, from its pelvis at 5. */
    private static String bones() {
        String[] names = BONES.split(" ");
        return IntStream.range(0, names.length)
                .mapToObj(i -> "bone " + names[i] + " { at (" + (5 + i) + ", 0, 0) }")
                .collect(Collectors.joining(" "));
    }
}
