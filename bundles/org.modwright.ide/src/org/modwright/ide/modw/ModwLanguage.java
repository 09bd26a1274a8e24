package org.modwright.ide.modw;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.AbstractRule;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.RuleCall;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.modwright.core.finding.Place;
import org.modwright.dsl.SourceSet;
import org.modwright.dsl.ast.CharacterDecl;
import org.modwright.dsl.ast.CorpseDecl;
import org.modwright.dsl.ast.CorpseList;
import org.modwright.dsl.ast.CorpsesDecl;
import org.modwright.dsl.ast.Declaration;
import org.modwright.dsl.ast.EventDecl;
import org.modwright.dsl.ast.Field;
import org.modwright.dsl.ast.MountDecl;
import org.modwright.dsl.ast.ObjectDecl;
import org.modwright.dsl.ast.ParticleDecl;
import org.modwright.dsl.ast.PlacedDecl;
import org.modwright.dsl.ast.PointDecl;
import org.modwright.dsl.ast.QuadsDecl;
import org.modwright.dsl.ast.RecordValue;
import org.modwright.dsl.ast.TextureDecl;
import org.modwright.dsl.ast.VertexAnimation;
import org.modwright.dsl.placed.PlacedSource;
import org.modwright.dsl.scoping.Meanings;
import org.modwright.dsl.syntax.Cursor;
import org.modwright.dsl.syntax.Literals;
import org.modwright.geometry.format.ModelPath;
import org.modwright.ide.text.Colour;
import org.modwright.ide.text.Edit;
import org.modwright.ide.text.FieldHelp;
import org.modwright.ide.text.Language;
import org.modwright.ide.text.Mention;
import org.modwright.ide.text.Move;
import org.modwright.ide.text.Span;
import org.modwright.ide.text.Symbol;
import org.modwright.schema.check.ModelRepair;
import org.modwright.schema.layout.StructLayout;

/** A parsed source. */
public record ModwLanguage(SourceSet.Parsed parsed, String text) implements Language {
    private static final List<Class<?>> IN_OUTLINE = List.of(
            Declaration.class,
            ObjectDecl.class,
            ParticleDecl.class,
            QuadsDecl.class,
            CorpseList.class,
            CorpseDecl.class,
            CharacterDecl.class,
            PlacedDecl.class,
            TextureDecl.class,
            VertexAnimation.class,
            MountDecl.class);

    /** An entry is called by its first words, such as {@code door 1 second}; these end them. */
    private static final String END_OF_HEADING = "(?s)\\s*(\\{|\\R|=|\\s(at|pose|facing|turned|flags)\\s).*";

    @Override
    public List<Mention> mentions() {
        return ModwMentions.in(parsed.root());
    }

    @Override
    public List<Symbol> outline() {
        return outlineOf(parsed.root());
    }

    private List<Symbol> outlineOf(EObject parent) {
        List<Symbol> symbols = new ArrayList<>();
        for (EObject child : parent.eContents()) {
            if (IN_OUTLINE.stream().noneMatch(type -> type.isInstance(child))) {
                continue;
            }
            Span whole = spanOf(NodeModelUtils.getNode(child));
            String heading =
                    child instanceof CorpseList ? "corpses" : whole.in(text).replaceFirst(END_OF_HEADING, "");
            if (parent instanceof CorpsesDecl) {
                symbols.addAll(outlineOf(child));
            } else if (!heading.isBlank()) {
                symbols.add(new Symbol(heading, "", whole, outlineOf(child)));
            }
        }
        symbols.sort(Comparator.comparingInt(symbol -> symbol.whole().start()));
        return symbols;
    }

    @Override
    public List<Colour> colours() {
        List<Colour> colours = new ArrayList<>();
        for (ILeafNode leaf : root().getLeafNodes()) {
            colourOf(leaf)
                    .ifPresent(kind ->
                            colours.add(new Colour(kind, new Span(leaf.getTotalOffset(), leaf.getTotalEndOffset()))));
        }
        return colours;
    }

