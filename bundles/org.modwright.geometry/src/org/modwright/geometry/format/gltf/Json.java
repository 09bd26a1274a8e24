package org.modwright.geometry.format.gltf;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Numbers;
import org.modwright.core.text.Source;
import org.modwright.geometry.IntList;
import org.modwright.geometry.format.BadModelException;
import org.modwright.geometry.format.Budget;
import org.modwright.geometry.scene.ModelRules;

/** A JSON value that knows its place and its path, so that asking it for the wrong thing gives a clear finding. */
final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNestingDepth(JsonFaults.MOST_DEPTH)
                    .build())
            .build();

    private final Source source;
    private final int offset;
    private final @Nullable Json parent;
    private final Object key;

    /** Null if it is absent. */
    private @Nullable JsonToken kind;

    private String text = "";
    private double number;
    private List<Json> items = List.of();
    private Map<String, Json> members = Map.of();

    private Json(Source source, int offset, @Nullable Json parent, Object key) {
        this.source = source;
        this.offset = offset;
        this.parent = parent;
        this.key = key;
    }

    /** The text starts at an offset of the source. */
    static Json parse(String text, Source source, int start) throws BadModelException {
        try (JsonParser parser = FACTORY.createParser(text)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new BadModelException(new Place(source, start, start), "this is no glTF: it must start with {");
            }
            countNodes(text, source, start);
            return new Json(source, start, null, "").fill(parser, start);
        } catch (JsonProcessingException e) {
            JsonLocation where = e.getLocation();
            int at = start + (where == null ? 0 : (int) Math.max(0, Math.min(text.length(), where.getCharOffset())));
            throw new BadModelException(new Place(source, at, at), JsonFaults.explain(e, text, at - start));
        } catch (IOException inMemory) {
            throw new UncheckedIOException(inMemory);
        }
    }

    /** A node takes many times its text in memory, so too many are refused before any is kept. */
    private static void countNodes(String text, Source source, int start) throws IOException, BadModelException {
        try (JsonParser parser = FACTORY.createParser(text)) {
            parser.nextToken();
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                if (parser.nextToken() == JsonToken.START_ARRAY && name.equals("nodes")) {
                    for (Budget budget = new Budget();
                            parser.nextToken() != JsonToken.END_ARRAY;
                            parser.skipChildren()) {
                        int at = offsetOf(parser, start);
                        budget.node(1, new Place(source, at, at + 1));
                    }
                    return;
                }
                parser.skipChildren();
            }
        }
    }

    private Json fill(JsonParser parser, int start) throws IOException {
        JsonToken token = parser.currentToken();
        kind = token == JsonToken.VALUE_NULL ? null : token;
        if (token == JsonToken.START_OBJECT) {
            members = new LinkedHashMap<>();
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                parser.nextToken();
                members.put(name, child(parser, start, name));
            }
        } else if (token == JsonToken.START_ARRAY) {
            items = itemsOf(parser, start);
        } else if (token.isNumeric()) {
            number = parser.getDoubleValue();
        } else {
            text = parser.getText();
        }
        return this;
    }

    /** The numbers that a list starts with are held without an object each, since a level may have millions. */
    private List<Json> itemsOf(JsonParser parser, int start) throws IOException {
        NumberList numbers = new NumberList();
        while (parser.nextToken().isNumeric()) {
            numbers.add(parser.getDoubleValue(), offsetOf(parser, start));
        }
        if (parser.currentToken() == JsonToken.END_ARRAY) {
            return numbers;
        }
        List<Json> all = new ArrayList<>(numbers);
        do {
            all.add(child(parser, start, all.size()));
        } while (parser.nextToken() != JsonToken.END_ARRAY);
        return all;
    }

    private final class NumberList extends AbstractList<Json> {
        private final IntList offsets = new IntList(4);
        private double[] values = new double[4];

        void add(double value, int at) {
            values = size() < values.length ? values : Arrays.copyOf(values, 2 * size());
            values[size()] = value;
            offsets.add(at);
        }

        @Override
        public int size() {
            return offsets.size();
        }

        @Override
        public Json get(int index) {
            Json item = new Json(source, offsets.get(Objects.checkIndex(index, size())), Json.this, index);
            item.kind = JsonToken.VALUE_NUMBER_FLOAT;
            item.number = values[index];
            return item;
        }
    }

    private static int offsetOf(JsonParser parser, int start) {
        return start + (int) parser.currentTokenLocation().getCharOffset();
    }

    private Json child(JsonParser parser, int start, Object name) throws IOException {
        return new Json(source, offsetOf(parser, start), this, name).fill(parser, start);
    }

    Place place() {
        return new Place(source, offset, offset + 1);
    }

    boolean isPresent() {
        return kind != null;
    }

    boolean isText() {
        return kind == JsonToken.VALUE_STRING;
    }

    boolean isTrue() {
        return kind == JsonToken.VALUE_TRUE;
    }

    /** An absent member has the place of its object. */
    Json get(String name) {
        Json member = members.get(name);
        return member == null ? new Json(source, offset, this, name) : member;
    }

    Map<String, Json> members() {
        return members;
    }

    /** None if it is absent. */
    List<Json> items() throws BadModelException {
        if (isPresent() && kind != JsonToken.START_ARRAY) {
            throw wrong("must be a list");
        }
        return items;
    }

    String text(String otherwise) {
        return isText() ? text : otherwise;
    }

    /** A text, a number or a truth value, as text. */
    private Optional<String> plainValue() {
        if (kind == null || !kind.isScalarValue()) {
            return Optional.empty();
        }
        return Optional.of(
                !kind.isNumeric()
                        ? text
                        : number == (long) number ? Long.toString((long) number) : Numbers.format((float) number));
    }

    /** Those members of its extras that are a text, a number or a truth value. */
    Map<String, String> customProperties() {
        Map<String, String> properties = new LinkedHashMap<>();
        get("extras")
                .members()
                .forEach((key, extra) -> extra.plainValue().ifPresent(value -> properties.put(key, value)));
        return properties;
    }

    double number() throws BadModelException {
        if (kind == null || !kind.isNumeric()) {
            throw wrong(isPresent() ? "must be a number" : "is missing");
        }
        return number;
    }

    /** A whole number that is not below 0. */
    int count() throws BadModelException {
        if (number() < 0 || number != (int) number) {
            throw wrong("must be a whole number from 0 to " + Integer.MAX_VALUE);
        }
        return (int) number;
    }

    int count(int otherwise) throws BadModelException {
        return isPresent() ? count() : otherwise;
    }

    /** As many numbers as there are in what stands for an absent list. */
    float[] floats(float... otherwise) throws BadModelException {
        if (isPresent() && items().size() != otherwise.length) {
            throw wrong("must have " + otherwise.length + " numbers, but has " + items.size());
        }
        float[] values = otherwise.clone();
        for (int i = 0; i < items.size(); i++) {
            values[i] = (float) items.get(i).number();
        }
        return values;
    }

    /** The item of a list that this is the index of. */
    Json itemOf(Json list) throws BadModelException {
        if (number() < 0 || number >= list.items().size()) {
            throw new BadModelException(
                    ModelRules.BAD_INDEX,
                    place(),
                    this + " is " + (long) number + ", but " + list + " has " + list.items.size() + ", counted from 0");
        }
        return list.items.get(count());
    }

    BadModelException wrong(String complaint) {
        return new BadModelException(place(), this + " " + complaint);
    }

    /** Such as {@code meshes[0].primitives}. */
    @Override
    public String toString() {
        String above = parent == null ? "" : parent.toString();
        return key instanceof Integer ? above + "[" + key + "]" : above + (above.isEmpty() ? "" : ".") + key;
    }
}
