package org.modwright.dsl;

import com.google.common.base.Throwables;
import com.google.inject.Injector;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.eclipse.emf.common.util.URI;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.Grammar;
import org.eclipse.xtext.IGrammarAccess;
import org.eclipse.xtext.parser.IParseResult;
import org.eclipse.xtext.parser.ParseException;
import org.eclipse.xtext.resource.IResourceDescription;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.resource.impl.ResourceDescriptionsData;
import org.eclipse.xtext.util.LazyStringInputStream;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.Ahead;
import org.modwright.core.text.Source;
import org.modwright.dsl.ast.LevelDecl;
import org.modwright.dsl.ast.SourceFile;
import org.modwright.dsl.format.TokenFormatter;
import org.modwright.dsl.lower.FileLowering;
import org.modwright.dsl.lower.WorldLowering;
import org.modwright.dsl.placed.PlacedSource;
import org.modwright.dsl.syntax.Survey;
import org.modwright.dsl.syntax.SyntaxErrors;

/** The sources of one mod, which may refer to each other. All are added before any is compiled. */
public final class SourceSet {
    /** Making the injector is most of a short command's time, so only commands that parse load this class. */
    private static final Injector INJECTOR = new ModwStandaloneSetup().createInjectorAndDoEMFRegistration();

    private record Tree(SourceFile root, boolean isWellFormed) {}

    /** A parsed source. One with syntax errors still declares the names that could be made out. */
    public static final class Parsed {
        private final Path file;
        private final Source source;
        private final Supplier<Tree> tree;
        private final List<String> names;
        private final boolean hasWorld;

        private Parsed(Path file, Source source, Supplier<Tree> tree, List<String> names, boolean hasWorld) {
            this.file = file;
            this.source = source;
            this.tree = tree;
            this.names = names;
            this.hasWorld = hasWorld;
        }

        public SourceFile root() {
            return tree.get().root();
        }

        /** The full names of the Oni files that it builds, and its placed objects as {@link PlacedName} encodes them. */
        public List<String> names() {
            return names;
        }

        /** Nothing if it has syntax errors. */
        public Optional<String> formatted() {
            return isWellFormed() ? Optional.of(TokenFormatter.format(root(), source.text())) : Optional.empty();
        }

        /** The file model of one declaration, whatever the others are like. It cannot ask for the content of others in turn. */
        public Optional<Unit> compileOnly(String name, ModNames modNames) {
            ModNames namesAlone = new ModNames() {
                @Override
                public Set<String> all() {
                    return modNames.all();
                }

                @Override
                public boolean gameHas(String wanted) {
                    return modNames.gameHas(wanted);
                }
            };
            return isWellFormed() ? FileLowering.lowerOnly(name, file, source, root(), namesAlone) : Optional.empty();
        }

        /** Whether it has a level whose world is compiled from models. */
        public boolean hasWorld() {
            return hasWorld;
        }

        public boolean isWellFormed() {
            return tree.get().isWellFormed();
        }

        /** The file models of its declarations; none if it could not be understood in full. */
        public List<Unit> compile(ModNames modNames, Findings findings) {
            Tree parsed = tree.get();
            return parsed.isWellFormed()
                    ? FileLowering.lower(file, source, parsed.root(), modNames, findings)
                    : List.of();
        }
    }

    private final XtextResourceSet resources = INJECTOR.getInstance(XtextResourceSet.class);
    private final ResourceDescriptionsData index = new ResourceDescriptionsData(List.of());
    private final List<Source> putOff = new ArrayList<>();
    private @Nullable Ahead<Source, IParseResult> ahead;

    public SourceSet() {
        ResourceDescriptionsData.ResourceSetAdapter.installResourceDescriptionsData(resources, index);
    }

    public static Grammar grammar() {
        return INJECTOR.getInstance(IGrammarAccess.class).getGrammar();
    }

    /**
     * Golgotha's models neither give nor need names. So after the first source, one of nothing else is parsed, and its
     * syntax errors are reported, only when it is used. Its tree is not kept, which spares a batch most of its memory.
     */
    public Optional<Parsed> add(Path file, Source source, Findings findings) {
        Survey survey = new Survey(source);
        if (!survey.check(Runtime.getRuntime().maxMemory(), findings)) {
            return Optional.empty();
        }
        if (survey.hasOnlyGmods() && !resources.getResources().isEmpty()) {
            putOff.add(source);
            Supplier<Tree> later =
                    () -> treeOf(parseAlone(source), source, findings).orElseThrow();
            return Optional.of(new Parsed(file, source, later, List.of(), false));
        }
        XtextResource resource = load(source.text());
        return treeOf(resource.getParseResult(), source, findings).map(tree -> {
            List<String> names = export(resource);
            names.addAll(new PlacedSource(tree.root()).modNames());
            List<LevelDecl> worlds = levelsWithModels(tree.root());
            worlds.forEach(level -> names.add("AKEV" + WorldLowering.nameOf(level)));
            return new Parsed(file, source, () -> tree, List.copyOf(names), !worlds.isEmpty());
        });
    }

    /** The other cores go on with the sources after it. */
    private IParseResult parseAlone(Source source) {
        if (ahead == null) {
            ahead = new Ahead<>(
                    List.copyOf(putOff),
                    lone -> new SourceSet().load(lone.text()).getParseResult());
        }
        return ahead.resultOf(source);
    }

    private static Optional<Tree> treeOf(IParseResult result, Source source, Findings findings) {
        if (result.hasSyntaxErrors()) {
            SyntaxErrors.report(grammar(), source, findings);
        }
        return result.getRootASTElement() instanceof SourceFile root
                ? Optional.of(new Tree(root, !result.hasSyntaxErrors()))
                : Optional.empty();
    }

    /** Lets the other sources see the declarations of one, and gives their names. */
    private List<String> export(XtextResource resource) {
        IResourceDescription description = resource.getResourceServiceProvider()
                .getResourceDescriptionManager()
                .getResourceDescription(resource);
        index.addDescription(resource.getURI(), description);
        List<String> names = new ArrayList<>();
        description
                .getExportedObjects()
                .forEach(exported -> names.add(exported.getName().getFirstSegment()));
        return names;
    }

    private static List<LevelDecl> levelsWithModels(SourceFile root) {
        return EcoreUtil2.typeSelect(root.getDeclarations(), LevelDecl.class).stream()
                .filter(level ->
                        level.getName() != null && WorldLowering.modelOf(level).isPresent())
                .toList();
    }

    private XtextResource load(String text) {
        URI uri = URI.createURI("source:/" + resources.getResources().size() + ".modw");
        XtextResource resource = (XtextResource) resources.createResource(uri);
        try {
            resource.load(new LazyStringInputStream(text, "UTF-8"), Map.of(XtextResource.OPTION_ENCODING, "UTF-8"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (ParseException e) {
            // The parser wraps even a lack of memory, which would then pass for a fault of ours.
            if (Throwables.getRootCause(e) instanceof OutOfMemoryError lack) {
                throw lack;
            }
            throw e;
        }
        return resource;
    }
}
