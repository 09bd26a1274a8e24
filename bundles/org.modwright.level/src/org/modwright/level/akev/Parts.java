package org.modwright.level.akev;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.oni.model.environment.EnvironmentPackage;
import org.modwright.oni.model.mesh.IndexArray;
import org.modwright.oni.model.mesh.MeshFactory;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.StructLayout;

/** Makes the unnamed instances that an AKEV links to. */
public final class Parts {
    /** For each kind of row, the field of the one template that holds such rows. */
    private static final Map<EClass, EStructuralFeature> LISTS = lists();

    private Parts() {}

    private static Map<EClass, EStructuralFeature> lists() {
        Map<EClass, EStructuralFeature> lists = new HashMap<>();
        for (Object classifier : EnvironmentPackage.eINSTANCE.getEClassifiers()) {
            if (classifier instanceof EClass type) {
                StructLayout.of(type)
                        .tail()
                        .filter(FieldLayout::isPacked)
                        .ifPresent(field -> lists.put(field.struct().type(), field.feature()));
            }
        }
        return lists;
    }

    static EStructuralFeature listOf(EClass row) {
        return Objects.requireNonNull(LISTS.get(row));
    }

    public static Link indices(int[] indices) {
        IndexArray array = MeshFactory.eINSTANCE.createIndexArray();
        array.setIndices(indices);
        return new Link.Local(array);
    }
}
