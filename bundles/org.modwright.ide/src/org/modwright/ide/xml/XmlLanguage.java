package org.modwright.ide.xml;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;
import org.modwright.core.finding.Place;
import org.modwright.ide.text.Colour;
import org.modwright.ide.text.Edit;
import org.modwright.ide.text.FieldHelp;
import org.modwright.ide.text.Language;
import org.modwright.ide.text.Mention;
import org.modwright.ide.text.Move;
import org.modwright.ide.text.Span;
import org.modwright.ide.text.Symbol;
import org.modwright.oni.OniNames;
import org.modwright.oni.forms.NameFields;
import org.modwright.oni.forms.SpecialForms;
import org.modwright.schema.check.ModelRepair;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.StructLayout;

/** A document in OniSplit's dialect, or of a Golgotha model. */
public final class XmlLanguage implements Language {
    private static final String INDENT = "    ";

    private final String text;
    private final Scanner scanned;

    public XmlLanguage(String text) {
        this.text = text;
        scanned = new Scanner(text);
    }

    @Override
    public List<Mention> mentions() {
        List<Mention> mentions = new ArrayList<>();
        for (Tag tag : scanned.all) {
            if (tag.parent != null && tag.parent.holdsInstances() && tag.attributes.containsKey("id")) {
                Span id = XmlText.idOf(tag);
                mentions.add(
                        new Mention("#" + id.in(text), true, true, id, XmlText.describe(tag, text), XmlText::escape));
            }
            tag.field().filter(field -> tag.isValue()).ifPresent(field -> addLink(field, tag.value(text), mentions));
            tag.attributes.forEach(
                    (name, value) -> attribute(tag, name).ifPresent(field -> addLink(field, value, mentions)));
        }
        return mentions;
    }

    private void addLink(FieldLayout field, Span value, List<Mention> mentions) {
        String written = value.in(text);
        if (NameFields.isOne(field) && !written.isEmpty()) {
            String key = NameFields.fullName(field, XmlText.unescape(written));
            mentions.add(new Mention(
                    key,
                    false,
                    false,
                    value,
                    "",
                    name -> XmlText.escape(NameFields.shortName(field, OniNames.prefixOf(key) + name))));
        }
        if (field.type() != DiskType.LINK || written.isEmpty()) {
            return;
        }
        if (written.startsWith("#")) {
            mentions.add(
                    new Mention(written, true, false, new Span(value.start() + 1, value.end()), "", XmlText::escape));
        } else {
            Link.Named link = OniNames.link(field.linkTag(), XmlText.unescape(written));
            mentions.add(new Mention(link.name(), false, false, value, "", name -> XmlText.escape(link.tag() + name)));
        }
    }

    static Optional<FieldLayout> attribute(Tag tag, String name) {
        return tag.struct()
                .flatMap(struct -> struct.fields().stream()
                        .filter(field ->
                                field.xml().attribute() && field.xml().name().equals(name))
                        .findFirst());
    }

    @Override
    public List<Symbol> outline() {
        return outlineOf(scanned.document);
    }

    /** Instances, and the items of their lists that have a name. */
    private List<Symbol> outlineOf(Tag parent) {
        List<Symbol> symbols = new ArrayList<>();
        for (Tag tag : parent.children) {
            Span whole = new Span(tag.start, tag.end);
            Optional<String> name = tag.children.stream()
                    .filter(child -> child.isValue()
                            && List.of("Name", "Tag", "CharacterClass").contains(child.name))
                    .map(child -> XmlText.unescape(child.value(text).in(text)))
                    .filter(value -> !value.isEmpty())
                    .findFirst();
            if (SpecialForms.inXml(parent.name).isPresent()
                    && tag.children.stream().anyMatch(child -> child.name.equals("OSD"))) {
                symbols.add(new Symbol(XmlText.describeObject(tag, text), "", whole, List.of()));
            } else if (parent.holdsInstances()) {
                symbols.add(new Symbol(
                        tag.name
                                + (SpecialForms.inXml(tag.name).isPresent()
                                        ? ""
                                        : " #" + XmlText.idOf(tag).in(text)),
                        XmlText.describe(tag, text),
                        whole,
                        outlineOf(tag)));
            } else if (parent.isList() && name.isPresent()) {
                symbols.add(new Symbol(name.get(), tag.name, whole, List.of()));
            } else {
                symbols.addAll(outlineOf(tag));
            }
        }
        return symbols;
    }

    @Override
    public List<Colour> colours() {
        List<Colour> colours = new ArrayList<>();
        scanned.comments.forEach(comment -> colours.add(new Colour(Colour.Kind.COMMENT, comment)));
        for (Tag tag : scanned.all) {
            Colour.Kind kind = tag.field().isPresent() ? Colour.Kind.PROPERTY : Colour.Kind.TYPE;
            colours.add(new Colour(kind, tag.nameSpan()));
            tag.attributes.values().forEach(value -> colours.add(new Colour(Colour.Kind.STRING, value)));
            if (tag.isValue() && !tag.value(text).in(text).contains("<")) {
                colours.add(new Colour(colourOf(tag.field().orElseThrow()), tag.value(text)));
            }
            tag.endNameSpan().ifPresent(name -> colours.add(new Colour(kind, name)));
        }
        colours.sort(Comparator.comparingInt(colour -> colour.span().start()));
        return colours;
    }

    private static Colour.Kind colourOf(FieldLayout field) {
        return switch (field.kind()) {
            case LINK -> Colour.Kind.VARIABLE;
            case TEXT -> Colour.Kind.STRING;
            default -> field.vocabulary() == null ? Colour.Kind.NUMBER : Colour.Kind.KEYWORD;
        };
    }

