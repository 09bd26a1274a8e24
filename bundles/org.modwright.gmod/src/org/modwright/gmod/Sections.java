package org.modwright.gmod;

import static org.modwright.schema.layout.StructLayout.blank;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.modwright.gmod.model.Directory;
import org.modwright.gmod.model.GmodFactory;
import org.modwright.gmod.model.GmodPackage;
import org.modwright.gmod.model.Model;
import org.modwright.gmod.model.Section;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.Vocabulary;

/** The ids of a model's sections, and which sections a model has. */
public final class Sections {
    public static final Vocabulary IDS = Objects.requireNonNull(StructLayout.of(GmodPackage.Literals.SECTION)
            .field(GmodPackage.Literals.SECTION__SECTION_ID)
            .vocabulary());

    public static final int TEXTURE_NAMES = idOf("TextureNames");
    public static final int FACES = idOf("Faces");
    public static final int VERTICES = idOf("Vertices");
    public static final int MOUNTS = idOf("Mounts");
    public static final int TEXTURE_ANIMATIONS = idOf("TextureAnimations");
    public static final int OCTREE = idOf("Octree");

    public static final List<Integer> REQUIRED = List.of(TEXTURE_NAMES, FACES, VERTICES);

    private Sections() {}

    private static int idOf(String name) {
        return IDS.find(name).orElseThrow().value();
    }

    /** Whether the model's own classes hold the content of such a section, rather than its bytes. */
    public static boolean isModelled(int id) {
        return REQUIRED.contains(id) || id == MOUNTS || id == TEXTURE_ANIMATIONS;
    }

    /** Faces are read by the count of their names, so either section without the other is kept as plain bytes. */
    public static boolean hasContent(int id, boolean hasNamesAndFaces) {
        return isModelled(id) && (hasNamesAndFaces || (id != TEXTURE_NAMES && id != FACES));
    }

    public static boolean hasNamesAndFaces(Model model) {
        return ids(model).containsAll(List.of(TEXTURE_NAMES, FACES));
    }

    /** For messages: {@code the texture names section}. */
    public static String describe(int id) {
        return IDS.termsOf(id).stream()
                .map(term -> "the " + term.word().replace('_', ' ') + " section")
                .findFirst()
                .orElse(String.format(Locale.ROOT, "section 0x%x", id));
    }

    public static boolean hasOldDirectory(Model model) {
        return model.getDirectory() == Directory.OLD_VALUE;
    }

    /** What the game's exporter writes, which includes the mounts even when there are none. */
    public static List<Integer> usual(Model model) {
        List<Integer> ids = new ArrayList<>(REQUIRED);
        if (!hasOldDirectory(model)) {
            ids.add(MOUNTS);
        }
        return withThoseNeeded(ids, model);
    }

    /** Lists the sections that a source left out: the usual ones if it gave none, and any that has content. */
    public static void complete(Model model) {
        List<Integer> listed = ids(model);
        List<Integer> all = listed.isEmpty() ? usual(model) : withThoseNeeded(listed, model);
        int last = model.getSections().stream()
                .mapToInt(Section::getDiskOrder)
                .max()
                .orElse(0);
        for (int id : all.subList(listed.size(), all.size())) {
            Section section = create(id);
            section.setDiskOrder(last);
            model.getSections().add(section);
        }
    }

    public static List<Integer> ids(Model model) {
        return model.getSections().stream().map(Section::getSectionId).toList();
    }

    public static Section create(int id) {
        Section section = blank(GmodFactory.eINSTANCE.createSection());
        section.setSectionId(id);
        return section;
    }

    private static List<Integer> withThoseNeeded(List<Integer> listed, Model model) {
        List<Integer> needed = new ArrayList<>();
        if (!model.getFaces().isEmpty()) {
            needed.addAll(List.of(TEXTURE_NAMES, FACES));
        }
        if (model.getVertexCount() > 0 || !model.getAnimations().isEmpty()) {
            needed.add(VERTICES);
        }
        if (!model.getMounts().isEmpty()) {
            needed.add(MOUNTS);
        }
        if (!model.getTextureAnimations().isEmpty()) {
            needed.add(TEXTURE_ANIMATIONS);
        }
        List<Integer> ids = new ArrayList<>(listed);
        needed.stream().filter(id -> !listed.contains(id)).forEach(ids::add);
        return ids;
    }
}
