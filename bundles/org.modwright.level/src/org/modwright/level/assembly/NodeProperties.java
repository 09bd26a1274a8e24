package org.modwright.level.assembly;

import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Numbers;
import org.modwright.core.text.Wording;
import org.modwright.geometry.scene.Node;
import org.modwright.level.plan.SurfaceSettings;
import org.modwright.schema.layout.Vocabulary;

/** What a node's custom properties say of its polygons. */
final class NodeProperties {
    private static final Set<String> YES = Set.of("1", "true");

    private NodeProperties() {}

    /** Besides the list of flags, each flag may be a property of its own that is ticked. */
    static SurfaceSettings of(Node node, Place place, Findings findings) {
        int flags = 0;
        OptionalInt scriptId = OptionalInt.empty();
        for (Map.Entry<String, String> property : node.properties().entrySet()) {
            String value = property.getValue().strip();
            try {
                switch (property.getKey()) {
                    case SurfaceSettings.FLAGS_PROPERTY ->
                        flags |= SurfaceSettings.FLAGS.parse(value, Vocabulary.Term::word);
                    case SurfaceSettings.SCRIPT_PROPERTY ->
                        scriptId =
                                OptionalInt.of((int) Numbers.parseInteger(value, Integer.MIN_VALUE, Integer.MAX_VALUE));
                    default ->
                        flags |= YES.contains(value)
                                ? SurfaceSettings.FLAGS
                                        .find(property.getKey())
                                        .map(Vocabulary.Term::value)
                                        .orElse(0)
                                : 0;
                }
            } catch (BadValueException e) {
                findings.report(
                                AssemblyRules.BAD_PROPERTY,
                                place,
                                "the property " + Wording.quote(property.getKey()) + " of the node "
                                        + Wording.quote(node.name()) + " " + e.getMessage())
                        .withFix(
                                property.getKey().equals(SurfaceSettings.FLAGS_PROPERTY)
                                        ? "Use some of " + String.join(", ", SurfaceSettings.FLAGS.words())
                                        : "Give it a whole number");
            }
        }
        return new SurfaceSettings(flags, scriptId, place);
    }
}
