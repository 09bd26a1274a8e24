package org.modwright.level.assembly;

import java.util.List;
import java.util.stream.Stream;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Wording;
import org.modwright.oni.OniFiles;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.placed.ObjectCollection;
import org.modwright.oni.model.placed.PlacedFactory;
import org.modwright.oni.model.placed.PlacedObject;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.layout.StructLayout;

/** The collections of placed objects that a level has. */
public final class PlacedCollections {
    private PlacedCollections() {}

    /**
     * Those that it has even if they are empty, so that they replace another level's. Profiles are common to all levels,
     * and an empty list of them would hide the game's.
     */
    public static List<ObjectKind> usualKinds() {
        return Stream.of(ObjectKind.values())
                .filter(kind -> kind != ObjectKind.CMBT && kind != ObjectKind.MELE)
                .toList();
    }

    public static Sourced<OniFile> of(ObjectKind kind, List<PlacedObject> objects, Origins origins, Place place) {
        ObjectCollection collection = StructLayout.blank(PlacedFactory.eINSTANCE.createObjectCollection());
        collection.setLabel(Wording.quote(kind.collectionName()));
        collection.getObjects().addAll(objects);
        return LevelCompiler.placeAll(
                new Sourced<>(OniFiles.of(kind.collectionName(), List.of(collection)), origins), place);
    }
}
