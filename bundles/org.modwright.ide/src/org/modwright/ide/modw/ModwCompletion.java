package org.modwright.ide.modw;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.EcoreUtil2;
import org.modwright.dsl.SourceSet;
import org.modwright.dsl.ast.AstPackage;
import org.modwright.dsl.ast.OniDecl;
import org.modwright.dsl.defaults.GmodDefaults;
import org.modwright.dsl.defaults.OniDefaults;
import org.modwright.dsl.placed.PlacedSource;
import org.modwright.dsl.scoping.Meanings;
import org.modwright.dsl.syntax.Cursor;
import org.modwright.dsl.syntax.Literals;
import org.modwright.ide.text.Edit;
import org.modwright.ide.text.FieldHelp;
import org.modwright.ide.text.Proposal;
import org.modwright.ide.text.Proposal.Kind;
import org.modwright.ide.text.Span;
import org.modwright.ide.text.Target;
import org.modwright.oni.Templates;
import org.modwright.oni.derive.BakedKind;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Vocabulary;

/** Content assist for a source. It works from the text alone, so it need not wait for the parser. */
public final class ModwCompletion {
    private static final Pattern SCRIPT_ID = Pattern.compile("(?:script|ScriptId)\\s+(0x\\p{XDigit}{1,4}|\\d{1,6})\\b");
    private static final Pattern TEXT_OR_COMMENT =
            Pattern.compile("\"(?:\\\\.|[^\"\\\\\\n])*+(\")?|//.*|/\\*(?s:.*?)(?:(\\*/)|\\z)");
    private static final String NAME = "(\\w+|\"[^\"\\n]*\")";
    private static final Pattern TEXTURE = Pattern.compile("\\btexture\\s+" + NAME + "\\s*=");
    private static final Pattern FACE = Pattern.compile("\\d\\s+as\\s+" + NAME);
    private static final Pattern MODEL = Pattern.compile("\\bgmod\\s+" + NAME + "\\s*\\{");

    private static final Map<String, String> SKELETONS = Map.of(
            "level", "level name {\n  environment AKEVname\n}",
            "object", "object name {\n  script %s\n  geometry mesh_name\n  at (0, 0, 0)\n}",
            "door", "door 1 {\n  geometry mesh_name\n  at (0, 0, 0)\n}",
            "particle", "particle tag : class_name at (0, 0, 0)",
            "corpse", "fixed corpse name pose \"name_corpse.dat\"",
            "character", "character name : ONCCname {\n  script %s\n  flag 0\n}",
            "mesh",
                    "mesh name {\n  texture TXMPname\n  vertex (0, 0, 0) uv (0, 1)\n  vertex (1, 0, 0) uv (1, 1)\n  vertex (0, 1, 0) uv (0, 0)\n  triangle 0 1 2\n}");

    private final String text;
    private final Span typed;
    private final List<Proposal> proposals = new ArrayList<>();

    private ModwCompletion(String text, int offset) {
        this.text = text;
        typed = Span.wordAt(text, offset);
    }

    /** The declarations of a source as targets: those that others see, or its embedded ones. */
    public static List<Target> targetsIn(SourceSet.Parsed source, boolean embedded) {
        Stream<Target> declarations = EcoreUtil2.typeSelect(source.root().getDeclarations(), OniDecl.class).stream()
                .filter(declaration -> declaration.getName() != null && declaration.isEmbedded() == embedded)
                .map(declaration -> new Target(Meanings.fullName(declaration), ModwMentions.describe(declaration)));
        if (embedded) {
            return declarations.toList();
        }
        PlacedSource placed = new PlacedSource(source.root());
        Stream<Target> collections =
                placed.collections().keySet().stream().map(name -> new Target(name, "placed objects"));
        Stream<Target> objects = placed.referable().stream()
                .map(placed::nameOf)
                .map(object -> new Target(object.key(), ModwMentions.describe(object)));
        return Stream.of(declarations, collections, objects)
                .flatMap(targets -> targets)
                .toList();
    }

    public static List<Proposal> complete(String text, int offset, List<Target> targets) {
        StringBuilder code = new StringBuilder(text);
        Matcher found = TEXT_OR_COMMENT.matcher(text);
        while (found.find()) {
            // A line comment, like anything left open, goes on at its very end.
            boolean isClosed = found.start(1) >= 0 || found.start(2) >= 0;
            if (found.start() < offset && offset < found.end() + (isClosed ? 0 : 1)) {
                return List.of();
            }
            if (text.charAt(found.start()) == '/') {
                IntStream.range(found.start(), found.end())
                        .filter(at -> text.charAt(at) != '\n')
                        .forEach(at -> code.setCharAt(at, ' '));
            }
        }
        ModwCompletion completion = new ModwCompletion(code.toString(), offset);
        completion.propose(new Cursor(SourceSet.grammar(), code.substring(0, completion.typed.start())), targets);
        return completion.proposals;
    }

