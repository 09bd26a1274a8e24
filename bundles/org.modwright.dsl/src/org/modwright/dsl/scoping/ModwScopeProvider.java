package org.modwright.dsl.scoping;

import com.google.inject.Inject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.resource.EObjectDescription;
import org.eclipse.xtext.resource.IEObjectDescription;
import org.eclipse.xtext.resource.impl.ResourceDescriptionsProvider;
import org.eclipse.xtext.scoping.IScope;
import org.eclipse.xtext.scoping.IScopeProvider;
import org.eclipse.xtext.scoping.impl.MapBasedScope;
import org.eclipse.xtext.util.IResourceScopeCache;
import org.jspecify.annotations.Nullable;
import org.modwright.dsl.ast.AstPackage;
import org.modwright.dsl.ast.GmodDecl;
import org.modwright.dsl.ast.GmodFace;
import org.modwright.dsl.ast.ObjectRef;
import org.modwright.dsl.ast.OniDecl;
import org.modwright.dsl.ast.PlacedDecl;
import org.modwright.dsl.ast.Ref;
import org.modwright.dsl.ast.SourceFile;
import org.modwright.dsl.ast.TextureDecl;
import org.modwright.dsl.placed.PlacedSource;
import org.modwright.oni.forms.ObjectKind;

/** Textures and faces are seen within their model, embedded declarations within their file, and the rest everywhere. */
public class ModwScopeProvider implements IScopeProvider {
    private final ResourceDescriptionsProvider indexes;
    private final IResourceScopeCache cache;

    @Inject
    public ModwScopeProvider(ResourceDescriptionsProvider indexes, IResourceScopeCache cache) {
        this.indexes = indexes;
        this.cache = cache;
    }

    @Override
    public IScope getScope(EObject context, EReference reference) {
        if (context instanceof Ref link) {
            SourceFile file = EcoreUtil2.getContainerOfType(link, SourceFile.class);
            Map<String, OniDecl> local = cache.get(file, link.eResource(), () -> declarationsOf(file));
            return new LinkScope(Meanings.wantedTag(link), local, indexes.getResourceDescriptions(link.eResource()));
        }
        if (context instanceof ObjectRef object) {
            return PlacedMeanings.wantedBy(object)
                    .map(kind -> objectsOf(kind, object))
                    .orElse(IScope.NULLSCOPE);
        }
        GmodDecl model = EcoreUtil2.getContainerOfType(context, GmodDecl.class);
        if (model == null) {
            return IScope.NULLSCOPE;
        }
        return cache.get(
                List.of(model, reference),
                model.eResource(),
                () -> reference.equals(AstPackage.Literals.GMOD_FACE__TEXTURE)
                        ? scopeOf(model.getTextures(), TextureDecl::getName)
                        : scopeOf(model.getFaces(), GmodFace::getName));
    }

    /** Those of other sources are found among the names of the mod, when the source is lowered. */
    private IScope objectsOf(ObjectKind kind, ObjectRef context) {
        SourceFile file = EcoreUtil2.getContainerOfType(context, SourceFile.class);
        return cache.get(
                List.of(file, kind),
                context.eResource(),
                () -> scopeOf(
                        new PlacedSource(file)
                                .referable().stream()
                                        .filter(object -> PlacedSource.kindOf(object) == kind)
                                        .toList(),
                        PlacedDecl::getName));
    }

    private static Map<String, OniDecl> declarationsOf(SourceFile file) {
        Map<String, OniDecl> byFullName = new LinkedHashMap<>();
        for (OniDecl declaration : EcoreUtil2.typeSelect(file.getDeclarations(), OniDecl.class)) {
            if (declaration.getName() != null) {
                byFullName.putIfAbsent(Meanings.fullName(declaration), declaration);
            }
        }
        return byFullName;
    }

    private static <T extends EObject> IScope scopeOf(List<T> objects, Function<T, @Nullable String> nameOf) {
        List<IEObjectDescription> descriptions = new ArrayList<>();
        for (T object : objects) {
            String name = nameOf.apply(object);
            if (name != null) {
                descriptions.add(EObjectDescription.create(name, object));
            }
        }
        return MapBasedScope.createScope(IScope.NULLSCOPE, descriptions);
    }
}
