package org.modwright.dsl.tests;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a modder reads after a slip. In the table, a tilde is a line break. */
class MistakesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            level a { object b { scirpt 1 } }            | 1:22 'scirpt' has no meaning here -> Change it to script
            level a { corpses {} fixed corpse b }        | 1:22 'fixed' stands after the end of its block -> Move it before the '}'
            level a { object b {} geometry c }           | 1:23 'geometry' stands after the end of its block -> Move it before the '}'
            corpses a {~ corpse b {~ }~  bone head {}~ }~} | 4:3 'bone' stands after the end of its block, and the text has a '}' too many -> Put back the line that opens a block for it; or else delete the '}' before it
            corpses a { corpse dead guy : ONCCb }        | 1:25 a name with a space in it must stand in double quotes
            level a { object crate 2 {} }                | 1:24 a name with a space in it must stand in double quotes
            corpses a { corpse 1st : ONCCb }             | 1:20 a name that starts with a digit, or has more than letters, digits and _, must stand in double quotes
            level a {~corpses {~ }~fixed slot~slot~}~}   | 3:2 this '}' is one too many, and ends the block before 'fixed' -> Delete it
            levle a {}                                   | 1:1 'levle' has no meaning here -> Change it to level
            level a { object b { at 1, 2, 3 } }          | 1:25 expected '(', but found '1'
            level a { object b { at (1 2 3) } }          | 1:28 expected ',' or ')', but found '2'
            level a { object b { script~at (1, 2, 3) } } | 1:22 expected a number after 'script'
            level a {~object b {~}                       | 1:9 this '{' is never closed -> Add the '}' that is missing
            level a {~mesh b {}                          | 2:1 'mesh' cannot stand inside this block -> Add the '}' that is missing before it
            level a {}}                                  | 1:11 this '}' closes nothing
            level                                        | 1:1 expected a name after 'level'
            level "a {}                                  | 1:7 this text has no closing quote on its line
            level a {} /* b                              | 1:12 this comment is never closed with */
            level a { sky ONSKb; }                       | 1:20 statements are not ended with ';'
            level caf\u00e9 {}                           | 1:10 a name with '\u00e9' in it must stand in double quotes
            level a { object b { at (1, 2) } }           | 1:25 'at' needs 3 numbers, but has 2
            level a { object b { script 1.5 } }          | 1:29 'script' needs a whole number from -2147483648 to 4294967295, but has '1.5'
            level a { door 4096 {} }                     | 1:16 'door' needs a whole number from 1 to 4095, but has '4096'
            level a { object b { script 1 script 2 } }   | 1:38 'script' is given twice
            level a { object b { facing 1 facing 2 } }   | 1:38 'facing' is given twice
            level a { object b { facing 1 turned (1, 2, 3) } }  | 1:38 'turned' and 'facing' exclude each other -> Remove one of them
            level a { object b { flags no_gravity, no_colision } } | 1:40 'flags' has no flag 'no_colision' -> Change it to no_collision
            level a { object b { script 1 set ScriptId 2 } }    | 1:35 ScriptId is given twice
            level a { object b { facing 1 set Rotation (0, 0, 0, 1) } } | 1:35 Rotation is given twice
            level a { object b {} set Objects none }     | 1:27 Objects is given twice
            level a { set SkyHieght 2 }                  | 1:15 ONLV has no field 'SkyHieght' -> Change it to SkyHeight
            level a { set Markers ONMAb }                | 1:23 Markers needs a link such as @name, or none
            level a { object b { particle : c~at (1, 2, 3) } } | 2:1 it is not clear whether 'at' belongs to the particle or to the object -> Put the particle's own statements in { }, or move the particle to the end of the object
            level a { quads door 1 { 0 to 2000000000 } } | 1:26 the level's ranges cover more than 1048576 quads
            level a { object b { geometry crat } } mesh crate {} | 1:31 the mod has no M3GM called 'crat' -> Change it to crate; or write M3GMcrat if the game supplies it
            level a { object b { animation c } } mesh c {} animation spin {} | 1:32 this must link to OBAN, but 'c' names M3GM -> Use one such as spin; or write OBANc if the game supplies it
            corpses a { corpse b : ONCCc }               | 1:13 the corpse has no pose -> Name an animation, or a file from make_corpse with pose "...", or give every bone
            corpses a capacity 0 { slot }                | 1:20 the capacity is 0, but the list has 1 corpse -> Leave the capacity out, or make it 20
            mesh a { quad 0 1 2 }                        | 1:10 a quad has 4 corners, but this one has 3
            asset CRSB a {}                              | 1:7 Oni has no template 'CRSB' -> Change it to CRSA
            gmod a { texture hull = "h" quad 0 1 2 3 texture hul } | 1:50 this model has no texture called 'hul' -> Change it to hull
            level a {~object b {~object c {}~}           | 3:1 'object' cannot stand inside this block -> Add the '}' that is missing before it
            level a { object b { sky ONSKc } }           | 1:22 'sky' cannot stand inside this block -> Move it out of the block
            level a { object b { geometry~at (1, 2, 3) } } | 1:22 expected a name or 'from' after 'geometry'
            level a { object b { geometry M3GMc M3GMd } } | 1:37 a comma is missing before 'M3GMd'
            level a { object my-crate {} }               | 1:20 a name that starts with a digit, or has more than letters, digits and _, must stand in double quotes
            gmod a { texture b = "" quad 0 1 2 3 texture b texture b } | 1:56 'texture' is given twice
            level a { sky ONSKb sky ONSKc }              | 1:25 'sky' is given twice
            mesh a { triangle 0, 1, 2 }                  | 1:20 corners and indices stand side by side, without commas
            corpses a { corpse fixed b }                 | 1:26 'fixed' comes before 'corpse'
            level a { door 1 { at (1, 2, 3) transform {} } } | 1:23 'at' and 'transform' exclude each other -> Remove one of them
            level a { sky night }                        | 1:15 the mod has no ONSK called 'night' -> Declare it, or write ONSKnight if the game supplies it
            animation a { key 0 key 70000 }              | 1:1 the keys run for 70001 frames, but an animation has at most 65535
            gmod a { triangle 0 1 2~~scale 10 }          | 3:1 it is not clear whether 'scale' belongs to the face above or to the whole model -> Only faces have it: write it with each face, with no empty line between
            """)
    void isExplained(String text, String finding) {
        assertThat(Sources.findings(text.replace('~', '\n'))).containsExactly(finding);
    }

    @Test
    void eachBadLineIsReportedOnce() {
        assertThat(Sources.findings("""
                level a {
                  objekt b {
                    script 1
                  }
                  object c {
                    at (1, 2,, 3)
                    script 2
                  }
                  sky = ONSKd
                }
                """))
                .extracting(finding -> finding.substring(0, finding.indexOf(':')))
                .containsExactly("2", "6", "9");
    }

    @Test
    void deepNestingIsRefusedBeforeItExhaustsTheStack() {
        assertThat(Sources.findings("asset M3GA a { Geometries " + "[".repeat(100_000)))
                .containsExactly("1:90 brackets are nested more than 64 deep");
        String many = "[".repeat(100);
        assertThat(Sources.findings("mesh \"\\\"" + many + "\" {} /* " + many + " */ // " + many))
                .isEmpty();
    }
}
