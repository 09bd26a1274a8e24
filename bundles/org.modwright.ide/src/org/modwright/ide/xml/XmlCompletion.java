package org.modwright.ide.xml;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.modwright.ide.text.Edit;
import org.modwright.ide.text.FieldHelp;
import org.modwright.ide.text.Proposal;
import org.modwright.ide.text.Proposal.Kind;
import org.modwright.ide.text.Span;
import org.modwright.ide.text.Target;
import org.modwright.oni.Templates;
import org.modwright.oni.forms.NameFields;
import org.modwright.oni.forms.SpecialForms;
import org.modwright.project.script.Hook;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.Vocabulary;

/** Content assist for XML: the targets of links, values, elements and whole structs. */
public final class XmlCompletion {
    private static final Pattern SCRIPT_ID = Pattern.compile("<ScriptId>\\s*(\\d{1,6})\\b");

    private final String text;
    private final int offset;
    private final Scanner scanned;
    private final List<Target> targets;
    private final List<Proposal> proposals = new ArrayList<>();

    private XmlCompletion(String text, int offset, List<Target> targets) {
        this.text = text;
        this.offset = offset;
        this.targets = targets;
        scanned = new Scanner(text);
    }

    public static List<Proposal> complete(String text, int offset, List<Target> targets) {
        XmlCompletion completion = new XmlCompletion(text, offset, targets);
        if (!completion.scanned.isInComment(offset)) {
            completion.propose(completion.scanned.document.at(offset));
        }
        return completion.proposals;
    }

    private void propose(Tag tag) {
        Span typed = Span.wordAt(text, offset);
        int word = typed.start();
        // Many editors add the closing bracket as the opening one is typed.
        int bracketEnd = text.startsWith(">", typed.end()) ? typed.end() + 1 : typed.end();
        if (tag.parent != null && !tag.closed && word == tag.start + 1 && bracketEnd == tag.contentStart) {
            proposeElements(tag.parent, new Span(tag.start, bracketEnd));
        } else if (offset < tag.contentStart) {
            tag.attributes.forEach((name, value) -> XmlLanguage.attribute(tag, name)
                    .filter(field -> value.touches(offset))
                    .ifPresent(field -> proposeValues(field, value, value)));
        } else if (text.startsWith("</", word - 2) && !tag.closed && !tag.name.isEmpty()) {
            add(Kind.FIELD, "/" + tag.name + ">", "", new Span(word - 1, bracketEnd), "/" + tag.name + ">");
        } else if (tag.isValue() && offset <= tag.contentEnd) {
            Span value = tag.value(text);
            proposeValues(
                    tag.field().orElseThrow(),
                    value.touches(offset) ? new Span(value.start(), tag.closed ? value.end() : typed.end()) : typed,
                    value);
        } else if (offset <= tag.contentEnd) {
            proposeElements(tag, text.startsWith("<", word - 1) ? new Span(word - 1, bracketEnd) : typed);
        }
    }

    private void proposeValues(FieldLayout field, Span value, Span whole) {
        Vocabulary vocabulary = field.vocabulary();
        if (vocabulary != null) {
            Span typed = vocabulary.flags() ? Span.wordAt(text, offset) : value;
            Set<String> present = Set.copyOf(List.of(whole.in(text).split("\\W+", -1)));
            vocabulary.offered().stream()
                    .filter(term -> !vocabulary.flags() || !present.contains(term.xmlName()))
                    .filter(term -> !term.xmlName().isEmpty())
                    .forEach(term -> add(Kind.VALUE, term.xmlName(), field.name(), typed, term.xmlName()));
        } else if (FieldHelp.isScriptId(field)) {
            FieldHelp.freeScriptIds(text, SCRIPT_ID).forEach(id -> add(Kind.VALUE, id, "a free script id", value, id));
        } else if (Hook.isOne(field)) {
            targets.forEach(target ->
                    target.function().ifPresent(name -> add(Kind.TARGET, name, target.detail(), value, name)));
        } else if (NameFields.isOne(field)) {
            for (Target target : targets) {
                if (NameFields.accepts(field, target.name())) {
                    String name = NameFields.shortName(field, target.name());
                    add(Kind.TARGET, name, target.detail(), value, XmlText.escape(name));
                }
            }
        } else if (field.type() == DiskType.LINK) {
            for (Tag instance : instances()) {
                if (instance.name.startsWith(field.linkTag())) {
                    String link = "#" + XmlText.idOf(instance).in(text);
                    add(Kind.TARGET, link, XmlText.describe(instance, text), value, link);
                }
            }
            targets.stream()
                    .filter(target -> target.name().startsWith(field.linkTag())
                            && target.function().isEmpty())
                    .forEach(target ->
                            add(Kind.TARGET, target.name(), target.detail(), value, XmlText.escape(target.name())));
        }
    }

