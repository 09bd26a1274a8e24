package org.modwright.geometry.format.collada;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.modwright.core.text.Wording;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.format.BadModelException;
import org.modwright.geometry.format.Budget;
import org.modwright.geometry.scene.Motion;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Placement;

/** Where nodes are and how they move. All channels make one clip, which is sampled at every frame from time 0. */
final class ColladaMotions {
    /** A node's id, a transform's sid, and a member by name or by one or two indices. */
    private static final Pattern TARGET =
            Pattern.compile("(?s)(.+)/([^/(]+?)(?:\\.(X|Y|Z|ANGLE)|\\((\\d{1,2})\\)(?:\\((\\d)\\))?)?");

    private static final List<String> MEMBERS = List.of("X", "Y", "Z", "ANGLE");
    private static final List<String> OUTERMOST_FIRST = List.of("translate", "rotate", "scale");

    private record Channel(Element element, int offset) {}

    private record Driver(Curve curve, int offset) {}

    @SuppressWarnings("ArrayRecordComponent")
    private record Step(Element element, float[] rest, List<Driver> drivers) {
        Matrix at(double time) {
            float[] values = rest.clone();
            drivers.forEach(driver -> driver.curve.store(time, values, driver.offset));
            return Transform.of(element.name(), values);
        }
    }

    private final String clip;
    private final Document document;
    private final Budget budget;
    private final Map<List<String>, List<Channel>> channels = new HashMap<>();

    ColladaMotions(String clip, Document document, Budget budget) {
        this.clip = clip;
        this.document = document;
        this.budget = budget;
        document.channels().forEach(channel -> {
            Matcher target = TARGET.matcher(channel.attribute("target"));
            if (target.matches()) {
                channels.computeIfAbsent(List.of(target.group(1), target.group(2)), key -> new ArrayList<>())
                        .add(new Channel(channel, offsetOf(target)));
            }
        });
    }

    private static int offsetOf(Matcher target) {
        if (target.group(4) == null) {
            return target.group(3) == null ? 0 : MEMBERS.indexOf(target.group(3));
        }
        // Exporters name an item of a matrix by its column and then its row.
        return Integer.parseInt(target.group(4))
                + (target.group(5) == null ? 0 : 4 * Integer.parseInt(target.group(5)));
    }

    Node place(Node node, Element element) throws BadModelException {
        List<Step> steps = stepsOf(element);
        Matrix rest = Matrix.IDENTITY;
        for (Step step : steps) {
            rest = Transform.of(step.element.name(), step.rest).then(rest);
        }
        List<Driver> drivers =
                steps.stream().flatMap(step -> step.drivers.stream()).toList();
        if (drivers.isEmpty()) {
            return node.withTransform(rest);
        }
        int last = Motion.frameOf(
                drivers.stream().mapToDouble(driver -> driver.curve.end()).reduce(0, Math::max));
        budget.keys(last + 1L, element.place());
        List<Motion.Key> keys = new ArrayList<>();
        for (int frame = 0; frame <= last; frame++) {
            Matrix pose = Matrix.IDENTITY;
            for (Step step : steps) {
                pose = step.at(Motion.secondsOf(frame)).then(pose);
            }
            keys.add(new Motion.Key(Motion.secondsOf(frame), Placement.of(pose)));
        }
        return node.withTransform(rest).withMotions(List.of(new Motion(clip, keys)));
    }

    /** The last acts first. */
    private List<Step> stepsOf(Element node) throws BadModelException {
        List<Step> steps = new ArrayList<>();
        for (Element child : node.children()) {
            Integer size = Transform.SIZES.get(child.name());
            if (size != null) {
                steps.add(new Step(child, Transform.valuesOf(child, size), driversOf(node, child, size)));
            }
        }
        // Blender lists scale, turns and location in the order in which they act, against the standard.
        if (steps.size() > 1
                && steps.get(0).element.attribute("sid").equals("scale")
                && steps.get(steps.size() - 1).element.attribute("sid").equals("location")) {
            steps.sort(Comparator.comparingInt(step -> OUTERMOST_FIRST.indexOf(step.element.name())));
        }
        return steps;
    }

    private List<Driver> driversOf(Element node, Element transform, int size) throws BadModelException {
        List<Driver> drivers = new ArrayList<>();
        for (Channel channel :
                channels.getOrDefault(List.of(node.attribute("id"), transform.attribute("sid")), List.of())) {
            Curve curve = new Curve(document.follow(channel.element, "source", "sampler"), document);
            if (channel.offset + curve.width() > size) {
                throw channel.element.wrong("gives " + Wording.count(curve.width(), "number") + " to "
                        + Wording.quote(channel.element.attribute("target")) + ", which has no room for that");
            }
            drivers.add(new Driver(curve, channel.offset));
        }
        return drivers;
    }
}
