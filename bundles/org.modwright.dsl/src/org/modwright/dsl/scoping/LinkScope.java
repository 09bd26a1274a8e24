package org.modwright.dsl.scoping;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.xtext.naming.QualifiedName;
import org.eclipse.xtext.resource.EObjectDescription;
import org.eclipse.xtext.resource.IEObjectDescription;
import org.eclipse.xtext.resource.ISelectable;
import org.eclipse.xtext.resource.impl.AliasedEObjectDescription;
import org.eclipse.xtext.scoping.IScope;
import org.eclipse.xtext.scoping.impl.AbstractScope;
import org.modwright.dsl.ast.AstPackage;
import org.modwright.dsl.ast.OniDecl;
import org.modwright.oni.OniNames;

/** The declarations of one template, by their names with or without the tag; those of the same file first. */
final class LinkScope extends AbstractScope {
    private final String tag;
    private final Map<String, OniDecl> local;
    private final ISelectable index;

    /** With an empty tag, it holds the embedded declarations of the file, of any template. */
    LinkScope(String tag, Map<String, OniDecl> local, ISelectable index) {
        super(IScope.NULLSCOPE, false);
        this.tag = tag;
        this.local = local;
        this.index = index;
    }

    @Override
    protected Iterable<IEObjectDescription> getAllLocalElements() {
        List<IEObjectDescription> all = new ArrayList<>();
        local.forEach((name, declaration) -> {
            if (tag.isEmpty() ? declaration.isEmbedded() : name.startsWith(tag)) {
                all.add(EObjectDescription.create(Meanings.shortName(name), declaration));
            }
        });
        for (IEObjectDescription exported : index.getExportedObjectsByType(AstPackage.Literals.ONI_DECL)) {
            String name = exported.getName().getFirstSegment();
            if (!tag.isEmpty() && name.startsWith(tag) && !local.containsKey(name)) {
                all.add(new AliasedEObjectDescription(QualifiedName.create(Meanings.shortName(name)), exported));
            }
        }
        return all;
    }

    @Override
    protected Iterable<IEObjectDescription> getLocalElementsByName(QualifiedName written) {
        // A name that starts like another tag is taken at its word only if nothing of the right template has it.
        String text = written.getFirstSegment();
        return Iterables.concat(
                find(OniNames.withTag(tag, text), written),
                find(OniNames.link(tag, text).name(), written));
    }

    private Iterable<IEObjectDescription> find(String name, QualifiedName written) {
        OniDecl declaration = local.get(name);
        if (declaration != null) {
            return List.of(EObjectDescription.create(written, declaration));
        }
        if (tag.isEmpty()) {
            return super.getLocalElementsByName(written);
        }
        return Iterables.transform(
                index.getExportedObjects(AstPackage.Literals.ONI_DECL, QualifiedName.create(name), false),
                exported -> new AliasedEObjectDescription(written, exported));
    }
}
