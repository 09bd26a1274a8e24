package org.modwright.ide;

import static org.modwright.ide.text.Markdown.plain;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.RenameFile;
import org.eclipse.lsp4j.ResourceOperation;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.modwright.core.finding.Place;
import org.modwright.core.io.FileNames;
import org.modwright.core.text.Wording;
import org.modwright.ide.text.Edit;
import org.modwright.ide.text.Mention;
import org.modwright.ide.text.RenameRefusal;
import org.modwright.ide.text.Span;
import org.modwright.ide.text.Target;
import org.modwright.oni.OniNames;
import org.modwright.oni.Templates;

/** Follows one name through a mod, in every language. */
record Navigation(OpenMod mod, Document origin, Mention subject) {
    static Optional<Navigation> at(OpenMod mod, Document document, int offset) {
        return mod.mentionsIn(document).stream()
                .filter(mention -> mention.span().touches(offset))
                .findFirst()
                .map(mention -> new Navigation(mod, document, mention));
    }

    List<Location> definitions() {
        List<Location> found = locations(subject.key(), true);
        namedFiles().forEach(file -> found.add(locationOf(file, file.spanOfOwn(subject.key()))));
        return found;
    }

    /** Where to go: the mod's definition, or else the game's. */
    List<Location> targets() {
        List<Location> own = definitions();
        if (!own.isEmpty() || subject.local()) {
            return own;
        }
        Optional<Place> outside = mod.outside(subject.key()).map(Crossings.Outside::place);
        if (outside.filter(place -> place.source().isText()).isPresent()) {
            return List.of(new Location(
                    Positions.uriOf(Path.of(outside.get().source().name())), Positions.rangeOf(outside.get())));
        }
        // What is read from the game's level files has the name of its asset for a source.
        return mod
                .definitionInGame(
                        origin.file(),
                        outside.map(place -> place.source().name()).orElse(subject.key()))
                .stream()
                .toList();
    }

    List<Location> references() {
        List<Location> found = locations(subject.key(), false);
        mod.idKeyOf(subject.key()).ifPresent(id -> found.addAll(locations(id, false)));
        return found;
    }

    /** In Markdown: what the name leads to. */
    String description() {
        for (Document document : scope()) {
            Optional<String> detail = mentionsIn(document).stream()
                    .filter(Mention::declares)
                    .map(Mention::detail)
                    .findFirst()
                    .or(() -> Optional.of(subject.key()).filter(document::isNamed));
            if (detail.isPresent()) {
                return "Leads to " + plain(detail.get()) + ", in "
                        + plain(String.valueOf(document.file().getFileName())) + ".";
            }
        }
        if (subject.local()) {
            return "Nothing in this file has that name.";
        }
        Optional<Crossings.Outside> outside = mod.outside(subject.key());
        if (outside.isPresent()) {
            return "Leads to " + plain(outside.get().detail()) + ", in the game.";
        }
        String lack = mod.game().isPresent() ? "; nor does the game." : "; the game may supply it.";
        return mod.inGame(origin.file(), subject.key())
                .map(entry -> "Leads to the game's " + plain(entry.name()) + ", in "
                        + plain(entry.shelf().label()) + ".")
                .orElse("This mod does not define " + plain(subject.key()) + (isOniName() ? lack : "."));
    }

    /** A file that is named after the instance is renamed with it. */
    WorkspaceEdit rename(String written) {
        String tag = tag();
        String name = (written.startsWith(tag) ? written.substring(tag.length()) : written).replaceFirst("^#", "");
        refuseUnlessRenamable(name);
        List<Either<TextDocumentEdit, ResourceOperation>> changes = new ArrayList<>();
        for (Document document : scope()) {
            List<Edit> edits = mentionsIn(document).stream()
                    .map(mention -> respell(mention, name))
                    .distinct()
                    .toList();
            if (!edits.isEmpty()) {
                VersionedTextDocumentIdentifier text =
                        new VersionedTextDocumentIdentifier(Positions.uriOf(document.file()), null);
                changes.add(Either.forLeft(new TextDocumentEdit(text, Positions.editsOf(document.source(), edits))));
            }
        }
        for (Document document : namedFiles()) {
            Path renamed = document.file()
                    .resolveSibling(FileNames.escape(tag + name) + "." + FileNames.extension(document.file()));
            if (document.isMaster()) {
                throw refusal(
                        "the level in " + document.file().getFileName() + " makes it; change the name there by hand");
            }
            if (Files.exists(renamed)) {
                throw refusal("the file " + renamed.getFileName() + " is there already");
            }
            changes.add(Either.forRight(new RenameFile(Positions.uriOf(document.file()), Positions.uriOf(renamed))));
        }
        return new WorkspaceEdit(changes);
    }

