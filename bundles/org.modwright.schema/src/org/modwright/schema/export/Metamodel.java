package org.modwright.schema.export;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.emf.ecore.EPackage;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;

/**
 * All the classes of one game.
 *
 * @param name what the exported files are called
 * @param rootElement the root of its XML documents
 * @param roots its templates and special forms, any number of which a document may hold; or the one class that a document is
 */
public record Metamodel(
        String name, String title, String rootElement, List<StructLayout> roots, List<EPackage> packages) {
    boolean hasTemplates() {
        return !roots.get(0).tag().isEmpty();
    }

    /** Each root, followed by the structs that first appear in it. */
    public List<StructLayout> structs() {
        Set<StructLayout> found = new LinkedHashSet<>();
        roots.forEach(root -> collect(root, found));
        return List.copyOf(found);
    }

    private static void collect(StructLayout layout, Set<StructLayout> found) {
        if (found.add(layout)) {
            layout.variants().all().forEach(variant -> collect(variant, found));
            for (FieldLayout field : layout.fields()) {
                if (field.type() == DiskType.STRUCT) {
                    collect(field.struct(), found);
                }
            }
        }
    }
}
