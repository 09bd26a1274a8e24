package org.modwright.project;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.schema.check.ModelDiff;
import org.modwright.schema.inspect.StructNode;

/** The content of one file of either game, whichever form it was read from. */
public sealed interface Asset permits OniAsset, GmodAsset {
    /** With its tag, if it is Oni's. */
    String name();

    /** The form that the game loads. */
    Form binaryForm();

    /** Where its source introduces it. */
    Place place();

    /** Runs the rules that need no other file of the mod. */
    void check(Optional<Path> textureFolder, Findings findings);

    /** As XML or as a source, or in its own binary form. */
    byte[] encode(Form form);

    /** The same, without holding a large document in memory. */
    default void encode(Form form, OutputStream out) throws IOException {
        out.write(encode(form));
    }

    /** The names that it links to, which other files must supply. */
    List<String> needs();

    /** Its instances as trees, in the order of the file. */
    List<StructNode> structure();

    /** What is inside and what it needs from elsewhere, as numbers, texts, lists and maps. The keys are a contract. */
    Map<String, Object> summary();

    List<ModelDiff.Difference> differencesFrom(Asset other);
}
