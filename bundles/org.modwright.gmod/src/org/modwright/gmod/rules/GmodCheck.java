package org.modwright.gmod.rules;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.RuleBook;
import org.modwright.gmod.model.Model;
import org.modwright.schema.check.EncodingCheck;
import org.modwright.schema.check.Reporter;
import org.modwright.schema.check.Sourced;

/** Runs every rule on a model. */
public final class GmodCheck {
    private GmodCheck() {}

    public static List<RuleBook> books() {
        return List.of(SectionRules.BOOK, NameRules.BOOK, FaceRules.BOOK, VertexRules.BOOK, TextureAnimationRules.BOOK);
    }

    /** Textures are looked for only if the game's folder of them is given. */
    public static void check(Sourced<Model> file, Optional<Path> textureFolder, Findings findings) {
        Reporter reporter = new Reporter(file.origins(), findings);
        Model model = file.model();
        EncodingCheck.check(model, reporter);
        if (SectionRules.check(model, reporter)) {
            NameRules.check(model, textureFolder, reporter);
            FaceRules.check(model, reporter);
            VertexRules.check(model, reporter);
            TextureAnimationRules.check(model, reporter);
        }
    }
}