    @Override
    public List<Span> folds() {
        return scanned.all.stream()
                .filter(tag -> tag.closed)
                .map(tag -> new Span(tag.start, tag.contentEnd))
                .toList();
    }

    @Override
    public Optional<String> help(int offset) {
        Tag tag = scanned.document.at(offset);
        for (Map.Entry<String, Span> attribute : tag.attributes.entrySet()) {
            if (attribute.getValue().touches(offset)) {
                return attribute(tag, attribute.getKey()).map(FieldHelp::markdown);
            }
        }
        return tag.field().map(FieldHelp::markdown).or(() -> tag.struct().map(StructLayout::help));
    }

    /** Puts each element on a line of its own, and changes only white space that stands between tags. */
    @Override
    public Optional<String> formatted() {
        if (scanned.all.stream().anyMatch(tag -> !tag.closed)) {
            return Optional.empty();
        }
        StringBuilder out = new StringBuilder();
        layOut(scanned.document, "", out);
        return Optional.of(
                out.toString().strip().replace("\r\n", "\n").replace("\n", text.contains("\r\n") ? "\r\n" : "\n")
                        + (text.contains("\r\n") ? "\r\n" : "\n"));
    }

    private void layOut(Tag parent, String indent, StringBuilder out) {
        int at = parent.contentStart;
        for (Tag child : parent.children) {
            between(at, child.start, indent, out);
            out.append('\n').append(indent);
            if (child.children.isEmpty() || child.isValue()) {
                out.append(text, child.start, child.end);
            } else {
                out.append(text, child.start, child.contentStart);
                layOut(child, indent + INDENT, out);
                out.append('\n').append(indent).append(text, child.contentEnd, child.end);
            }
            at = child.end;
        }
        between(at, parent.contentEnd, indent, out);
    }

    /** A comment stays on the line of the tag before it, or on its own. */
    private void between(int from, int to, String indent, StringBuilder out) {
        String gap = text.substring(from, to);
        if (!gap.isBlank()) {
            boolean startsLine =
                    gap.substring(0, gap.length() - gap.stripLeading().length()).contains("\n");
            out.append(startsLine ? "\n" + indent : " ").append(gap.strip());
        }
    }

    @Override
    public List<Edit> editsFor(ModelRepair repair) {
        List<Edit> edits = new ArrayList<>();
        Origins origins = repair.origins();
        if (repair instanceof ModelRepair.SetNumber set) {
            set.fields().stream()
                    .filter(field -> origins.isStated(set.owner(), field))
                    .map(field -> tagAt(origins.placeOf(set.owner(), field, Origins.WHOLE)))
                    .forEach(tag -> edits.add(new Edit(tag.value(text), Integer.toString(set.value()))));
        } else if (repair instanceof ModelRepair.Extend extend && origins.isStated(extend.owner(), extend.list())) {
            edits.add(extension(tagAt(origins.placeOf(extend.owner(), extend.list(), Origins.WHOLE)), extend.length()));
        } else if (repair instanceof ModelRepair.Rederive rederive) {
            for (int i = 0; i < rederive.stale().size(); i++) {
                Tag tag = tagAt(origins.placeOf(rederive.stale().get(i)));
                EObject fresh = rederive.fresh().get(i);
                if (tag.struct().equals(Optional.of(StructLayout.of(fresh)))) {
                    edits.add(replacement(
                            tag, XmlText.element(tag.name, Map.of(), fresh, XmlText.indentAt(text, tag.start))));
                }
            }
        }
        return edits;
    }

    /** The comments inside the old element go before the new one. */
    private Edit replacement(Tag old, String element) {
        StringBuilder kept = new StringBuilder();
        scanned.comments.stream()
                .filter(comment -> old.start < comment.start() && comment.start() < old.end)
                .forEach(comment ->
                        kept.append(comment.in(text)).append('\n').append(XmlText.indentAt(text, old.start)));
        return new Edit(new Span(old.start, old.end), kept + element);
    }

    private Edit extension(Tag list, int length) {
        FieldLayout field = list.field().orElseThrow();
        String indent = XmlText.indentAt(text, list.start);
        String item = "\n" + indent + INDENT
                + XmlText.element(
                        field.xml().itemName(), Map.of(), field.struct().create(), indent + INDENT);
        String items = item.repeat(length - list.children.size());
        return list.children.isEmpty()
                ? replacement(list, "<" + list.name + ">" + items + "\n" + indent + "</" + list.name + ">")
                : Edit.insert(list.children.get(list.children.size() - 1).end, items);
    }

    @Override
    public List<Edit> respell(Place place, String written, String choice) {
        Tag tag = tagAt(place);
        if (tag.name.equals(written)) {
            Edit startTag = new Edit(tag.nameSpan(), choice);
            return tag.endNameSpan()
                    .map(name -> List.of(startTag, new Edit(name, choice)))
                    .orElse(List.of(startTag));
        }
        Matcher word = Pattern.compile("(?<![\\w#])" + Pattern.quote(XmlText.escape(written)) + "(?!\\w)")
                .matcher(text)
                .region(tag.nameSpan().end(), tag.children.isEmpty() ? tag.contentEnd : tag.contentStart);
        return word.results()
                .filter(found -> !scanned.isInComment(found.start()))
                .limit(1)
                .map(found -> new Edit(new Span(found.start(), found.end()), XmlText.escape(choice)))
                .toList();
    }

    @Override
    public List<Edit> move(Place place, Move move) {
        return new XmlMoves(text, move).editsIn(tagAt(place));
    }

    private Tag tagAt(Place place) {
        return scanned.document.at(place.start() + 1);
    }
}
