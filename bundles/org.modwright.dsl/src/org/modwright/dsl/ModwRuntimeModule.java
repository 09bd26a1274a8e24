package org.modwright.dsl;

import org.eclipse.xtext.conversion.IValueConverterService;
import org.eclipse.xtext.naming.IQualifiedNameConverter;
import org.eclipse.xtext.parser.IAstFactory;
import org.eclipse.xtext.resource.IDefaultResourceDescriptionStrategy;
import org.eclipse.xtext.scoping.IScopeProvider;
import org.modwright.dsl.scoping.ExportedNames;
import org.modwright.dsl.scoping.FlatNames;
import org.modwright.dsl.scoping.ModwScopeProvider;
import org.modwright.dsl.syntax.ModwValueConverters;
import org.modwright.dsl.syntax.RepeatSpotter;

/** The services that differ from Xtext's own. */
public class ModwRuntimeModule extends AbstractModwRuntimeModule {
    @Override
    public Class<? extends IValueConverterService> bindIValueConverterService() {
        return ModwValueConverters.class;
    }

    @Override
    public Class<? extends IScopeProvider> bindIScopeProvider() {
        return ModwScopeProvider.class;
    }

    @Override
    public Class<? extends IAstFactory> bindIAstFactory() {
        return RepeatSpotter.class;
    }

    public Class<? extends IQualifiedNameConverter> bindIQualifiedNameConverter() {
        return FlatNames.class;
    }

    public Class<? extends IDefaultResourceDescriptionStrategy> bindIDefaultResourceDescriptionStrategy() {
        return ExportedNames.class;
    }
}
