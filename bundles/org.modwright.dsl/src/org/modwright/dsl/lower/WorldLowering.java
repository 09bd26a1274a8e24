package org.modwright.dsl.lower;

import static org.modwright.dsl.ast.AstPackage.Literals.LEVEL_DECL__MORE_MODELS;
import static org.modwright.dsl.ast.AstPackage.Literals.LEVEL_DECL__ROOMS;
import static org.modwright.dsl.ast.AstPackage.Literals.LEVEL_DECL__SURFACES;
import static org.modwright.dsl.ast.AstPackage.Literals.REF__TARGET;
import static org.modwright.dsl.ast.AstPackage.Literals.SURFACE_DECL__NAME;
import static org.modwright.dsl.ast.AstPackage.Literals.SURFACE_DECL__SCRIPT;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.dsl.ast.AssetDecl;
import org.modwright.dsl.ast.LevelDecl;
import org.modwright.dsl.ast.MeshDecl;
import org.modwright.dsl.ast.ObjectDecl;
import org.modwright.dsl.ast.SourceFile;
import org.modwright.dsl.ast.SurfaceDecl;
import org.modwright.dsl.scoping.Meanings;
import org.modwright.geometry.format.ModelPath;
import org.modwright.level.plan.ModelUse;
import org.modwright.level.plan.NamedFile;
import org.modwright.level.plan.SurfaceSettings;
import org.modwright.level.plan.TexturePlan;
import org.modwright.level.plan.WorldPlan;
import org.modwright.oni.Templates;
import org.modwright.schema.layout.DiskType;

/** What a level says of the world that is compiled from its models. */
public final class WorldLowering {
    private final LevelDecl level;
    private final Path file;
    private final Values values;
    private final Statements statements;

    WorldLowering(LevelDecl level, Path file, Values values) {
        this.level = level;
        this.file = file;
        this.values = values;
        statements = values.statements();
    }

    /** The path, if the level's environment is a model file and not the name of a compiled one. */
    public static Optional<String> modelOf(LevelDecl level) {
        return Optional.ofNullable(level.getEnvironment())
                .filter(reference -> !NodeModelUtils.findNodesForFeature(reference, REF__TARGET)
                        .isEmpty())
                .map(reference -> Statements.nameAt(reference, REF__TARGET))
                .filter(text -> ModelPath.parse(text).isPresent() || isForeignModel(text));
    }

    /** It is taken for a model too, so that its format is the one thing to be reported. */
    private static boolean isForeignModel(String text) {
        return !text.startsWith("AKEV")
                && MissingNames.FOREIGN_MODEL.matcher(text).matches();
    }

    /** What the world of a level is called, without its tag. */
    public static String nameOf(LevelDecl level) {
        return Meanings.fullName(level).substring(Templates.TAG_LENGTH);
    }

    /** Nothing if the level links a compiled world. */
    Optional<WorldPlan> lower() {
        Optional<String> first = modelOf(level);
        if (first.isEmpty()) {
            Stream.of(LEVEL_DECL__MORE_MODELS, LEVEL_DECL__ROOMS, LEVEL_DECL__SURFACES)
                    .filter(level::eIsSet)
                    .forEach(part -> statements
                            .report(
                                    InputRules.UNKNOWN_FIELD,
                                    level,
                                    part,
                                    "this is for a level whose environment is compiled from a model")
                            .withFix("Name one, as in: environment \"models/level.glb\""));
            return Optional.empty();
        }
        level.getQuadLists()
                .forEach(quads -> statements
                        .report(
                                InputRules.REPEATED_FIELD,
                                quads,
                                "the quads of objects follow from the compiled environment")
                        .withFix("Remove this list"));
        Place place = statements.placeOf(level.getEnvironment());
        List<ModelUse> scenery = Stream.concat(
                        Stream.of(new NamedFile(file, first.get(), place)),
                        named(level.getMoreModels(), LEVEL_DECL__MORE_MODELS))
                .map(model -> ModelUse.of(model, takenFrom(model)))
                .toList();
        List<ModelUse> rooms = named(level.getRooms(), LEVEL_DECL__ROOMS)
                .map(model -> ModelUse.of(model, Set.of()))
                .toList();
        return Optional.of(new WorldPlan(
                nameOf(level), place, WorldPlan.Dialect.LANGUAGE, scenery, rooms, surfaces(), TexturePlan.USUAL));
    }

    private Stream<NamedFile> named(List<String> paths, EStructuralFeature part) {
        return IntStream.range(0, paths.size())
                .mapToObj(index -> new NamedFile(file, paths.get(index), statements.placeOf(level, part, index)));
    }

    /** The nodes of a model that this source makes objects or meshes of. */
    private Set<String> takenFrom(NamedFile model) {
        Optional<String> own = ModelPath.parse(model.path()).map(ModelPath::file);
        return Stream.concat(
                        level.getObjects().stream(),
                        EcoreUtil2.getContainerOfType(level, SourceFile.class).getDeclarations().stream())
                .map(syntax -> syntax instanceof ObjectDecl object
                        ? object.getModel()
                        : syntax instanceof MeshDecl mesh
                                ? mesh.getModel()
                                : syntax instanceof AssetDecl asset ? asset.getModel() : null)
                .flatMap(path -> Optional.ofNullable(path).flatMap(ModelPath::parse).stream())
                .filter(path -> !path.part().isEmpty() && own.equals(Optional.of(path.file())))
                .map(ModelPath::part)
                .collect(Collectors.toSet());
    }

    private Map<String, SurfaceSettings> surfaces() {
        statements.checkUnique(level.getSurfaces(), SurfaceDecl::getName);
        Map<String, SurfaceSettings> surfaces = new LinkedHashMap<>();
        for (SurfaceDecl surface : level.getSurfaces()) {
            surfaces.put(
                    surface.getName(),
                    new SurfaceSettings(
                            surface.getFlags() == null
                                    ? 0
                                    : values.flags(surface.getFlags(), SurfaceSettings.FLAGS, DiskType.U32),
                            surface.getScript() == null
                                    ? OptionalInt.empty()
                                    : OptionalInt.of(
                                            values.integer(surface, SURFACE_DECL__SCRIPT, 0, Integer.MAX_VALUE)),
                            statements.placeOf(surface, SURFACE_DECL__NAME)));
        }
        return surfaces;
    }
}
