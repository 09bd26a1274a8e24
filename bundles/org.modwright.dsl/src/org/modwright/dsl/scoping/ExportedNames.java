package org.modwright.dsl.scoping;

import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.resource.EObjectDescription;
import org.eclipse.xtext.resource.IEObjectDescription;
import org.eclipse.xtext.resource.impl.DefaultResourceDescriptionStrategy;
import org.eclipse.xtext.util.IAcceptor;
import org.modwright.dsl.ast.OniDecl;
import org.modwright.dsl.ast.SourceFile;

/** Other files see the declarations that make files of their own, under their full names. */
public class ExportedNames extends DefaultResourceDescriptionStrategy {
    @Override
    public boolean createEObjectDescriptions(EObject object, IAcceptor<IEObjectDescription> acceptor) {
        if (object instanceof OniDecl declaration && !declaration.isEmbedded() && declaration.getName() != null) {
            acceptor.accept(EObjectDescription.create(Meanings.fullName(declaration), declaration));
        }
        return object instanceof SourceFile;
    }
}
