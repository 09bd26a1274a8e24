package org.modwright.level.master;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.geometry.scene.Motion;
import org.modwright.geometry.scene.Selection;
import org.modwright.geometry.scene.UnfitSceneException;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.mesh.AnimationFlag;
import org.modwright.oni.model.mesh.ObjectAnimation;
import org.modwright.oni.scene.AnimationImport;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.layout.Vocabulary;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlElement;

/** Some frames of a model's animation, which make an OBAN. */
final class Clip {
    private static final Vocabulary FLAGS = Elements.flags(Map.of(
            "Loop", AnimationFlag.NORMAL_LOOP_VALUE,
            "PingPong", AnimationFlag.BACK_TO_BACK_LOOP_VALUE,
            "RandomStart", AnimationFlag.RANDOM_START_FRAME_VALUE,
            "AutoStart", AnimationFlag.AUTOSTART_VALUE,
            "Local", AnimationFlag.ZAXIS_UP_VALUE));

    private final String name;
    private final Place place;
    private int start;
    private OptionalInt end = OptionalInt.empty();
    private int halfStop;
    private int flags;

    Clip(Elements xml, XmlElement element) throws MalformedXmlException {
        name = element.attributes().getOrDefault("Name", "");
        place = element.place();
        xml.children(
                element,
                Map.of(
                        "Start", child -> start = xml.integer(child, 0, Integer.MAX_VALUE / 2),
                        "End", child -> end = OptionalInt.of(xml.integer(child, 0, Integer.MAX_VALUE / 2)),
                        "Stop", child -> halfStop = xml.integer(child, 0, Short.MAX_VALUE),
                        "Flags", child -> flags = xml.words(child, FLAGS)));
    }

    /** May be empty. */
    String name() {
        return name;
    }

    /** The one that an object begins with: the last that starts by itself, or else the first. */
    static Optional<Clip> first(List<Clip> clips) {
        return clips.stream()
                .filter(clip -> (clip.flags & AnimationFlag.AUTOSTART_VALUE) != 0)
                .reduce((earlier, later) -> later)
                .or(() -> clips.stream().findFirst());
    }

    /** Of a node in Oni's unit. Nothing after a finding. */
    Optional<Sourced<OniFile>> of(Selection node, String shortName, Findings findings) {
        int last = end.orElse(Math.max(start, Motion.frameOf(node.duration())));
        if (last < start) {
            findings.report(
                    InputRules.BAD_VALUE, place, "the clip ends at frame " + last + ", before it starts at " + start);
            return Optional.empty();
        }
        try {
            ObjectAnimation animation = AnimationImport.of(node, start, last);
            animation.setFlags(flags);
            animation.setHalfStopFrame(halfStop);
            return Optional.of(MasterLevel.fileOf(shortName, animation, place));
        } catch (UnfitSceneException e) {
            e.report(findings, place, "the clip");
            return Optional.empty();
        }
    }
}