    private void propose(Cursor cursor, List<Target> targets) {
        cursor.field().ifPresent(field -> proposeValues(field, cursor.needsAt(), targets));
        proposals.addAll(new PlacedCompletion(text, typed, cursor, targets).proposals());
        for (EStructuralFeature part : cursor.parts()) {
            wordsFor(part).forEach(word -> add(Kind.VALUE, word, "", word));
            if (part.equals(AstPackage.Literals.FIELD__NAME)) {
                cursor.struct()
                        .ifPresent(struct -> struct.fields()
                                .forEach(field -> add(Kind.FIELD, field.name(), field.help(), field.name())));
            }
        }
        for (String keyword : cursor.keywords()) {
            add(Kind.KEYWORD, keyword, "", keyword);
            Optional.ofNullable((cursor.keywords().contains(ObjectKind.PATR.word())
                                    ? PlacedCompletion.SKELETONS
                                    : SKELETONS)
                            .get(keyword))
                    .ifPresent(skeleton -> addSkeleton(keyword, skeleton));
        }
    }

    private void proposeValues(FieldLayout field, boolean needsAt, List<Target> targets) {
        Vocabulary vocabulary = field.vocabulary();
        if (vocabulary != null) {
            vocabulary.words().forEach(word -> add(Kind.VALUE, word, field.name(), word));
        } else if (FieldHelp.isScriptId(field)) {
            FieldHelp.freeScriptIds(text, SCRIPT_ID).forEach(id -> add(Kind.VALUE, id, "a free script id", id));
        } else if (!field.linkTag().isEmpty()) {
            for (Target target : targets) {
                if (target.name().startsWith(field.linkTag())) {
                    // Without its tag, a name is checked. One of the game's keeps it, so that the source builds
                    // anywhere.
                    String shortName = target.name().substring(Templates.TAG_LENGTH);
                    String name = Literals.name(
                            target.isOfGame()
                                            || shortName.startsWith(field.linkTag())
                                            || typed.in(text).startsWith(field.linkTag())
                                    ? target.name()
                                    : shortName);
                    add(Kind.TARGET, name, target.detail(), (needsAt ? "@" : "") + name);
                }
            }
        }
    }

    private List<String> wordsFor(EStructuralFeature part) {
        if (part.equals(AstPackage.Literals.ASSET_DECL__TAG)) {
            return Meanings.assetNames();
        }
        if (part.equals(AstPackage.Literals.BONE_DECL__BONE)) {
            return OniDefaults.BONES.words();
        }
        if (part.equals(AstPackage.Literals.QUADS_DECL__KIND)) {
            return BakedKind.words();
        }

        if (part.equals(AstPackage.Literals.GMOD_FACE__FLAGS)) {
            return GmodDefaults.FLAGS.words();
        }
        if (part.equals(AstPackage.Literals.GMOD_FACE__TEXTURE)) {
            return namesInModel(TEXTURE);
        }
        return part.equals(AstPackage.Literals.TEXTURE_ANIMATION_DECL__FACE) ? namesInModel(FACE) : List.of();
    }

    private List<String> namesInModel(Pattern declaration) {
        int start = 0;
        int end = text.length();
        Matcher models = MODEL.matcher(text);
        while (models.find()) {
            start = models.start() < typed.start() ? models.start() : start;
            end = models.start() > typed.start() ? Math.min(end, models.start()) : end;
        }
        return declaration
                .matcher(text)
                .region(start, end)
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    private void addSkeleton(String keyword, String skeleton) {
        String line = text.substring(text.lastIndexOf('\n', typed.start() - 1) + 1, typed.start());
        if (line.isBlank()) {
            String filled = skeleton.contains("%s")
                    ? skeleton.replace(
                            "%s", FieldHelp.freeScriptIds(text, SCRIPT_ID).get(0))
                    : skeleton;
            add(Kind.SKELETON, keyword + " ...", "a whole " + keyword, filled.replace("\n", "\n" + line));
        }
    }

    private void add(Kind kind, String label, String detail, String insertion) {
        proposals.add(new Proposal(kind, label, detail, new Edit(typed, insertion)));
    }
}
