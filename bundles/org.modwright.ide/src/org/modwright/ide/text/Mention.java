package org.modwright.ide.text;

import java.util.function.UnaryOperator;

/**
 * A place where something is declared or referred to.
 *
 * @param key the same for every mention of one thing: the full name of what the whole mod sees, else any text
 * @param local whether only its own file sees the thing
 * @param detail for a declaration, a line about it
 * @param respell gives the text for the span when the thing gets a new name
 */
public record Mention(
        String key, boolean local, boolean declares, Span span, String detail, UnaryOperator<String> respell) {}
