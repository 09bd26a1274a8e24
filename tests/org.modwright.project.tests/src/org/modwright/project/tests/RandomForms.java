package org.modwright.project.tests;

import static org.modwright.oni.model.patrol.PatrolPackage.Literals.PATROL_LOOP;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.modwright.core.text.Source;
import org.modwright.oni.OniFiles;
import org.modwright.oni.forms.SpecialForm;
import org.modwright.oni.model.action.OtherAction;
import org.modwright.oni.model.audio.SoundTarget;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.parameter.OtherValue;
import org.modwright.oni.model.patrol.PatrolPathData;
import org.modwright.oni.model.patrol.PatrolStep;
import org.modwright.project.Asset;
import org.modwright.project.OniAsset;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.Vocabulary;

/** Makes special forms from their layouts alone. Variants are taken in turn, so a few forms use them all. */
final class RandomForms {
    private static final Set<String> BEYOND_ONISPLIT =
            Set.of("OtherValue", "OtherAction", "TimeCycle", "Restart", "LoopFrom", "PatrolLoop");
    private static final List<String> ODD_TEXTS =
            List.of("", "1.5", "7", "1 2 3", " a ", "a\"b\\", "<&>", "\u0001", "door", "BINAx", "TXMPx", "none", "é");
    private static final float[] ODD_FLOATS = {
        -0f, Float.NaN, Float.intBitsToFloat(0x7FC01234), Float.NEGATIVE_INFINITY, 1e-40f
    };

    private final Random random;
    private final boolean forOniSplit;
    private final Map<StructLayout, Integer> turns = new HashMap<>();
    final Set<StructLayout> used = new HashSet<>();

    /** For OniSplit, it keeps to what that can compile. */
    RandomForms(long seed, boolean forOniSplit) {
        random = new Random(seed);
        this.forOniSplit = forOniSplit;
    }

    Asset next(SpecialForm form, String name) {
        Instance model = (Instance) fill(StructLayout.of(form.type()));
        return new OniAsset(new Sourced<>(
                OniFiles.of(form.heading().fullName(name), List.of(model)), new Origins(Source.ofBinary(name))));
    }

    private EObject fill(StructLayout layout) {
        used.add(layout);
        EObject object = layout.create();
        for (FieldLayout field : layout.fields()) {
            boolean isOurs = !field.annotation("attribute").isEmpty();
            if (!isOurs && (!field.isConditional() || field.isCalledFor(object))) {
                int length = field.count().isList() ? random.nextInt(4) + (forOniSplit ? 1 : 0) : 1;
                field.set(
                        object, Stream.generate(() -> item(field)).limit(length).toList());
            }
        }
        if (object instanceof SoundTarget target && forOniSplit && target.getKind() != 0) {
            target.setAnimation("");
        } else if (object instanceof PatrolPathData path && random.nextBoolean()) {
            path.getPoints().add((PatrolStep) fill(StructLayout.of(PATROL_LOOP)));
        } else if (object instanceof OtherValue other) {
            other.setKind(1);
        } else if (object instanceof OtherAction other) {
            other.setKind(7);
        }
        return object;
    }

    private Object item(FieldLayout field) {
        Vocabulary vocabulary = field.vocabulary();
        if (vocabulary != null) {
            List<Vocabulary.Term> terms = vocabulary.offered();
            return terms.get(random.nextInt(terms.size())).value()
                    | (vocabulary.flags()
                            ? terms.get(random.nextInt(terms.size())).value()
                            : 0);
        }
        boolean odd = !forOniSplit && random.nextInt(4) == 0;
        return switch (field.kind()) {
            case STRUCT -> fill(nextVariant(field.struct()));
            case TEXT -> odd ? ODD_TEXTS.get(random.nextInt(ODD_TEXTS.size())) : "n" + random.nextInt(100_000);
            case FLOATS -> floats(field.type().width(), odd);
            default ->
                (int) field.type().valueOf(field.name().equals("Location") ? random.nextInt(5) : random.nextInt());
        };
    }

    private float[] floats(int width, boolean odd) {
        float[] floats = new float[width];
        for (int i = 0; i < width; i++) {
            floats[i] = odd ? ODD_FLOATS[random.nextInt(ODD_FLOATS.length)] : random.nextInt(-4000, 4000) / 16f;
        }
        return floats;
    }

    private StructLayout nextVariant(StructLayout family) {
        List<StructLayout> variants = family.variants().all().stream()
                .filter(variant -> !variant.name().equals("PatrolLoop"))
                .filter(variant -> !forOniSplit || isOniSplits(family, variant))
                .toList();
        return variants.get(turns.merge(family, 1, Integer::sum) % variants.size());
    }

    private static boolean isOniSplits(StructLayout family, StructLayout variant) {
        return !BEYOND_ONISPLIT.contains(variant.name())
                && !Set.of("FloatValue WholeNumber", "NameValue Variable")
                        .contains(family.name() + " " + variant.name());
    }
}
