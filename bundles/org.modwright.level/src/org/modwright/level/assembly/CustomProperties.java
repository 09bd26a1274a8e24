package org.modwright.level.assembly;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Numbers;
import org.modwright.core.text.Spelling;
import org.modwright.core.text.Wording;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Node;
import org.modwright.level.akev.Gunk;
import org.modwright.level.plan.SurfaceSettings;
import org.modwright.schema.layout.Vocabulary;

/** What the custom properties of a node or a material say of its polygons. */
final class CustomProperties {
    private static final Set<String> YES = Set.of("1", "true");
    private static final Set<String> NO = Set.of("0", "false");
    private static final List<String> FLAGS = SurfaceSettings.FLAGS.offered().stream()
            .filter(flag -> (flag.value() & ~Gunk.DERIVED) != 0)
            .map(Vocabulary.Term::word)
            .toList();
    private static final List<String> KEYS = Stream.concat(
                    Stream.of(SurfaceSettings.FLAGS_PROPERTY, SurfaceSettings.SCRIPT_PROPERTY, Scenery.SHAPE_PROPERTY),
                    FLAGS.stream())
            .toList();

    private CustomProperties() {}

    static SurfaceSettings of(Node node, Place place, Findings findings) {
        return of("the node " + Wording.quote(node.name()), node.properties(), place, findings);
    }

    static SurfaceSettings of(Material material, Place place, Findings findings) {
        return of("the material " + Wording.quote(material.name()), material.properties(), place, findings);
    }

    private static SurfaceSettings of(String owner, Map<String, String> properties, Place place, Findings findings) {
        int flags = 0;
        OptionalInt scriptId = OptionalInt.empty();
        for (Map.Entry<String, String> property : properties.entrySet()) {
            String key = property.getKey();
            String value = property.getValue().strip();
            try {
                switch (key) {
                    case SurfaceSettings.FLAGS_PROPERTY ->
                        flags |= SurfaceSettings.FLAGS.parse(value, Vocabulary.Term::word);
                    case SurfaceSettings.SCRIPT_PROPERTY ->
                        scriptId =
                                OptionalInt.of((int) Numbers.parseInteger(value, Integer.MIN_VALUE, Integer.MAX_VALUE));
                    default -> flags |= tickedFlag(key, value);
                }
            } catch (BadValueException e) {
                findings.report(
                                AssemblyRules.BAD_PROPERTY,
                                place,
                                "the property " + Wording.quote(key) + " of " + owner + " " + e.getMessage())
                        .withFix(fixFor(key, value));
            }
        }
        return new SurfaceSettings(flags, scriptId, place);
    }

    /** Each flag may be a property of its own. Add-ons have properties too, so only a near miss is a mistake. */
    private static int tickedFlag(String key, String value) throws BadValueException {
        Optional<Vocabulary.Term> flag = SurfaceSettings.FLAGS.find(key);
        String answer = value.toLowerCase(Locale.ROOT);
        if (flag.isPresent() && !YES.contains(answer) && !NO.contains(answer)) {
            throw new BadValueException("is neither on nor off, but " + Wording.quote(value));
        }
        if (flag.isEmpty()
                && !KEYS.contains(key)
                && !Spelling.nearest(key, KEYS).isEmpty()) {
            throw new BadValueException("means nothing to a level");
        }
        return flag.isPresent() && YES.contains(answer) ? flag.get().value() : 0;
    }

    private static String fixForFlags(String value) {
        return Stream.of(value.split("[\\s,]+", -1))
                .filter(word -> SurfaceSettings.FLAGS.find(word).isEmpty())
                .flatMap(word ->
                        Spelling.nearest(word, FLAGS).stream().limit(1).map(meant -> "Change " + word + " to " + meant))
                .findFirst()
                .orElse("Use some of " + String.join(", ", FLAGS));
    }

    private static String fixFor(String key, String value) {
        return switch (key) {
            case SurfaceSettings.FLAGS_PROPERTY -> fixForFlags(value);
            case SurfaceSettings.SCRIPT_PROPERTY -> "Give it a whole number";
            default ->
                SurfaceSettings.FLAGS.find(key).isPresent()
                        ? "Give it 1 or 0"
                        : "Rename it to " + Wording.either(Spelling.nearest(key, KEYS));
        };
    }
}
