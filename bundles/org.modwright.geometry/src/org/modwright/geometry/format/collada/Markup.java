package org.modwright.geometry.format.collada;

import java.util.ArrayDeque;
import java.util.Deque;
import org.modwright.geometry.format.ModelText;

/** One library of a document that is being written. Attributes are given as names and values in turn. */
final class Markup {
    private final StringBuilder out = new StringBuilder();
    private final Deque<String> open = new ArrayDeque<>();

    Markup open(String name, Object... attributes) {
        start(name, attributes).append(">\n");
        open.push(name);
        return this;
    }

    Markup close(int levels) {
        for (int i = 0; i < levels; i++) {
            String name = open.pop();
            out.append("  ".repeat(open.size())).append("</").append(name).append(">\n");
        }
        return this;
    }

    Markup empty(String name, Object... attributes) {
        start(name, attributes).append("/>\n");
        return this;
    }

    Markup text(String name, String text, Object... attributes) {
        start(name, attributes).append('>');
        escape(text);
        out.append("</").append(name).append(">\n");
        return this;
    }

    /** COLLADA allows no empty library. */
    Markup library(String name, Markup content) {
        if (!content.out.isEmpty()) {
            open(name).out.append(content.out.toString().indent(2 * open.size()));
            close(1);
        }
        return this;
    }

    /** A source with a parameter for each number of a row. */
    Markup source(String id, float[] values, String... parameters) {
        return source(id, "float", ModelText.join(values), values.length, parameters);
    }

    Markup source(String id, String type, String words, int count, String... parameters) {
        open("source", "id", id).text(type + "_array", words, "id", id + "-array", "count", count);
        open("technique_common")
                .open(
                        "accessor",
                        "source",
                        "#" + id + "-array",
                        "count",
                        count / parameters.length,
                        "stride",
                        parameters.length);
        for (String parameter : parameters) {
            empty("param", "name", parameter, "type", type.equals("Name") ? "name" : type);
        }
        return close(3);
    }

    private StringBuilder start(String name, Object... attributes) {
        out.append("  ".repeat(open.size())).append('<').append(name);
        for (int i = 0; i < attributes.length; i += 2) {
            out.append(' ').append(attributes[i]).append("=\"");
            escape(attributes[i + 1].toString());
            out.append('"');
        }
        return out;
    }

    /** What XML cannot hold at all becomes an underscore. */
    private void escape(String text) {
        text.codePoints().forEach(point -> {
            switch (point) {
                case '<' -> out.append("&lt;");
                case '>' -> out.append("&gt;");
                case '&' -> out.append("&amp;");
                case '"' -> out.append("&quot;");
                default -> {
                    boolean isBanned = point < ' ' || (point >= 0xD800 && point < 0xE000) || (point | 1) == 0xFFFF;
                    out.appendCodePoint(isBanned ? '_' : point);
                }
            }
        });
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
