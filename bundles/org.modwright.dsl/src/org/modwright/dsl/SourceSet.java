package org.modwright.dsl;

import com.google.inject.Injector;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.common.util.URI;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.Grammar;
import org.eclipse.xtext.IGrammarAccess;
import org.eclipse.xtext.resource.IResourceDescription;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.resource.impl.ResourceDescriptionsData;
import org.eclipse.xtext.util.LazyStringInputStream;
import org.modwright.core.finding.Findings;
import org.modwright.core.text.Source;
import org.modwright.dsl.ast.LevelDecl;
import org.modwright.dsl.ast.SourceFile;
import org.modwright.dsl.format.TokenFormatter;
import org.modwright.dsl.lower.FileLowering;
import org.modwright.dsl.lower.WorldLowering;
import org.modwright.dsl.placed.PlacedSource;
import org.modwright.dsl.syntax.Nesting;
import org.modwright.dsl.syntax.SyntaxErrors;

/** The sources of one mod, which may refer to each other. All are added before any is compiled. */
public final class SourceSet {
    /** Making the injector is most of a short command's time, so only commands that parse load this class. */
    private static final Injector INJECTOR = new ModwStandaloneSetup().createInjectorAndDoEMFRegistration();

    /** A parsed source. One with syntax errors still declares the names that could be made out. */
    public static final class Parsed {
        private final Path file;
        private final Source source;
        private final SourceFile root;
        private final List<String> names;
        private final boolean wellFormed;

        private Parsed(Path file, Source source, SourceFile root, List<String> names, boolean wellFormed) {
            this.file = file;
            this.source = source;
            this.root = root;
            this.names = names;
            this.wellFormed = wellFormed;
        }

        public SourceFile root() {
            return root;
        }

        /** The full names of the Oni files that it builds, and its placed objects as {@link PlacedName} encodes them. */
        public List<String> names() {
            return names;
        }

        /** Nothing if it has syntax errors. */
        public Optional<String> formatted() {
            return wellFormed ? Optional.of(TokenFormatter.format(root, source.text())) : Optional.empty();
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
            return wellFormed ? FileLowering.lowerOnly(name, file, source, root, namesAlone) : Optional.empty();
        }

        /** Whether it has a level whose world is compiled from models. */
        public boolean hasWorld() {
            return !levelsWithModels(root).isEmpty();
        }

        public boolean isWellFormed() {
            return wellFormed;
        }

        /** The file models of its declarations; none if it could not be understood in full. */
        public List<Unit> compile(ModNames modNames, Findings findings) {
            return wellFormed ? FileLowering.lower(file, source, root, modNames, findings) : List.of();
        }
    }

    private final XtextResourceSet resources = INJECTOR.getInstance(XtextResourceSet.class);
    private final ResourceDescriptionsData index = new ResourceDescriptionsData(List.of());

    public SourceSet() {
        ResourceDescriptionsData.ResourceSetAdapter.installResourceDescriptionsData(resources, index);
    }

    public static Grammar grammar() {
        return INJECTOR.getInstance(IGrammarAccess.class).getGrammar();
    }

    public Optional<Parsed> add(Path file, Source source, Findings findings) {
        if (!Nesting.check(source, findings)) {
            return Optional.empty();
        }
        XtextResource resource = load(source.text());
        boolean wellFormed = !resource.getParseResult().hasSyntaxErrors();
        if (!wellFormed) {
            SyntaxErrors.report(grammar(), source, findings);
        }
        if (!(resource.getParseResult().getRootASTElement() instanceof SourceFile root)) {
            return Optional.empty();
        }
        IResourceDescription description = resource.getResourceServiceProvider()
                .getResourceDescriptionManager()
                .getResourceDescription(resource);
        index.addDescription(resource.getURI(), description);
        List<String> names = new ArrayList<>();
        description
                .getExportedObjects()
                .forEach(exported -> names.add(exported.getName().getFirstSegment()));
        names.addAll(new PlacedSource(root).modNames());
        levelsWithModels(root).forEach(level -> names.add("AKEV" + WorldLowering.nameOf(level)));
        return Optional.of(new Parsed(file, source, root, List.copyOf(names), wellFormed));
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
        }
        return resource;
    }
}
