package org.modwright.dsl.lower;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.xtext.EcoreUtil2;
import org.modwright.core.finding.Findings;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.dsl.ModNames;
import org.modwright.dsl.SourceRules;
import org.modwright.dsl.Unit;
import org.modwright.dsl.ast.Declaration;
import org.modwright.dsl.ast.GmodDecl;
import org.modwright.dsl.ast.LevelDecl;
import org.modwright.dsl.ast.OniDecl;
import org.modwright.dsl.ast.SourceFile;
import org.modwright.dsl.placed.PlacedSource;
import org.modwright.dsl.scoping.Meanings;
import org.modwright.level.plan.WorldPlan;
import org.modwright.schema.check.Origins;

/** Lowers every declaration of one source that makes a file. */
public final class FileLowering {
    private FileLowering() {}

    /** Gives nothing if a value could not be read, since the rules would then judge what was made up in its place. */
    public static List<Unit> lower(Path file, Source source, SourceFile root, ModNames names, Findings findings) {
        Statements statements = new Statements(new Origins(source), findings);
        Values values = new Values(statements);
        root.eAllContents().forEachRemaining(statements::checkNotRepeated);
        List<OniDecl> oni = EcoreUtil2.typeSelect(root.getDeclarations(), OniDecl.class);
        statements.checkUnique(oni, Meanings::fullName);
        statements.checkUnique(EcoreUtil2.typeSelect(root.getDeclarations(), GmodDecl.class), GmodDecl::getName);
        ObjectIds ids = new ObjectIds(new PlacedSource(root), values, names);
        List<Unit> units = new ArrayList<>();
        Set<OniDecl> used = new HashSet<>();
        for (Declaration declaration : root.getDeclarations()) {
            if (declaration instanceof GmodDecl model) {
                ModelLowering.of(model, file, statements)
                        .map(named -> named.forGolgotha(model))
                        .orElseGet(() -> Optional.of(new GmodLowering(model, values).lower()))
                        .ifPresent(made -> units.add(new Unit(model.getName(), made, statements.origins())));
            } else if (declaration instanceof OniDecl asset && !asset.isEmbedded()) {
                OniLowering lowering = new OniLowering(file, asset, values, names, ids);
                Optional<WorldPlan> world = asset instanceof LevelDecl level
                        ? new WorldLowering(level, file, values).lower()
                        : Optional.empty();
                lowering.lower()
                        .ifPresent(model -> units.add(new Unit(model.getName(), model, statements.origins(), world)));
                used.addAll(lowering.declarations());
            }
        }
        CollectionLowering.lower(root, ids, values, names, name -> true)
                .forEach(model -> units.add(new Unit(model.getName(), model, statements.origins())));
        if (findings.hasFatal()) {
            return List.of();
        }
        for (OniDecl declaration : oni) {
            if (!used.contains(declaration)) {
                statements.report(
                        SourceRules.UNUSED_PART,
                        declaration,
                        "nothing in this file refers to " + Wording.quote(declaration.getName()));
            }
        }
        return units;
    }

    public static Optional<Unit> lowerOnly(String name, Path file, Source source, SourceFile root, ModNames names) {
        Values values = new Values(new Statements(new Origins(source), new Findings()));
        ObjectIds ids = new ObjectIds(new PlacedSource(root), values, names);
        return EcoreUtil2.typeSelect(root.getDeclarations(), OniDecl.class).stream()
                .filter(declaration -> !declaration.isEmbedded()
                        && Meanings.fullName(declaration).equals(name))
                .findFirst()
                .flatMap(declaration -> new OniLowering(file, declaration, values, names, ids).lower())
                .or(() -> CollectionLowering.lower(root, ids, values, names, name::equals).stream()
                        .findFirst())
                .filter(model -> !values.statements().findings().hasFatal())
                .map(model -> new Unit(name, model, values.statements().origins()));
    }
}
