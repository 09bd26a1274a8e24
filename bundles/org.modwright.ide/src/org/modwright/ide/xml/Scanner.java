package org.modwright.ide.xml;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.modwright.ide.text.Span;

/** Finds the elements of a document that may be ill-formed. It never fails; what is left open ends where it must. */
final class Scanner {
    private static final Pattern ATTRIBUTE = Pattern.compile("([\\w:.-]++)\\s*+=\\s*+(?:\"([^\"]*+)\"|'([^']*+)')");

    /** Deeper elements are taken as siblings, so that walking the tree cannot exhaust the stack. */
    private static final int DEEPEST = 64;

    final Tag document = new Tag();
    final List<Tag> all = new ArrayList<>();
    final List<Span> comments = new ArrayList<>();

    private final String text;
    private final List<Tag> open = new ArrayList<>(List.of(document));

    Scanner(String text) {
        this.text = text;
        for (int at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at)) {
            at = markup(at);
        }
        closeDownTo(0, text.length());
    }

    boolean isInComment(int offset) {
        return comments.stream().anyMatch(comment -> comment.start() < offset && offset < comment.end());
    }

    /** Reads what starts at an angle bracket, and gives the offset after it. */
    private int markup(int at) {
        if (text.startsWith("<!--", at)) {
            int end = after("-->", at);
            comments.add(new Span(at, end));
            return end;
        }
        if (text.startsWith("<![CDATA[", at)) {
            return after("]]>", at);
        }
        boolean isEndTag = text.startsWith("</", at);
        int nameStart = at + (isEndTag ? 2 : 1);
        int nameEnd = nameStart;
        while (nameEnd < text.length()
                && (Character.isLetterOrDigit(text.charAt(nameEnd)) || text.charAt(nameEnd) == '_')) {
            nameEnd++;
        }
        int end = nameEnd;
        while (end < text.length() && text.charAt(end) != '>' && text.charAt(end) != '<') {
            end++;
        }
        if (nameEnd == nameStart || !text.startsWith(">", end)) {
            return nameEnd;
        }
        String name = text.substring(nameStart, nameEnd);
        if (isEndTag) {
            endTag(name, at, end + 1);
        } else {
            startTag(name, at, end + 1);
        }
        return end + 1;
    }

    private void startTag(String name, int start, int end) {
        // A value holds no elements, except the steps of a matrix, whose names are in lower case.
        if ((top().isValue() && !Character.isLowerCase(name.charAt(0))) || open.size() > DEEPEST) {
            closeDownTo(open.size() - 1, start);
        }
        int nameEnd = start + 1 + name.length();
        Map<String, Span> attributes = end - nameEnd > 2 ? attributes(nameEnd, end) : Map.of();
        Span type = attributes.get("Type");
        Tag tag = new Tag(name, type == null ? null : type.in(text), start, top());
        tag.contentStart = end;
        tag.attributes = attributes;
        top().children.add(tag);
        all.add(tag);
        if (text.charAt(end - 2) == '/') {
            tag.contentEnd = end;
            tag.end = end;
            tag.closed = true;
        } else {
            open.add(tag);
        }
    }

    private void endTag(String name, int start, int end) {
        for (int depth = open.size() - 1; depth > 0; depth--) {
            Tag tag = open.get(depth);
            if (tag.name.equals(name)) {
                closeDownTo(depth, start);
                tag.end = end;
                tag.closed = true;
                return;
            }
        }
    }

    private void closeDownTo(int depth, int offset) {
        while (open.size() > depth) {
            Tag tag = open.remove(open.size() - 1);
            tag.contentEnd = offset;
            tag.end = offset;
        }
    }

    private Map<String, Span> attributes(int from, int to) {
        Map<String, Span> attributes = new LinkedHashMap<>();
        Matcher found = ATTRIBUTE.matcher(text).region(from, to);
        while (found.find()) {
            int group = found.start(2) >= 0 ? 2 : 3;
            attributes.put(found.group(1), new Span(found.start(group), found.end(group)));
        }
        return attributes;
    }

    private Tag top() {
        return open.get(open.size() - 1);
    }

    private int after(String closer, int from) {
        int at = text.indexOf(closer, from);
        return at < 0 ? text.length() : at + closer.length();
    }
}
