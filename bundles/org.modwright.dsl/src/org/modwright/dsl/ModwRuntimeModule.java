package org.modwright.dsl;

import com.google.inject.Binder;
import com.google.inject.name.Names;
import org.eclipse.xtext.conversion.IValueConverterService;
import org.eclipse.xtext.linking.ILinker;
import org.eclipse.xtext.linking.ILinkingService;
import org.eclipse.xtext.naming.IQualifiedNameConverter;
import org.eclipse.xtext.parser.IAstFactory;
import org.eclipse.xtext.parser.IParser;
import org.eclipse.xtext.parser.antlr.Lexer;
import org.eclipse.xtext.parser.antlr.LexerBindings;
import org.eclipse.xtext.resource.IDefaultResourceDescriptionStrategy;
import org.eclipse.xtext.scoping.IScopeProvider;
import org.eclipse.xtext.serializer.ISerializer;
import org.eclipse.xtext.service.SingletonBinding;
import org.eclipse.xtext.util.OnChangeEvictingCache;
import org.eclipse.xtext.validation.IConcreteSyntaxValidator;
import org.modwright.dsl.scoping.ExportedNames;
import org.modwright.dsl.scoping.FlatNames;
import org.modwright.dsl.scoping.LastingCache;
import org.modwright.dsl.scoping.ModwScopeProvider;
import org.modwright.dsl.syntax.ModwValueConverters;
import org.modwright.dsl.syntax.QuickLexer;
import org.modwright.dsl.syntax.RepeatSpotter;

/** The services that differ from Xtext's own. Those bound as singletons would be made anew for each source. */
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

    @Override
    public void configureRuntimeLexer(Binder binder) {
        binder.bind(Lexer.class)
                .annotatedWith(Names.named(LexerBindings.RUNTIME))
                .to(QuickLexer.class);
    }

    @Override
    @SingletonBinding
    public Class<? extends IParser> bindIParser() {
        return super.bindIParser();
    }

    @Override
    @SingletonBinding
    public Class<? extends ILinker> bindILinker() {
        return super.bindILinker();
    }

    @Override
    @SingletonBinding
    public Class<? extends ILinkingService> bindILinkingService() {
        return super.bindILinkingService();
    }

    @Override
    @SingletonBinding
    public Class<? extends ISerializer> bindISerializer() {
        return super.bindISerializer();
    }

    @Override
    @SingletonBinding
    public Class<? extends IConcreteSyntaxValidator> bindConcreteSyntaxValidator() {
        return super.bindConcreteSyntaxValidator();
    }

    public Class<? extends OnChangeEvictingCache> bindOnChangeEvictingCache() {
        return LastingCache.class;
    }

    public Class<? extends IQualifiedNameConverter> bindIQualifiedNameConverter() {
        return FlatNames.class;
    }

    public Class<? extends IDefaultResourceDescriptionStrategy> bindIDefaultResourceDescriptionStrategy() {
        return ExportedNames.class;
    }
}
