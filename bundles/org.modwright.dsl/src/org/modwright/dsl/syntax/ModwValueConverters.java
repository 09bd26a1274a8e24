package org.modwright.dsl.syntax;

import com.google.inject.Singleton;
import java.util.function.UnaryOperator;
import org.eclipse.xtext.conversion.IValueConverter;
import org.eclipse.xtext.conversion.ValueConverter;
import org.eclipse.xtext.conversion.impl.AbstractDeclarativeValueConverterService;
import org.eclipse.xtext.conversion.impl.AbstractNullSafeConverter;
import org.eclipse.xtext.nodemodel.INode;

/** Takes the quotes off texts and names. */
@Singleton
public class ModwValueConverters extends AbstractDeclarativeValueConverterService {
    @ValueConverter(rule = "STRING")
    public IValueConverter<String> text() {
        return quotedBy(Literals::text);
    }

    @ValueConverter(rule = "Name")
    public IValueConverter<String> name() {
        return quotedBy(Literals::name);
    }

    private static IValueConverter<String> quotedBy(UnaryOperator<String> quote) {
        return new AbstractNullSafeConverter<>() {
            @Override
            protected String internalToString(String value) {
                return quote.apply(value);
            }

            @Override
            protected String internalToValue(String token, INode node) {
                return Literals.unquote(token);
            }
        };
    }
}
