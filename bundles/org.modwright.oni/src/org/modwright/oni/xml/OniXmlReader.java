package org.modwright.oni.xml;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Repair;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Wording;
import org.modwright.oni.OniFiles;
import org.modwright.oni.OniNames;
import org.modwright.oni.Templates;
import org.modwright.oni.forms.SpecialForm;
import org.modwright.oni.forms.SpecialForms;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.rules.FileRules;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Reporter;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlCursor;
import org.modwright.schema.xml.XmlElement;
import org.modwright.schema.xml.XmlModelReader;

/** Reads one XML file as one .oni file: a list of instances, or a list of corpses. */
public final class OniXmlReader {
    static final String ROOT = "Oni";

    private static final String CORPSES = "Corpses";
    private static final Set<String> OTHER_FORMS =
            Set.of("Characters", "Level", "Particles", "Physics", "Scene", "Textures");

    private final Path file;
    private final XmlCursor cursor;
    private final Findings findings;
    private final Origins origins;
    private final OniLinkSyntax links = new OniLinkSyntax(Map.of());
    private final XmlModelReader structs;
    private final List<Instance> instances = new ArrayList<>();
    private final Map<String, Instance> byId = new HashMap<>();

    public OniXmlReader(Path file, XmlCursor cursor) {
        this.file = file;
        this.cursor = cursor;
        findings = cursor.findings();
        origins = new Origins(cursor.source());
        structs = new XmlModelReader(cursor, origins, links);
    }

    /** Whether a document with this root is Oni's, or was meant to be. */
    public static boolean isRoot(XmlElement element) {
        return element.name().equals(ROOT) || element.name().equals(CORPSES) || Templates.isTag(element.name());
    }

    /** Reads the root that the cursor has just given. The consumer is told of each file that is linked by path. */
    public Optional<Sourced<OniFile>> read(XmlElement root, Consumer<Path> linkedFiles) throws MalformedXmlException {
        if (root.name().equals(CORPSES)) {
            instances.add(new CorpseListReader(file, cursor, origins, structs).read(root));
        } else if (!root.name().equals(ROOT)) {
            findings.report(InputRules.UNKNOWN_FORMAT, root.place(), "the root element must be <Oni>, not " + root)
                    .withFix("Put <Oni> around the instances, and list them side by side with #id links");
            return Optional.empty();
        } else if (!readChildren(root)) {
            return Optional.empty();
        }
        cursor.nextChild();
        if (instances.isEmpty()) {
            return Optional.empty();
        }
        resolveLinks(linkedFiles);
        String name = SpecialForms.of(instances.get(0))
                .map(form -> form.heading().fullName(FileNames.unescape(FileNames.baseName(file))))
                .orElseGet(() -> OniNames.ofFile(file, OniNames.tagOf(instances.get(0))));
        return Optional.of(new Sourced<>(OniFiles.of(name, instances), origins));
    }

    /** Whether all of them are of kinds that can be read. */
    private boolean readChildren(XmlElement root) throws MalformedXmlException {
        XmlElement child = cursor.nextChild();
        if (child == null) {
            findings.report(InputRules.MISSING_FIELD, root.place(), root + " holds no instance");
        } else if (child.name().equals(CORPSES)) {
            instances.add(new CorpseListReader(file, cursor, origins, structs).read(child));
            child = cursor.nextChild();
        } else if (child.name().equals(TextureReader.ELEMENT)) {
            instances.addAll(new TextureReader(file, cursor, origins, structs).read(child));
            child = cursor.nextChild();
        }
        for (; child != null; child = cursor.nextChild()) {
            String tag = child.attributes().getOrDefault("type", child.name());
            Optional<StructLayout> layout = Templates.find(tag);
            Optional<SpecialForm> form = SpecialForms.inXml(tag);
            if (!instances.isEmpty()
                    && (form.isPresent() || SpecialForms.of(instances.get(0)).isPresent())) {
                findings.report(
                                InputRules.REPEATED_FIELD,
                                child.place(),
                                "a special form is all that a file holds, so " + child + " cannot be in this one")
                        .withFix("Move it to a file of its own");
                cursor.skip();
            } else if (form.isPresent()) {

                instances.add(form.get().readXml(child, structs));
                instances.get(0).setLabel(child.toString());
            } else if (layout.isPresent()) {
                readInstance(child, layout.get());
            } else if (instances.isEmpty() && OTHER_FORMS.contains(tag)) {
                findings.report(
                        InputRules.UNSUPPORTED,
                        child.place(),
                        "OniSplit's " + child + " form "
                                + (tag.equals("Scene")
                                        ? "is not supported yet"
                                        : "is read only as a part of a level's master file"));
                return false;
            } else {
                findings.report(InputRules.UNKNOWN_FIELD, child.place(), "Oni has no template " + Wording.quote(tag))
                        .withChoices(
                                tag,
                                Stream.concat(
                                                Templates.supportedTags().stream(),
                                                SpecialForms.all().stream()
                                                        .map(other -> other.heading()
                                                                .elements()
                                                                .get(0)))
                                        .toList());
                cursor.skip();
            }
        }
        return true;
    }

