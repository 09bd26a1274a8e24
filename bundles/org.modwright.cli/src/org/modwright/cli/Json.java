package org.modwright.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Place;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Numbers;

/** Prints maps, lists, numbers and texts for programs. */
final class Json {
    private Json() {}

    /** A text has a line and a column, and a binary an offset; the others are null. */
    static Map<String, @Nullable Object> of(Finding finding) {
        Place place = finding.place();
        boolean inText = place.source().isText();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("rule", finding.rule().id());
        fields.put("severity", finding.severity().word());
        fields.put("message", finding.message());
        fields.put("file", place.source().name());
        fields.put("line", inText ? place.line() : null);
        fields.put("column", inText ? place.column() : null);
        fields.put("offset", inText ? null : place.start());
        fields.put("fix", finding.fix());
        return fields;
    }

    static void print(Terminal terminal, Map<String, ?> document) {
        terminal.finish();
        DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withArrayEmptySeparator("");
        JsonFactory factory = JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .build();
        try (JsonGenerator out = factory.createGenerator(terminal.out())) {
            out.setPrettyPrinter(new DefaultPrettyPrinter(separators)
                    .withObjectIndenter(indenter)
                    .withArrayIndenter(indenter));
            write(out, document);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        terminal.print("");
    }

    private static void write(JsonGenerator out, @Nullable Object value) throws IOException {
        if (value instanceof Map<?, ?> map) {
            out.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                out.writeFieldName(String.valueOf(entry.getKey()));
                write(out, entry.getValue());
            }
            out.writeEndObject();
        } else if (value instanceof List<?> list) {
            out.writeStartArray();
            for (Object item : list) {
                write(out, item);
            }
            out.writeEndArray();
        } else if (value instanceof float[] floats) {
            out.writeStartArray();
            for (float number : floats) {
                out.writeRawValue(Float.isFinite(number) ? Numbers.format(number) : "null");
            }
            out.writeEndArray();
        } else if (value instanceof Boolean truth) {
            out.writeBoolean(truth);
        } else if (value instanceof Integer number) {
            out.writeNumber(number);
        } else if (value instanceof String text) {
            out.writeString(text.codePoints().anyMatch(ByteText::isRawByte) ? ByteText.printable(text) : text);
        } else {
            out.writeNull();
        }
    }
}