    private static Edit respell(Mention mention, String name) {
        try {
            return new Edit(mention.span(), mention.respell().apply(name));
        } catch (RenameRefusal refused) {
            throw refusal(String.valueOf(refused.getMessage()));
        }
    }

    /** Scripts are tied to a level through its file models, which a file with a fatal mistake does not have. */
    private void refuseIfScriptsAreCutOff(String name) {
        List<Document> holders =
                scope().stream().filter(document -> document.holds(name)).toList();
        if (!isOniName() && holders.stream().anyMatch(Document::isScript)) {
            holders.stream().filter(Document::isUnreadable).findFirst().ifPresent(document -> {
                throw refusal("the file " + document.file().getFileName()
                        + " has an error that hides it from the scripts; mend that first");
            });
        }
    }

    private void refuseUnlessRenamable(String name) {
        String key = subject.key();
        String newKey = key.substring(0, isOniName() ? tag().length() : Math.max(1, key.indexOf(": ") + 2)) + name;
        String oldName = key.substring(newKey.length() - name.length());
        if (name.isEmpty()) {
            throw refusal("a name cannot be empty");
        }
        if (definitions().isEmpty()) {
            throw refusal("this mod does not define " + Wording.quote(tag() + oldName) + ", so it cannot rename it");
        }

        if (isOniName() && !OniNames.link(tag(), name).name().equals(newKey)) {
            throw refusal(Wording.quote(name) + " starts with a tag, so a link would be read as naming that");
        }
        if (isOniName() && !subject.local() && !OniNames.isFindable(name)) {
            throw refusal("the game could not find so long a name");
        }
        refuseIfScriptsAreCutOff(oldName);
        for (Document document : scope()) {
            if (document.mayHide(oldName)) {
                throw refusal("the file " + document.file().getFileName()
                        + " has a syntax error, which may hide a use of the name; mend that first");
            }
            // Names become file names, which on Windows and macOS do not differ by case.
            boolean defines = document.targets().stream()
                    .anyMatch(other -> !other.name().equals(key) && other.name().equalsIgnoreCase(newKey));
            if (defines
                    || mod.mentionsIn(document).stream()
                            .anyMatch(other -> other.key().equals(newKey) && (other.declares() || subject.local()))) {
                throw refusal(
                        Wording.quote(name) + " is taken, in " + document.file().getFileName());
            }
            if (!subject.local() && document.isBinaryThatNeeds(key) && !isBuiltFromSource(document)) {
                throw refusal("the file " + document.file().getFileName()
                        + " links to it too; convert that file to text first");
            }
        }
    }

    /** A binary beside its own source is only an output, which the next build replaces. */
    private boolean isBuiltFromSource(Document binary) {
        List<String> names = binary.targets().stream().map(Target::name).toList();
        return mod.documents().stream()
                .filter(document -> document.source().isText())
                .flatMap(document -> document.targets().stream())
                .anyMatch(target -> names.contains(target.name()));
    }

    /** Empty for an id, a texture or a face. */
    private String tag() {
        return isOniName() ? OniNames.prefixOf(subject.key()) : "";
    }

    private boolean isOniName() {
        return subject.key().length() >= Templates.TAG_LENGTH
                && Templates.isTag(subject.key().substring(0, Templates.TAG_LENGTH));
    }

    private List<Location> locations(String key, boolean declarations) {
        List<Location> found = new ArrayList<>();
        for (Document document : scope()) {
            mentionsIn(document, key).stream()
                    .filter(mention -> mention.declares() == declarations)
                    .forEach(mention -> found.add(locationOf(document, mention.span())));
        }
        return found;
    }

    private List<Document> namedFiles() {
        return subject.local()
                ? List.of()
                : mod.documents().stream()
                        .filter(document -> document.isNamed(subject.key()))
                        .toList();
    }

    private List<Document> scope() {
        return subject.local() ? List.of(origin) : List.copyOf(mod.documents());
    }

    private List<Mention> mentionsIn(Document document) {
        return mentionsIn(document, subject.key());
    }

    private List<Mention> mentionsIn(Document document, String key) {
        return mod.mentionsIn(document).stream()
                .filter(mention -> mention.key().equals(key) && mention.local() == subject.local())
                .toList();
    }

    static Location locationOf(Document document, Span span) {
        return new Location(Positions.uriOf(document.file()), Positions.rangeOf(document.source(), span));
    }

    private static ResponseErrorException refusal(String reason) {
        return new ResponseErrorException(
                new ResponseError(ResponseErrorCode.RequestFailed, Wording.capitalized(reason), null));
    }
}
