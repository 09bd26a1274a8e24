package org.modwright.bsl;

import org.eclipse.xtext.parser.IParser;
import org.eclipse.xtext.parser.antlr.ISyntaxErrorMessageProvider;
import org.eclipse.xtext.serializer.ISerializer;
import org.eclipse.xtext.serializer.impl.Serializer;
import org.modwright.bsl.syntax.ParseErrors;
import org.modwright.bsl.syntax.TokenParser;

/** The services that differ from Xtext's own. */
public class BslRuntimeModule extends AbstractBslRuntimeModule {
    @Override
    public Class<? extends IParser> bindIParser() {
        return TokenParser.class;
    }

    public Class<? extends ISyntaxErrorMessageProvider> bindISyntaxErrorMessageProvider() {
        return ParseErrors.Offsets.class;
    }

    /** Nothing is serialized, but a resource asks for one, and the default cannot be made without generated parts. */
    @Override
    public Class<? extends ISerializer> bindISerializer() {
        return Serializer.class;
    }
}
