package org.modwright.ide.text;

import java.util.List;

/** An entry of the outline. */
public record Symbol(String name, String detail, Span whole, List<Symbol> children) {}