    private static Optional<Colour.Kind> colourOf(ILeafNode leaf) {
        EObject element = leaf.getGrammarElement();
        if (element instanceof Keyword keyword && !GrammarUtil.isDatatypeRule(GrammarUtil.containingRule(keyword))) {
            return Literals.isPlainName(keyword.getValue()) ? Optional.of(Colour.Kind.KEYWORD) : Optional.empty();
        }
        EObject rule = element instanceof RuleCall call ? call.getRule() : element;
        String name = rule instanceof AbstractRule terminal ? terminal.getName() : "ID";
        return switch (name) {
            case "SL_COMMENT", "ML_COMMENT" -> Optional.of(Colour.Kind.COMMENT);
            case "STRING" -> Optional.of(Colour.Kind.STRING);
            case "NUMBER" -> Optional.of(Colour.Kind.NUMBER);
            case "ID" ->
                Optional.of(leaf.getSemanticElement() instanceof Field ? Colour.Kind.PROPERTY : Colour.Kind.VARIABLE)
                        .filter(kind -> Literals.isPlainName(leaf.getText()));
            default -> Optional.empty();
        };
    }

    @Override
    public List<Span> folds() {
        List<Span> folds = new ArrayList<>();
        List<Integer> open = new ArrayList<>();
        for (ILeafNode leaf : root().getLeafNodes()) {
            if (List.of("{", "[").contains(leaf.getText())) {
                open.add(leaf.getTotalOffset());
            } else if (List.of("}", "]").contains(leaf.getText()) && !open.isEmpty()) {
                folds.add(new Span(open.remove(open.size() - 1), leaf.getTotalOffset()));
            }
        }
        return folds;
    }

    /** A keyword is explained by the field that follows it, or by the block that it opens; a value by its own field. */
    @Override
    public Optional<String> help(int offset) {
        ILeafNode leaf = NodeModelUtils.findLeafNodeAtOffset(root(), offset);
        if (leaf == null || leaf.isHidden()) {
            return Optional.empty();
        }
        Optional<Colour.Kind> kind = colourOf(leaf);
        boolean introduces =
                kind.equals(Optional.of(Colour.Kind.KEYWORD)) || kind.equals(Optional.of(Colour.Kind.PROPERTY));
        String before = text.substring(0, introduces ? leaf.getEndOffset() : leaf.getOffset());
        Optional<String> ofField =
                new Cursor(SourceSet.grammar(), before).field().map(FieldHelp::markdown);
        EObject owner = NodeModelUtils.findActualSemanticObjectFor(leaf);
        boolean startsObject = (owner instanceof PlacedDecl
                        || owner instanceof PointDecl
                        || owner instanceof EventDecl
                        || owner instanceof RecordValue)
                && NodeModelUtils.getNode(owner).getOffset() == leaf.getOffset();
        if (startsObject && Literals.isPlainName(leaf.getText())) {
            return (owner instanceof PlacedDecl object
                            ? Optional.of(PlacedSource.kindOf(object).layout())
                            : Meanings.structOf(owner))
                    .map(StructLayout::help);
        }
        if (ofField.isPresent() || !introduces) {
            return ofField;
        }
        return Optional.ofNullable(owner)
                .filter(block -> NodeModelUtils.getNode(block).getOffset() == leaf.getOffset())
                .flatMap(Meanings::structOf)
                .map(StructLayout::help);
    }

    @Override
    public Optional<String> formatted() {
        return parsed.formatted();
    }

    @Override
    public List<Edit> editsFor(ModelRepair repair) {
        return new ModwRepairs(root(), text).editsFor(repair);
    }

    @Override
    public List<Edit> move(Place place, Move move) {
        return ModwMoves.editsFor(root(), text, place, move);
    }

    @Override
    public List<Edit> respell(Place place, String written, String choice) {
        Span span = new Span(place.start(), place.end());
        String content = Literals.unquote(span.in(text));
        Optional<ModelPath> model =
                ModelPath.parse(content).filter(path -> path.part().equals(written));
        if (model.isPresent()) {
            return List.of(new Edit(span, Literals.text(model.get().file() + "#" + choice)));
        }
        return content.equals(written) ? List.of(new Edit(span, Literals.name(choice))) : List.of();
    }

    private INode root() {
        return NodeModelUtils.getNode(parsed.root()).getRootNode();
    }

    static Span spanOf(INode node) {
        return new Span(node.getOffset(), node.getEndOffset());
    }
}
