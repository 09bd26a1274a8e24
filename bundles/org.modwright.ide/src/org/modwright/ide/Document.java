package org.modwright.ide;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.Location;
import org.jspecify.annotations.Nullable;
import org.modwright.bsl.check.Namespace;
import org.modwright.core.text.Source;
import org.modwright.ide.bsl.BslCompletion;
import org.modwright.ide.bsl.BslLanguage;
import org.modwright.ide.modw.ModwCompletion;
import org.modwright.ide.modw.ModwLanguage;
import org.modwright.ide.text.Language;
import org.modwright.ide.text.Mention;
import org.modwright.ide.text.Span;
import org.modwright.ide.text.Target;
import org.modwright.ide.xml.XmlLanguage;
import org.modwright.oni.Templates;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.project.LiveMod;
import org.modwright.project.script.ModScripts;

/** One version of one file of a mod. What an editor may ask about it is worked out when it first does. */
final class Document {
    private final LiveMod.Member member;
    private @Nullable Language language;
    private @Nullable List<Mention> mentions;
    private @Nullable List<Target> targets;
    private Namespace names = Namespace.EMPTY;

    Document(LiveMod.Member member) {
        this.member = member;
    }

    /** The names of a script's folder change while the script does not. */
    void lookUpIn(ModScripts scripts) {
        member.script().ifPresent(script -> names = BslCompletion.namesOf(scripts.beside(file())));
    }

    /** False for what is only compiled from a level's models, which stands in the middle of the level's own text. */
    boolean declares(Asset asset) {
        return member.ownAssets().stream().anyMatch(own -> own.name().equals(asset.name()));
    }

    boolean isScript() {
        return member.script().isPresent();
    }

    boolean isOf(LiveMod.Member other) {
        return member.equals(other);
    }

    Path file() {
        return member.file();
    }

    Source source() {
        return member.source();
    }

    /** Nothing for a binary. */
    Optional<Language> language() {
        if (member.script().isPresent()) {
            return Optional.of(new BslLanguage(member.script().get(), names));
        }
        if (language == null) {
            language = Form.of(file()).equals(Optional.of(Form.XML))
                    ? new XmlLanguage(source().text())
                    : member.parsed()
                            .map(parsed -> new ModwLanguage(parsed, source().text()))
                            .orElse(null);
        }
        return Optional.ofNullable(language);
    }

    List<Mention> mentions() {
        if (mentions == null) {
            mentions = language().map(Language::mentions).orElse(List.of());
        }
        return mentions;
    }

    /** Whether the file defines a name by being called that, as all but a source do. */
    boolean isNamed(String name) {
        return member.parsed().isEmpty() && member.names().contains(name);
    }

    boolean isMaster() {
        return member.isMaster();
    }

    /** Where a file that has a name without spelling it says so: a master at the statement that makes it, any other at its start. */
    Span spanOfOwn(String name) {
        return assets().stream()
                .filter(asset -> isMaster() && asset.name().equals(name))
                .map(Asset::place)
                .filter(place -> place.source().name().equals(source().name()))
                .map(place -> new Span(place.start(), place.start()))
                .findFirst()
                .orElse(new Span(0, 0));
    }

    /** What other files can link to. */
    List<Target> targets() {
        if (targets == null) {
            targets = findTargets();
        }
        return targets;
    }

    private List<Target> findTargets() {
        return member
                .parsed()
                .map(parsed -> ModwCompletion.targetsIn(parsed, false))
                .orElseGet(() -> member.names().stream()
                        .map(name -> new Target(name, name.substring(0, Templates.TAG_LENGTH)))
                        .toList())
                .stream()
                .map(target -> new Target(target.name(), target.detail() + ", in " + file().getFileName()))
                .toList();
    }

    List<Target> embeddedTargets() {
        return member.parsed()
                .map(parsed -> ModwCompletion.targetsIn(parsed, true))
                .orElse(List.of());
    }

    /** Whether a name stands in a source or a script that could not be parsed to its end. */
    boolean mayHide(String name) {
        boolean isCutShort = member.parsed()
                        .filter(parsed -> !parsed.isWellFormed())
                        .isPresent()
                || member.script().filter(script -> !script.tree().isWhole()).isPresent();
        return isCutShort && holds(name);
    }

    boolean holds(String name) {
        return source().text().contains(name);
    }

    /** Whether its mistakes keep scripts from seeing what it declares. */
    boolean isUnreadable() {
        return member.isUnreadable();
    }

    /** Whether it is a binary that links a name, which no edit of a text can change. */
    boolean isBinaryThatNeeds(String name) {
        return !source().isText()
                && assets().stream().anyMatch(asset -> asset.needs().contains(name));
    }

    List<Asset> assets() {
        return member.assets();
    }

    /** Where a name of the mod is first declared or used; the start of the file, if its text does not say. */
    Location locationOf(String name, boolean declaration) {
        Span span = declaration && isNamed(name)
                ? spanOfOwn(name)
                : mentions().stream()
                        .filter(mention -> mention.declares() == declaration
                                && mention.where(name::equals).key().equals(name))
                        .map(Mention::span)
                        .findFirst()
                        .orElse(new Span(0, 0));
        return Navigation.locationOf(this, span);
    }
}
