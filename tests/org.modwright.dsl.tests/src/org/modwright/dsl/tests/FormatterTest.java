package org.modwright.dsl.tests;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FormatterTest {
    private static final String TIDY = """
            // Heading
            level a { // after a brace
              /* a block
                   comment */
              object b { script 1 at (1, 2, 3) }

              object c {
                geometry M3GMd, // why
                    M3GMe
                // last in its block
              }
              set Markers @f
              corpses {}
            }
            embedded asset ONMA f {
              Markers [
                { Name "two  spaces" },
                {}
              ]
            }
            """;

    @Test
    void setsTheWhiteSpaceAndKeepsTheComments() {
        assertThat(Sources.format("""


                // Heading \s
                level   a
                {   // after a brace
                /* a block
                     comment */
                \tobject b{script 1 at(1,2 ,3)}



                object c { geometry M3GMd ,// why
                M3GMe
                        // last in its block

                }
                set Markers @ f
                corpses {  } }
                embedded asset ONMA f { Markers [
                {Name"two  spaces"} ,
                { }
                ] }""")).isEqualTo(TIDY);
    }

    @Test
    void leavesTidyTextAloneWhateverItsLineEnds() {
        assertThat(Sources.format(TIDY)).isEqualTo(TIDY);
        assertThat(Sources.format(TIDY.replace("\n", "\r\n"))).isEqualTo(TIDY.replace("\n", "\r\n"));
    }

    @Test
    void aBlockCommentMovesAsAWhole() {
        String tidy = "mesh a {\n  /*\n   * one\n\n   *   two\n   */\n}\n";
        assertThat(Sources.format("mesh a {\n\t/*\n\t * one\n\n\t *   two\n\t */\n}"))
                .isEqualTo(tidy);
        assertThat(Sources.format(tidy.replaceAll("(?m)^  ", "      "))).isEqualTo(tidy);
        assertThat(Sources.format(tidy.replaceAll("(?m)^  ", ""))).isEqualTo(tidy);
        String inPlace = "mesh a {\n  /* old\nvertex (0, 0, 0)\n  */\n}\n";
        assertThat(Sources.format(inPlace)).isEqualTo(inPlace);
    }
}
