package org.modwright.oni.rules;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Rule;
import org.modwright.core.text.Wording;
import org.modwright.oni.OniFiles;
import org.modwright.oni.derive.LevelObjects;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.form.ObjectData;
import org.modwright.oni.model.level.CharacterArray;
import org.modwright.oni.model.level.CharacterSetup;
import org.modwright.oni.model.level.Level;
import org.modwright.oni.model.level.LevelObject;
import org.modwright.oni.model.level.ObjectArray;
import org.modwright.oni.model.placed.ObjectCollection;
import org.modwright.oni.model.placed.PlacedObject;
import org.modwright.oni.scene.LinkTargets;
import org.modwright.schema.check.Reporter;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Link;

/** A level with all that is loaded beside it, in whichever files and forms, and the findings on them as a whole. */
public final class WholeLevel implements LinkTargets {
    /** The files that are loaded with one level. */
    public interface Contents {
        /** By its full name, in the mod or else in the game. Nothing if it cannot be read. */
        Optional<Sourced<OniFile>> find(String name);

        /** The full names that start with a tag, as far as they are known. */
        default SortedSet<String> namesWith(String tag) {
            return new TreeSet<>();
        }

        /** Whether it is certain that the level has no collection of this name. */
        default boolean lacks(String collection) {
            return false;
        }

        /** Whether the game has no version of this level to fall back on. */
        default boolean isComplete() {
            return false;
        }
    }

    private final Contents contents;
    private final String mainName;
    private final Map<String, Optional<Instance>> roots = new HashMap<>();
    private final Map<EObject, Reporter> reporters = new HashMap<>();

    /** @param mainName that of the ONLV; or of the AKEV if there is none; or empty */
    public WholeLevel(Contents contents, String mainName) {
        this.contents = contents;
        this.mainName = mainName;
    }

    /** Whether the mod brings all of it. */
    public boolean isNew() {
        return contents.isComplete();
    }

    public String name() {
        return mainName;
    }

    @Override
    public Optional<Instance> named(String name) {
        return roots.computeIfAbsent(
                name,
                unread -> contents.find(name).map(file -> {
                    reporters.putIfAbsent(file.model(), new Reporter(file.origins(), new Findings()));
                    return OniFiles.root(file.model());
                }));
    }

    public <T extends Instance> Optional<T> named(String name, Class<T> type) {
        return named(name).filter(type::isInstance).map(type::cast);
    }

    public SortedSet<String> namesWith(String tag) {
        return contents.namesWith(tag);
    }

    public Optional<Level> level() {
        return mainName.isEmpty() ? Optional.empty() : named(mainName, Level.class);
    }

    public Optional<Environment> environment() {
        return mainName.startsWith("AKEV")
                ? named(mainName, Environment.class)
                : part(Level::getEnvironment, Environment.class);
    }

    /** What the ONLV links. */
    public <T extends Instance> Optional<T> part(Function<Level, Link> link, Class<T> type) {
        return level().flatMap(level -> find(link.apply(level), type));
    }

    /** The entries of the OBOA that are not spare. */
    public List<LevelObject> movingObjects() {
        return part(Level::getObjects, ObjectArray.class).stream()
                .flatMap(array -> array.getObjects().stream())
                .filter(object -> !LevelObjects.isSpare(object))
                .toList();
    }

    /** The entries of the AISA. */
    public List<CharacterSetup> setups() {
        return part(Level::getCharacters, CharacterArray.class)
                .<List<CharacterSetup>>map(CharacterArray::getCharacters)
                .orElse(List.of());
    }

    public Optional<ObjectCollection> collection(ObjectKind kind) {
        return named(kind.collectionName(), ObjectCollection.class);
    }

    /** Whether {@link #objects} are all that there are. If not, the game may supply others. */
    public boolean knows(ObjectKind kind) {
        return collection(kind).isPresent() || contents.lacks(kind.collectionName());
    }

    public List<PlacedObject> objects(ObjectKind kind) {
        return collection(kind).stream()
                .flatMap(collection -> collection.getObjects().stream())
                .filter(object -> ObjectKind.of(object) == kind)
                .toList();
    }

    public <T extends ObjectData> List<T> data(ObjectKind kind, Class<T> type) {
        return objects(kind).stream().map(ObjectKind::dataOf).map(type::cast).toList();
    }

    /** The ids by which scripts and objects can refer to objects of a kind. Nothing if they are not all known. */
    public Optional<SortedSet<Integer>> ids(ObjectKind kind) {
        Optional<FieldLayout> field = kind.idField();
        if (field.isEmpty() || !knows(kind)) {
            return Optional.empty();
        }
        SortedSet<Integer> ids = new TreeSet<>();
        objects(kind).forEach(object -> ids.add((Integer) field.get().item(ObjectKind.dataOf(object), 0)));
        // The game makes flags of the legacy ones if it finds no others.
        boolean hasLegacyFlags =
                level().filter(level -> !level.getFlags().isNone()).isPresent();
        return kind == ObjectKind.FLAG && ids.isEmpty() && hasLegacyFlags ? Optional.empty() : Optional.of(ids);
    }

    /** For the file that holds an object which was reached from here. */
    public Reporter reporterOf(EObject object) {
        return Objects.requireNonNull(reporters.get(EcoreUtil.getRootContainer(object)));
    }

    public Finding report(Rule rule, EObject object, String message) {
        return reporterOf(object).report(rule, object, message);
    }

    public Finding report(Rule rule, EObject owner, EStructuralFeature feature, String message) {
        return reporterOf(owner).report(rule, owner, feature, message);
    }

    public Place placeOf(EObject object) {
        return reporterOf(object).origins().placeOf(object);
    }

    public Place placeOf(EObject owner, EStructuralFeature feature) {
        return reporterOf(owner).placeOf(owner, feature);
    }

    /** What has been reported through this in one of its files. */
    public Findings findingsIn(OniFile file) {
        return Optional.ofNullable(reporters.get(file)).map(Reporter::findings).orElseGet(Findings::new);
    }

    /** Such as {@code door 3} or {@code character 'guard'}. */
    public static String describe(PlacedObject object) {
        ObjectKind kind = ObjectKind.of(object);
        ObjectData data = ObjectKind.dataOf(object);
        return kind.noun()
                + kind.field("name")
                        .or(kind::idField)
                        .or(() -> kind.field("className"))
                        .map(field -> field.item(data, 0))
                        .filter(label -> !label.equals(""))
                        .or(() -> kind.idField().map(field -> field.item(data, 0)))
                        .map(label -> " " + (label instanceof String name ? Wording.quote(name) : label))
                        .orElse("");
    }

    /** The placed object that some data, an event or a step belongs to. */
    public static PlacedObject ownerOf(EObject part) {
        return part instanceof PlacedObject object ? object : ownerOf(part.eContainer());
    }
}