    private void proposeElements(Tag parent, Span typed) {
        String indent = XmlText.indentAt(text, typed.start());
        if (parent.holdsInstances()) {
            Set<String> taken = instances().stream()
                    .map(instance -> XmlText.idOf(instance).in(text))
                    .collect(Collectors.toSet());
            String id = IntStream.iterate(0, n -> n + 1)
                    .mapToObj(Integer::toString)
                    .filter(n -> !taken.contains(n))
                    .findFirst()
                    .orElseThrow();
            for (StructLayout template : Templates.metamodel().roots()) {
                add(
                        Kind.SKELETON,
                        template.name(),
                        template.help(),
                        typed,
                        XmlText.element(template.name(), Map.of("id", id), template.create(), indent));
            }
            if (parent.children.stream().allMatch(child -> child.struct().isEmpty())) {
                SpecialForms.all().forEach(form -> addStruct(StructLayout.of(form.type()), typed, indent));
            }
        } else if (parent.looseField().filter(FieldLayout::hasVariants).isPresent()
                && parent.struct().isEmpty()) {
            proposeVariants(parent.looseField().get(), typed, indent);
        } else if (parent.isList()) {
            FieldLayout list = parent.field().orElseThrow();
            addElement(list.xml().itemName(), list, false, typed, indent);
        } else {
            parent.looseField().ifPresent(inline -> {
                if (inline.hasVariants()) {
                    proposeVariants(inline, typed, indent);
                } else {
                    addElement(inline.xml().itemName(), inline, false, typed, indent);
                }
            });
            parent.inlineValueLists().forEach(list -> addElement(list.xml().itemName(), list, false, typed, indent));
            Set<FieldLayout> present = parent.children.stream()
                    .flatMap(child -> child.field().stream())
                    .collect(Collectors.toSet());
            parent.struct().stream()
                    .flatMap(struct -> struct.fields().stream())
                    .filter(field -> !field.xml().attribute() && !field.isInline() && !present.contains(field))
                    .forEach(field ->
                            addElement(field.xml().name(), field, field.count().isList(), typed, indent));
        }
    }

    private void proposeVariants(FieldLayout field, Span typed, String indent) {
        field.struct().variants().withElements().forEach(variant -> addStruct(variant, typed, indent));
    }

    private void addStruct(StructLayout layout, Span typed, String indent) {
        add(
                Kind.SKELETON,
                layout.xmlName(),
                layout.help(),
                typed,
                XmlText.element(layout.xmlName(), Map.of(), layout.create(), indent));
    }

    private void addElement(String name, FieldLayout field, boolean isList, Span typed, String indent) {
        if (field.type() == DiskType.STRUCT && !isList && !field.hasVariants()) {
            add(
                    Kind.SKELETON,
                    name,
                    field.struct().help(),
                    typed,
                    XmlText.element(name, Map.of(), field.struct().create(), indent));
        } else {
            add(Kind.FIELD, name, field.help(), typed, "<" + name + "></" + name + ">");
        }
    }

    /** Found by their names, since a missing end tag can leave one inside another. */
    private List<Tag> instances() {
        return scanned.all.stream()
                .filter(tag -> tag.attributes.containsKey("id") && Templates.isName(tag.name))
                .toList();
    }

    private void add(Kind kind, String label, String detail, Span typed, String insertion) {
        proposals.add(new Proposal(kind, label, detail, new Edit(typed, insertion)));
    }
}
