package org.modwright.level.master;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import org.modwright.level.plan.ModelUse;
import org.modwright.level.plan.NamedFile;
import org.modwright.level.plan.SurfaceSettings;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlElement;

/** One model of a master file's scenery, with what is said of it and of its nodes. */
final class SceneryImport {
    private final Map<String, SurfaceSettings> nodes = new LinkedHashMap<>();
    private final List<Prop> props = new ArrayList<>();
    private final Said whole = new Said();
    private final Optional<NamedFile> model;

    private static final class Said {
        private int flags;
        private OptionalInt scriptId = OptionalInt.empty();

        Map<String, Elements.Handler> handlers(Elements xml) {
            return new HashMap<>(Map.of(
                    "GunkFlags", child -> flags |= xml.words(child, SurfaceSettings.FLAGS),
                    "ScriptId",
                            child -> scriptId =
                                    OptionalInt.of(xml.integer(child, Integer.MIN_VALUE, Integer.MAX_VALUE))));
        }
    }

    SceneryImport(Elements xml, XmlElement element) throws MalformedXmlException {
        model = xml.path(element, handlers(xml));
    }

    /** Where the path is the element's text, these follow the element instead of standing in it. */
    Map<String, Elements.Handler> handlers(Elements xml) {
        Map<String, Elements.Handler> handlers = whole.handlers(xml);
        handlers.put("Node", child -> readNode(xml, child));
        return handlers;
    }

    private void readNode(Elements xml, XmlElement element) throws MalformedXmlException {
        String id = xml.required(element, "Id");
        Said said = new Said();
        Map<String, Elements.Handler> handlers = said.handlers(xml);
        Prop prop = Prop.ofNode(xml, element, handlers);
        xml.children(element, handlers);
        nodes.merge(id, new SurfaceSettings(said.flags, said.scriptId, element.place()), SurfaceSettings::then);
        if (prop.isStated()) {
            prop.node = Optional.of(id);
            prop.object.setScriptId(said.scriptId.orElse(whole.scriptId.orElse(0)));
            props.add(prop);
        }
    }

    Optional<ModelUse> use() {
        Set<String> apart = props.stream().flatMap(prop -> prop.node.stream()).collect(Collectors.toSet());
        return model.map(file ->
                new ModelUse(file, new SurfaceSettings(whole.flags, whole.scriptId, file.place()), nodes, apart));
    }

    List<Prop> props() {
        props.forEach(prop -> prop.model = model);
        return props;
    }
}
