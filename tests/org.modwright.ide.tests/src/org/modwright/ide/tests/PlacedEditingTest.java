package org.modwright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.ide.tests.Editor.answer;

import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Placed objects and the other special forms in an editor. */
class PlacedEditingTest {
    private static final String OBJECTS =
            "placed {\n  flag post { id 7 }\n  flag tower {}\n  door gate : DOORgate {}\n}\nasset ParticleClass spark {}\n";

    @TempDir
    Path folder;

    private Editor editor;

    @BeforeEach
    void start() throws IOException {
        editor = new Editor(folder);
        editor.open("objects.modw", OBJECTS);
        assertThat(editor.diagnostics("objects.modw")).isEmpty();
    }

    @AfterEach
    void stop() throws IOException {
        editor.close();
    }

    @Test
    void aReferenceIsOfferedExactlyTheObjectsOfItsType() {
        assertThat(editor.labels("a.modw", "placed {\n  patrol_path p {\n    loop {\n      move_to_flag |"))
                .containsExactly("post", "tower");
        assertThat(editor.labels("a.modw", "placed {\n  console c {\n    unlock_door |\n  }\n}"))
                .containsExactly("gate");
        assertThat(editor.labels("a.modw", "level a {\n  quads door |")).containsExactly("gate");
        assertThat(editor.labels("a.modw", "level a {\n  character b {\n    flag |"))
                .containsExactly("post", "tower");
        assertThat(editor.labels("a.modw", "placed {\n  particle a : |")).containsExactly("spark");
    }

    @Test
    void wordsFieldsAndVariantsAreOffered() {
        assertThat(editor.labels("a.modw", "placed {\n  |")).contains("patrol_path", "door ...");
        assertThat(editor.labels("a.modw", "placed {\n  trigger_volume a {\n    on |"))
                .containsExactly("entry", "inside", "exit");
        assertThat(editor.labels("a.modw", "placed {\n  character a {\n    carries |"))
                .contains("hypo");
        assertThat(editor.labels("a.modw", "placed {\n  character a {\n    set Alert { Minimal |"))
                .contains("lull");
        assertThat(editor.labels("a.modw", "placed {\n  patrol_path a {\n    movement_mode |"))
                .contains("creep");
        assertThat(editor.labels("a.modw", "asset |")).contains("ParticleClass");
        String actions = "asset ParticleClass a {\n  Events {\n    Update [\n      Bounce { ElasticDirect 1 },\n      ";
        assertThat(editor.labels("a.modw", actions + "|")).contains("MoveLine");
        assertThat(editor.labels("a.modw", actions + "MoveGravity { |")).containsExactly("Fraction");
    }

    @Test
    void animationsAndPosesAreAssisted() {
        editor.open("moves.modw", "asset CharacterAnimation fall {}\nasset TRBS doll {}\n");
        editor.diagnostics("moves.modw");
        assertThat(editor.labels("a.modw", "corpses a {\n  corpse b animation |"))
                .containsExactly("fall");
        assertThat(editor.labels("a.modw", "corpses a {\n  corpse b body |")).containsExactly("doll");
        assertThat(editor.labels("a.modw", "asset CharacterAnimation a {\n  Lookup { FromState |"))
                .contains("standing");
        assertThat(editor.labels("a.xml", "<Oni><Animation><Rotations><Bone>|</Bone>"))
                .containsExactlyInAnyOrder("EKey", "QKey");
        editor.open(
                "a.xml",
                "<Oni><Animation><Rotations><Bone><QKey>1 0 0 0 1</QKey></Bone></Rotations></Animation></Oni>");
        assertThat(editor.hover("a.xml", "Key")).contains("quaternion");
    }

