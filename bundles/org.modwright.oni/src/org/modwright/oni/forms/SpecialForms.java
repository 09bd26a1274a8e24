package org.modwright.oni.forms;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.common.notify.Adapter;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;
import org.modwright.core.text.Source;
import org.modwright.oni.OniFiles;
import org.modwright.oni.Templates;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.form.FormPackage;
import org.modwright.schema.check.ModelDiff;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.export.Metamodel;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.layout.StructLayout;

/** Every special form, and the way from a file of plain instances to one of models and back. */
public final class SpecialForms {
    private static final List<SpecialForm> ALL = List.of(
            new CollectionForm(),
            new ParticleForm(),
            new ImpactForm(),
            new MaterialForm(),
            new SoundAnimationForm(),
            new AmbientForm(),
            new GroupForm(),
            new ImpulseForm(),
            new AnimationForm(),
            new SubtitleForm());

    /** The file that a model was opened from. */
    private static final class Original extends AdapterImpl {
        final OniFile file;

        Original(OniFile file) {
            this.file = file;
        }
    }

    private SpecialForms() {}

    public static List<SpecialForm> all() {
        return ALL;
    }

    /** The forms alone, as their reference page has them. */
    public static Metamodel metamodel() {
        List<StructLayout> roots =
                ALL.stream().map(form -> StructLayout.of(form.type())).toList();
        Set<EPackage> packages = new LinkedHashSet<>(List.of(FormPackage.eINSTANCE));
        new Metamodel("", "", "", roots, List.of())
                .structs()
                .forEach(layout -> packages.add(layout.type().getEPackage()));
        return new Metamodel("oni-forms", "Oni's special forms", "Oni", roots, List.copyOf(packages));
    }

    /** The templates, and then the forms. */
    public static Metamodel wholeMetamodel() {
        Metamodel plain = Templates.metamodel();
        Metamodel forms = metamodel();
        return new Metamodel(
                plain.name(),
                plain.title(),
                plain.rootElement(),
                Stream.concat(plain.roots().stream(), forms.roots().stream()).toList(),
                Stream.concat(plain.packages().stream(), forms.packages().stream())
                        .distinct()
                        .toList());
    }

    public static Optional<SpecialForm> named(String name) {
        return ALL.stream().filter(form -> form.heading().name().equals(name)).findFirst();
    }

    public static Optional<SpecialForm> inXml(String element) {
        return ALL.stream()
                .filter(form -> form.heading().elements().contains(element))
                .findFirst();
    }

    /** The form that an instance is the model of. */
    public static Optional<SpecialForm> of(EObject instance) {
        return StructLayout.of(instance).tag().isEmpty()
                ? named(instance.eClass().getName())
                : Optional.empty();
    }

    /** The form that a plain instance holds. */
    public static Optional<SpecialForm> heldBy(Instance plain) {
        String tag = StructLayout.of(plain).tag();
        return ALL.stream()
                .filter(form -> form.heading().tag().equals(tag) && form.claims(plain))
                .findFirst();
    }

    /**
     * The file with a model in place of its instance. A form has no room for other instances, so a file with several
     * stays as it is; so does one whose part cannot be read, which a rule reports.
     */
    public static Sourced<OniFile> opened(Sourced<OniFile> file) {
        Instance plain = OniFiles.root(file.model());
        Optional<SpecialForm> form = heldBy(plain);
        if (form.isEmpty() || file.model().getInstances().size() > 1) {
            return file;
        }
        try {
            Instance model = form.get().decode(plain, file.origins());
            // An animation that loops links to itself, which a form does by name.
            String tag = form.get().heading().tag();
            Slot.links(model).stream()
                    .filter(slot -> slot.link() instanceof Link.Local)
                    .forEach(slot -> slot.relink(
                            new Link.Named(tag, file.model().getName().substring(tag.length()))));
            model.setLabel(plain.getLabel());
            model.eAdapters().add(new Original(file.model()));
            return new Sourced<>(OniFiles.of(file.model().getName(), List.of(model)), file.origins());
        } catch (UnreadablePartException reportedByRule) {
            return file;
        }
    }

    /** The same as {@link #plain} and quicker, for a caller that knows that the model has not been changed. */
    public static OniFile plainUnchanged(OniFile file) {
        return originalOf(file).orElseGet(() -> plain(file));
    }

    private static Optional<OniFile> originalOf(OniFile file) {
        for (Adapter adapter : OniFiles.root(file).eAdapters()) {
            if (adapter instanceof Original original && original.file.getName().equals(file.getName())) {
                return Optional.of(original.file);
            }
        }
        return Optional.empty();
    }

    /** The file as a container stores it. A model that is still as it was opened gives the very bytes that it had. */
    public static OniFile plain(OniFile file) {
        Instance model = OniFiles.root(file);
        Optional<SpecialForm> form = of(model);
        if (form.isEmpty()) {
            return file;
        }
        return originalOf(file)
                .filter(original -> ModelDiff.same(
                        model,
                        OniFiles.root(opened(new Sourced<>(original, new Origins(Source.ofText("", ""))))
                                .model())))
                .orElseGet(() -> OniFiles.of(file.getName(), List.of(form.get().encode(model))));
    }
}
