package org.modwright.dsl.lower;

import static org.modwright.dsl.ast.AstPackage.Literals.DECLARATION__NAME;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_DECL__KIND;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.OBJECT_COLLECTION__OBJECTS;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.xtext.EcoreUtil2;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Wording;
import org.modwright.dsl.ModNames;
import org.modwright.dsl.ast.PlacedBlock;
import org.modwright.dsl.ast.SourceFile;
import org.modwright.dsl.placed.PlacedSource;
import org.modwright.oni.OniFiles;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.placed.ObjectCollection;
import org.modwright.oni.model.placed.PlacedFactory;
import org.modwright.schema.layout.StructLayout;

/** Makes the collections of a source. */
final class CollectionLowering {
    private CollectionLowering() {}

    static List<OniFile> lower(
            SourceFile root, ObjectIds ids, Values values, ModNames names, Predicate<String> isWanted) {
        Statements statements = values.statements();
        PlacedSource source = ids.source();
        statements.checkUnique(
                source.referable(), object -> PlacedSource.kindOf(object).word() + " " + object.getName());
        List<PlacedBlock> blocks = EcoreUtil2.typeSelect(root.getDeclarations(), PlacedBlock.class);
        for (PlacedBlock block : blocks) {
            if (block.getName() == null && !block.getSettings().isEmpty()) {
                statements
                        .report(
                                InputRules.UNKNOWN_FIELD,
                                block.getSettings().get(0),
                                "this block builds several collections, so it has no fields")
                        .withFix("Move it into an object, or name the collection, as in: placed Flag { … }");
            }
        }
        List<OniFile> files = new ArrayList<>();
        source.collections().forEach((name, members) -> {
            if (!isWanted.test(name)) {
                return;
            }
            List<PlacedBlock> named = blocks.stream()
                    .filter(block -> PlacedSource.nameOf(block).equals(Optional.of(name)))
                    .toList();
            ObjectCollection collection = StructLayout.blank(PlacedFactory.eINSTANCE.createObjectCollection());
            Place place = named.isEmpty()
                    ? statements.placeOf(members.get(0), PLACED_DECL__KIND)
                    : statements.placeOf(named.get(0), DECLARATION__NAME);
            statements.origins().put(collection, null, index -> place);
            collection.setLabel(Wording.quote(name));
            PlacedLowering objects = new PlacedLowering(ids, values, names);
            members.forEach(member -> collection.getObjects().add(objects.lower(member)));
            if (!members.isEmpty()) {
                statements.fromEach(collection, OBJECT_COLLECTION__OBJECTS, members.get(0), members);
            }
            named.forEach(block -> objects.apply(block.getSettings(), collection));
            files.add(OniFiles.of(name, List.of(collection)));
        });
        return files;
    }
}
