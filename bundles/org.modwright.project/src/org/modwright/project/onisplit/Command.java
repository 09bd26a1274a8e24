package org.modwright.project.onisplit;

import java.util.List;
import java.util.Optional;

/** What OniSplit can be told to do: the words that call for it, what follows them, and the options that count there. */
enum Command {
    EXPORT("-export", "OUT FILE.dat", "-export:", "unpack; with -export:PATTERN, only names that hold the pattern"),
    IMPORT(
            "-import -import:nosep -import:pc -import:sep -import:pcdemo -import:macintel -import:ppc",
            "FOLDER... FILE.dat",
            "",
            "pack; later folders win"),
    PACK("pack", "-out FILE.dat -type:TYPE FOLDER-OR-FILES...", "-out -type:", "pack; later files win"),
    LIST("-list", "FILE", "", "print the names that have data"),
    DEPS("-deps", "FILES", "", "print .oni files, and all that they need from their folder"),
    COPY("-copy", "OUT FILES", "", "copy them with all that they need"),
    MOVE("-move -move:overwrite -move:delete", "OUT FILES", "", "move them with all that they need"),
    XML(
            "-extract:xml extract",
            "OUT FILES",
            "-recurse -anim-body: -anim-merge -noanim -blender",
            "write XML, with images and models beside it"),
    IMAGES(
            "-extract:tga -extract:dds -extract:png -extract:jpg -extract:bmp -extract:tif",
            "OUT FILES",
            "",
            "write each texture as an image"),
    MEDIA("-extract:wav -extract:aif -extract:txt", "OUT FILES", "", "write each sound, or each table of subtitles"),
    MODELS(
            "-extract:dae -extract:obj",
            "OUT FILES",
            "-noanim -anim: -geom:",
            "write models; an .xml file is a scene to assemble"),
    CREATE(
            "-create create -create:txmp -create:m3gm -create:subt -create:trbs -create:oban -create:tram",
            "OUT FILES",
            "-format: -nomipmaps -nouwrap -novwrap -large -envmap: -tex: -normals -flat -cel -cel: -blender -dae-scale:",
            "make .oni files of XML, images, models, sounds and subtitles"),
    LEVEL("-create:level", "OUT MASTER.xml", "-debug -blender -dae-scale:", "compile a level"),
    ENVIRONMENT("-create:akev", "OUT FILES.dae", "-debug -blender -dae-scale:", "compile an environment"),
    GRIDS("-grid:create", "-out:FOLDER ROOMS.dae GEOMETRY.dae...", "-out: -blender -dae-scale:", "compute path grids"),
    ROOMS(
            "-room:extract",
            "-out:FILE FILES",
            "-out: -blender -dae-scale:",
            "collect floors as a draft of a rooms file"),
    FILMS("film2xml", "OUT FILES", "", "turn the game's recorded films into XML"),
    HELP("-help --help -h", "[enums]", "", "print this, or the names of all values and flags"),
    VERSION("-version", "", "", "print the version");

    private final String words;
    private final String operands;
    private final String options;
    private final String purpose;

    Command(String words, String operands, String options, String purpose) {
        this.words = words;
        this.operands = operands;
        this.options = options;
        this.purpose = purpose;
    }

    static Optional<Command> calledBy(String word) {
        for (Command command : values()) {
            if (command.words().contains(word)) {
                return Optional.of(command);
            }
        }
        return word.startsWith("-export:") ? Optional.of(EXPORT) : Optional.empty();
    }

    List<String> words() {
        return List.of(words.split(" ", -1));
    }

    String operands() {
        return operands;
    }

    /** One that takes a value ends in a colon. */
    List<String> options() {
        return options.isEmpty() ? List.of() : List.of(options.split(" ", -1));
    }

    String purpose() {
        return purpose;
    }

    boolean writes() {
        return this != LIST && this != DEPS && this != HELP && this != VERSION;
    }
}