    @Test
    void xmlIsOfferedFormsVariantsAndNames() {
        assertThat(editor.labels("a.xml", "<Oni>|</Oni>")).contains("Objects", "Particle");
        assertThat(editor.labels("a.xml", "<Oni><Objects>|</Objects></Oni>"))
                .hasSize(16)
                .contains("CHAR");
        assertThat(editor.labels("a.xml", "<Oni><Objects><DOOR><OSD><Events>|</Events>"))
                .contains("Script", "LockDoor");
        assertThat(editor.labels("a.xml", "<Oni><ObjectCollection><Object Type='PART'><OSD><Class>|</Class>"))
                .containsExactly("spark");
        assertThat(editor.labels("a.xml", "<Oni><Objects><PATR><OSD><Points><Loop><MovementMode Mode='|'/>"))
                .contains("Creep");
        assertThat(editor.labels("a.xml", "<Oni><Particle><Options><Lifetime>|</Lifetime>"))
                .contains("Random", "BellCurve");
        assertThat(editor.labels("a.xml", "<Oni><TextureMaterials>|</TextureMaterials></Oni>"))
                .containsExactly("Material");
        editor.open(
                "a.xml",
                "<Oni><Particle><Events><Update><MoveGravity><Fraction>1</Fraction></MoveGravity></Update></Events></Particle></Oni>");
        assertThat(editor.hover("a.xml", "oveGravity")).contains("Lets it fall");
        assertThat(editor.hover("a.xml", "raction")).contains("normal gravity");
    }

    @Test
    void anObjectIsFollowedAndRenamedAcrossSources() {
        Position use = editor.open("a.modw", "placed { patrol_path p { move_to_flag po|st } }");
        assertThat(editor.diagnostics("a.modw")).isEmpty();
        assertThat(editor.hover("a.modw", "post")).contains("flag 7");
        assertThat(editor.hover("a.modw", "move_to_flag")).contains("Goes to a flag");
        assertThat(answer(editor.service.definition(new DefinitionParams(editor.id("a.modw"), use)))
                        .getLeft())
                .map(Location.class::cast)
                .containsExactly(new Location(
                        editor.id("objects.modw").getUri(), new Range(new Position(1, 7), new Position(1, 11))));
        editor.rename("a.modw", use, "guard post");
        assertThat(editor.text("a.modw")).contains("move_to_flag \"guard post\"");
        assertThat(editor.text("objects.modw")).contains("flag \"guard post\" {");
        assertThat(editor.diagnostics("a.modw")).isEmpty();
    }

    @Test
    void aChangedIdReachesTheSourcesThatNameIt() {
        editor.open("a.modw", "objects a { door gate { geometry M3GMleaf } }");
        assertThat(editor.rules("a.modw")).isEmpty();
        editor.type("objects.modw", "gate {}", "gate { id 0 }");
        assertThat(editor.rules("a.modw")).containsExactly("bad-value");
    }

    @Test
    void aParticleClassIsRenamedWhereTextsNameIt() {
        editor.open(
                "a.modw",
                "placed { particle : spark {} } asset ParticleClass b { Emitters [{ ClassName \"spark\" }] }");
        Position use = editor.open(
                "c.xml",
                "<Oni><Particle><Emitters><Emitter><Class>sp|ark</Class></Emitter></Emitters></Particle></Oni>");
        editor.rename("c.xml", use, "ember");
        assertThat(editor.text("objects.modw")).contains("ParticleClass ember");
        assertThat(editor.text("a.modw")).contains(": ember", "\"ember\"");
        assertThat(editor.text("c.xml")).contains(">ember<");
    }

    @Test
    void aRenameReachesTheTextsOfPlainTemplates() {
        editor.open("a.modw", "asset ONCC b { DeathParticle \"spark\" } particles d { particle e : spark }");
        editor.open(
                "ONCPc.xml",
                "<Oni><ONCP id='0'><Particles><ONCPParticle><Type>spark</Type></ONCPParticle></Particles></ONCP></Oni>");
        editor.rename("objects.modw", editor.positionOf("objects.modw", "spark"), "ember");
        assertThat(editor.text("a.modw")).contains("\"ember\"", "e : ember");
        assertThat(editor.text("ONCPc.xml")).contains(">ember<");

        Position glow = editor.open("glow.modw", "asset TXMP gl|ow { Width 1 Height 1 Pixels \"0000\" }");
        editor.open("b.modw", "asset ONGS b { PowerupGlowTextures [\"\", \"glow\", \"\", \"\", \"\", \"\"] }");
        editor.open(
                "ONGSc.xml",
                "<Oni><ONGS id='0'><PowerupGlowTextures><String>glow</String></PowerupGlowTextures></ONGS></Oni>");
        editor.rename("glow.modw", glow, "halo");
        assertThat(editor.text("b.modw")).contains("\"halo\"");
        assertThat(editor.text("ONGSc.xml")).contains(">halo<");
    }
}
