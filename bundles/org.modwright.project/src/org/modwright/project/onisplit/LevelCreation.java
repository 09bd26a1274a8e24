package org.modwright.project.onisplit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Source;
import org.modwright.core.text.TextDecoder;
import org.modwright.geometry.format.ImportSettings;
import org.modwright.geometry.format.ModelFormat;
import org.modwright.level.assembly.LevelCompiler;
import org.modwright.level.assembly.MarkerTextures;
import org.modwright.level.assembly.Memory;
import org.modwright.level.assembly.Workshop;
import org.modwright.level.master.Films;
import org.modwright.level.master.MasterLevel;
import org.modwright.level.plan.LevelDraft;
import org.modwright.level.plan.ModelUse;
import org.modwright.level.plan.NamedFile;
import org.modwright.level.plan.TexturePlan;
import org.modwright.level.plan.WorldPlan;
import org.modwright.oni.Library;
import org.modwright.oni.OniFiles;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.level.LevelFactory;
import org.modwright.oni.xml.OniXmlWriter;
import org.modwright.project.OniAsset;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.layout.StructLayout;

/** The commands that run the level compiler, or a part of it. */
final class LevelCreation {
    /** A level makes all its own files. The folders of -search have what else it may need. */
    private record Searching(Library library) implements Workshop {
        @Override
        public boolean builds(String name) {
            return false;
        }
    }

    private final Job job;
    private final Workshop workshop;
    private final ImportSettings settings;

    LevelCreation(Job job, Binaries binaries) throws BadCallException {
        this.job = job;
        workshop = new Searching(binaries.searched());
        settings = ImportOptions.ofModels(job.call());
        if (job.call().has("-debug") && job.call().command().options().contains("-debug")) {
            job.log()
                    .warn(
                            "-debug is not supported, so the game cannot show the level's portals; 'modwright render' does");
        }
    }

    void levels() throws BadCallException {
        job.each(job.outputAndFiles(), (file, findings) -> {
            Source source = TextDecoder.decode(file.toString(), SafeFiles.read(file), findings);
            if (!MasterLevel.isOne(source)) {
                job.fail(file + " is no master file of a level, which starts with <Oni> and <Level>");
                return;
            }
            for (Sourced<OniFile> made : settings.during(() -> compile(source, findings))) {
                write(made, findings);
            }
        });
    }

    private List<Sourced<OniFile>> compile(Source source, Findings findings) {
        Memory memory = new Memory();
        MasterLevel master = MasterLevel.read(source, memory, workshop, findings);
        List<Sourced<OniFile>> files =
                new ArrayList<>(new LevelCompiler(memory).compile(master.draft(), workshop, findings));
        if (files.isEmpty() || findings.hasFatal()) {
            failUnlessFatal(source.name(), findings);
            return List.of();
        }

        files.addAll(master.files());
        return files;
    }

    private void failUnlessFatal(String input, Findings findings) {
        if (!findings.hasFatal()) {
            job.fail(job.call().word() + " can make nothing of " + input);
        }
    }

    private void write(Sourced<OniFile> file, Findings findings) {
        int fatal = findings.fatalCount();
        new OniAsset(file).check(Optional.empty(), findings);
        if (findings.fatalCount() == fatal) {
            job.write(file.model());
        }
    }

    /** Without textures, as in OniSplit. */
    void environment() throws BadCallException {
        List<Path> models = job.outputAndFiles();
        job.run(
                models.get(0),
                (first, findings) ->
                        compileWorld(first, models, List.of(), findings).ifPresent(world -> write(world, findings)));
    }

    void grids() throws BadCallException {
        Path folder = BatchPaths.path(job.call().required("-out:"));
        List<String> operands = job.call().operands(2, Integer.MAX_VALUE);
        List<Path> rooms = job.files(operands.subList(0, 1));
        List<Path> scenery = job.files(operands.subList(1, operands.size()));
        job.writeInto(folder);
        job.run(
                rooms.get(0),
                (first, findings) -> compileWorld(first, scenery, rooms, findings)
                        .ifPresent(world -> new EnvironmentModels(
                                        (Environment) OniFiles.root(world.model()),
                                        name -> Optional.empty(),
                                        new ModelFiles(job, name -> Optional.empty(), placeOf(first), findings))
                                .writeRooms(FileNames.baseName(first), ModelFormat.DAE)));
    }

    private Optional<Sourced<OniFile>> compileWorld(
            Path first, List<Path> scenery, List<Path> rooms, Findings findings) {
        Place place = placeOf(first);
        String name = Binaries.nameOf(first).replaceFirst("^AKEV", "");
        WorldPlan plan = new WorldPlan(
                name, place, WorldPlan.Dialect.ONISPLIT, usesOf(scenery), usesOf(rooms), Map.of(), TexturePlan.USUAL);
        OniFile level = OniFiles.of("ONLV" + name, List.of(StructLayout.blank(LevelFactory.eINSTANCE.createLevel())));
        LevelDraft draft = new LevelDraft(
                plan, new Sourced<>(level, new Origins(place.source())), List.of(), shared -> Optional.empty());
        Memory memory = new Memory();
        Optional<Sourced<OniFile>> world = settings
                .during(() -> {
                    List<Sourced<OniFile>> files = new LevelCompiler(memory).compile(draft, workshop, findings);
                    warnOfPaintedGrids(plan, memory);
                    return files;
                })
                .stream()
                .filter(file -> file.model().getName().equals(plan.environmentName()))
                .findFirst();
        if (world.isEmpty()) {
            failUnlessFatal(first.toString(), findings);
        }
        return world;
    }

    /** With OniSplit, modders mend a grid by painting its image. */
    private void warnOfPaintedGrids(WorldPlan plan, Memory memory) {
        for (ModelUse use : plan.scenery()) {
            if (memory.model(use.model(), new Findings()).stream()
                    .flatMap(model -> model.scene().materials().stream())
                    .anyMatch(material -> MarkerTextures.isRoomFloor(material.texture()))) {
                job.log()
                        .warn("the path grids are computed anew; the images of those in "
                                + use.model().source() + " are not read");
            }
        }
    }

    private static List<ModelUse> usesOf(List<Path> models) {
        return models.stream().map(model -> ModelUse.of(named(model), Set.of())).toList();
    }

    void films() throws BadCallException {
        job.each(
                job.outputAndFiles(),
                (file, findings) -> Films.ofRecording(named(file), SafeFiles.read(file), findings)
                        .ifPresent(film -> job.write(
                                FileNames.baseName(file) + ".xml", out -> OniXmlWriter.write(film.model(), out))));
    }

    private static NamedFile named(Path file) {
        return new NamedFile(file, String.valueOf(file.getFileName()), placeOf(file));
    }

    private static Place placeOf(Path file) {
        return Place.startOf(Source.ofBinary(file.toString()));
    }
}
