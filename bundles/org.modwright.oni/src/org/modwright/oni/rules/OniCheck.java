package org.modwright.oni.rules;

import java.util.List;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.RuleBook;
import org.modwright.oni.OniFiles;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.schema.check.EncodingCheck;
import org.modwright.schema.check.Reporter;
import org.modwright.schema.check.Sourced;

/** Runs the rules on a file by itself, and those on a level as a whole. */
public final class OniCheck {
    private OniCheck() {}

    public static List<RuleBook> books() {
        return List.of(
                FileRules.BOOK,
                PartRules.BOOK,
                DatRules.BOOK,
                LevelRules.BOOK,
                ObjectRules.BOOK,
                QuadMapRules.BOOK,
                ParticleRules.BOOK,
                CorpseRules.BOOK,
                CharacterRules.BOOK,
                MeshRules.BOOK,
                AnimationRules.BOOK,
                TextureRules.BOOK,
                MoveRules.BOOK,
                SoundRules.BOOK,
                FormRules.BOOK,
                PlacedRules.BOOK,
                ReferenceRules.BOOK,
                CastRules.BOOK,
                FixtureRules.BOOK,
                BakingRules.BOOK,
                EffectRules.BOOK,
                EngineRules.BOOK);
    }

    public static void check(WholeLevel level) {
        ReferenceRules.check(level);
        CastRules.check(level);
        FixtureRules.check(level);
        BakingRules.check(level);
        EffectRules.check(level);
        CorpseRules.check(level);
    }

    public static void check(Sourced<OniFile> file, Findings findings) {
        Reporter reporter = new Reporter(file.origins(), findings);
        FileRules.check(file.model(), reporter);
        PartRules.check(file.model(), reporter);
        MeshRules.checkTextures(file.model(), reporter);
        ParticleRules.checkOwners(file.model(), reporter);
        TextureRules.check(OniFiles.root(file.model()), reporter);
        FormRules.check(file.model(), reporter);
        for (Instance instance : file.model().getInstances()) {
            EncodingCheck.check(instance, reporter);
            LevelRules.check(instance, reporter);
            ObjectRules.check(instance, reporter);
            QuadMapRules.check(instance, reporter);
            ParticleRules.check(instance, reporter);
            CorpseRules.check(instance, reporter);
            CharacterRules.check(instance, reporter);
            MeshRules.check(instance, reporter);
            AnimationRules.check(instance, reporter);
            SoundRules.check(instance, reporter);
            if (instance instanceof CharacterAnimation move) {
                MoveRules.check(move, reporter);
            }
        }
    }
}
