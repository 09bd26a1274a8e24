package org.modwright.bsl.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The engine's own commands and variables, from the table beside this class. */
public final class Builtins {
    private static final Pattern PARAMETER = Pattern.compile("(\\w+):([a-z|]+)(?:([{<])(.*)[}>])?([?*+]?)(?:@(.+))?");
    private static final Map<String, Definition> ALL = load();

    private Builtins() {}

    public static Collection<Definition> all() {
        return ALL.values();
    }

    public static Optional<Definition> find(String name) {
        return Optional.ofNullable(ALL.get(name));
    }

    private static Map<String, Definition> load() {
        try (InputStream in = Objects.requireNonNull(Builtins.class.getResourceAsStream("builtins.tsv"))) {
            Map<String, Definition> all = new LinkedHashMap<>();
            new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> definitionOf(line.split("\t", -1)))
                    .forEach(definition -> all.put(definition.name(), definition));
            return Collections.unmodifiableMap(all);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Definition definitionOf(String[] cells) {
        List<String> traits = split(cells[2], " ");
        return new Definition(
                cells[0],
                traits.contains("variable") ? Definition.Kind.ENGINE_VARIABLE : Definition.Kind.COMMAND,
                Type.named(cells[1]),
                split(cells[3], " ").stream().map(Builtins::parameterOf).toList(),
                Stream.of(Definition.Trait.values())
                        .filter(trait -> traits.contains(trait.name().toLowerCase(Locale.ROOT)))
                        .collect(Collectors.toUnmodifiableSet()),
                cells[4],
                Optional.empty());
    }

    private static Formal parameterOf(String text) {
        Matcher parts = PARAMETER.matcher(text);
        if (!parts.matches()) {
            throw new IllegalStateException("not a parameter: " + text);
        }
        String count = parts.group(5);
        return new Formal(
                parts.group(1),
                split(parts.group(2), "\\|").stream().map(Type::named).toList(),
                split(parts.group(4), ","),
                "{".equals(parts.group(3)),
                count.equals("?") || count.equals("*"),
                count.equals("+") || count.equals("*"),
                Objects.requireNonNullElse(parts.group(6), ""));
    }

    private static List<String> split(@Nullable String text, String separator) {
        return text == null || text.isEmpty() ? List.of() : List.of(text.split(separator));
    }
}