    private void readInstance(XmlElement element, StructLayout layout) throws MalformedXmlException {
        Instance instance = (Instance) structs.struct(element, layout, Set.of("id", "type"));
        instances.add(instance);
        String id = element.attributes().get("id");
        if (id == null) {
            findings.report(InputRules.MISSING_FIELD, element.place(), element + " lacks the attribute id")
                    .withFix("Give it an id that no other instance of this file has");
            return;
        }
        instance.setLabel("#" + id);
        Instance earlier = byId.putIfAbsent(id, instance);
        if (earlier != null) {
            findings.report(FileRules.DUPLICATE_ID, element.place(), "two instances have the id " + Wording.quote(id))
                    .withNote("the first is here", origins.placeOf(earlier))
                    .withFix("Remove one, or give it an id of its own and link to that");
        }
    }

    private void resolveLinks(Consumer<Path> linkedFiles) {
        IdentityHashMap<Link, OniLinkSyntax.Written> spellings = new IdentityHashMap<>();
        links.written().forEach(written -> spellings.put(written.link(), written));
        Reporter reporter = new Reporter(origins, findings);
        Map<List<String>, Optional<Instance>> models = new LinkedHashMap<>();
        for (Instance instance : instances) {
            for (Slot slot : Slot.links(instance)) {
                OniLinkSyntax.Written written = spellings.get(slot.link());
                if (slot.link() instanceof Link.Dangling dangling && byId.containsKey(dangling.id())) {
                    slot.relink(new Link.Local(byId.get(dangling.id())));
                } else if (written != null && written.isPath()) {
                    Place place = origins.placeOf(slot.owner(), slot.field().feature(), slot.index());
                    String tag = slot.field().linkTag();
                    if (ModelLinks.isEmbedded(instance, tag, written.text())) {
                        models.computeIfAbsent(
                                        List.of(tag, written.text()),
                                        first -> ModelLinks.embed(tag, written.text(), file, place, reporter))
                                .ifPresent(model -> slot.relink(new Link.Local(model)));
                    } else {
                        findLinkedFile(written.text(), place).ifPresent(linkedFiles);
                    }
                } else if (written != null && isIdOfRightTemplate(written)) {
                    String message = slot.field().name() + " lacks the #, so it means a file called "
                            + written.link().name() + " and not instance " + written.text() + " of this one";
                    reporter.report(FileRules.LINK_WITHOUT_HASH, slot, message)
                            .withFix("Change it to #" + written.text())
                            .withRepair(new Repair.Respell(written.text(), List.of("#" + written.text())));
                }
            }
        }
        instances.addAll(OniFiles.reachableFrom(
                models.values().stream().flatMap(Optional::stream).toList()));
    }

    private boolean isIdOfRightTemplate(OniLinkSyntax.Written written) {
        Instance meant = byId.get(written.text());
        return meant != null && OniNames.tagOf(meant).equals(written.link().tag());
    }

    private Optional<Path> findLinkedFile(String path, Place place) {
        try {
            Path linked = SafeFiles.besideSource(file, path);
            if (!Files.isRegularFile(linked)) {
                throw new NoSuchFileException(path);
            }
            return Optional.of(linked);
        } catch (IOException e) {
            findings.report(
                    InputRules.MISSING_FILE, place, "cannot read " + Wording.quote(path) + ": " + SafeFiles.reason(e));
            return Optional.empty();
        }
    }
}
