package org.modwright.project.picture;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.modwright.core.text.Source;
import org.modwright.dsl.ModNames;
import org.modwright.oni.Library;
import org.modwright.oni.model.base.OniFile;
import org.modwright.project.Asset;
import org.modwright.project.Folders;
import org.modwright.project.OniAsset;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;

/** Where a picture finds what its asset only names. */
public final class Surroundings {
    private final Map<String, Sourced<OniFile>> own = new TreeMap<>();
    private final Library others;
    private final List<Path> textureFolders;
    private ModNames names = own::keySet;

    /**
     * @param mod assets that are at hand, whose parts can be traced to their sources. Of two with one name the first
     *     counts
     * @param others is asked for every other name. It should give the same object while a file is unchanged
     * @param textureFolders where Golgotha's .gtx files lie, or images that are named as the textures are
     */
    public Surroundings(Collection<? extends Asset> mod, Library others, List<Path> textureFolders) {
        for (Asset asset : mod) {
            if (asset instanceof OniAsset oni) {
                own.putIfAbsent(oni.name(), oni.file());
            }
        }
        this.others = others;
        this.textureFolders = List.copyOf(textureFolders);
    }

    /** For when not all of a mod's assets are at hand. They are asked for only if a collection needs a level, or a move a body. */
    public Surroundings withNames(ModNames all) {
        names = all;
        return this;
    }

    /** The folder that the user named; then beside a model, and where the game keeps them from there. */
    public static List<Path> textureFolders(Optional<Path> named, Path model) {
        Path folder = Folders.parentOf(model.toAbsolutePath().normalize());
        Stream<Path> near = Stream.of(".", "textures", "../g_compressed", "../textures")
                .map(relative -> folder.resolve(relative).normalize());
        return Stream.concat(named.stream(), near).filter(Files::isDirectory).toList();
    }

    Optional<Sourced<OniFile>> find(String name) {
        return Optional.ofNullable(own.get(name))
                .or(() -> others.find(name).map(file -> new Sourced<>(file, new Origins(Source.ofBinary(name)))));
    }

    /** The level that the mod's object collections belong to, if it has just one. */
    Optional<Sourced<OniFile>> onlyLevel() {
        List<String> levels = namesWith("ONLV");
        return levels.size() == 1 ? find(levels.get(0)) : Optional.empty();
    }

    /** A body on which to show a move, which names none: the mod's first character, or else its first bare body. */
    Optional<String> anyBody() {
        return Stream.of("ONCC", "TRBS").flatMap(tag -> namesWith(tag).stream()).findFirst();
    }

    private List<String> namesWith(String tag) {
        return Stream.concat(own.keySet().stream(), names.all().stream())
                .filter(name -> name.startsWith(tag))
                .distinct()
                .sorted()
                .toList();
    }

    List<Path> textureFolders() {
        return textureFolders;
    }
}
