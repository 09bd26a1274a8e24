package org.modwright.ide;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;
import org.modwright.ide.bsl.CrossMentions;
import org.modwright.ide.text.Language;
import org.modwright.ide.text.Mention;
import org.modwright.ide.text.Span;
import org.modwright.project.script.LevelScripts;
import org.modwright.project.script.ModScripts;

/** The names that scripts share with each other and with their levels. They are collected when first asked for. */
final class Crossings {
    /** Where the game, and not the mod, defines something that a script names. */
    record Outside(String detail, Place place) {}

    private final ModScripts scripts;
    private final Map<String, Document> documents = new HashMap<>();
    private final Map<Document, List<Mention>> mentions = new HashMap<>();
    private final Map<String, Outside> outside = new HashMap<>();
    private final Map<String, String> idKeys = new HashMap<>();
    private boolean isCollected;

    Crossings(ModScripts scripts, Collection<Document> all) {
        this.scripts = scripts;
        all.forEach(document -> documents.put(document.source().name(), document));
    }

    /** A document's own, but where a script has a say in a name too, the mention that knows of it. */
    List<Mention> mentionsIn(Document document) {
        collect();
        List<Mention> shared = mentions.getOrDefault(document, List.of());
        if (shared.isEmpty()) {
            return document.mentions();
        }
        Set<Span> taken = shared.stream().map(Mention::span).collect(Collectors.toSet());
        return Stream.concat(shared.stream(), document.mentions().stream().filter(own -> !taken.contains(own.span())))
                .sorted(Comparator.comparingInt(mention -> mention.span().start()))
                .toList();
    }

    Optional<Outside> outside(String key) {
        collect();
        return Optional.ofNullable(outside.get(key))
                .or(() -> scripts.all().stream()
                        .flatMap(folder -> folder.names().definitions().stream())
                        .filter(definition -> CrossMentions.keyOf(definition).equals(Optional.of(key)))
                        .findFirst()
                        .map(lent -> new Outside(
                                CrossMentions.describe(lent), lent.place().orElseThrow())));
    }

    /** For the key of a placed object's name in a source, that of its id. */
    Optional<String> idKeyOf(String key) {
        collect();
        return Optional.ofNullable(idKeys.get(key));
    }

    private void collect() {
        if (!isCollected) {
            isCollected = true;
            int number = 0;
            for (LevelScripts folder : scripts.all()) {
                CrossMentions found =
                        new CrossMentions(folder, number++, this::languageOf, this::declarationAt, this::add);
                found.collect();
                idKeys.putAll(found.idKeysByName(this::declarationIn));
            }
        }
    }

    private Optional<Language> languageOf(Source source) {
        return Optional.ofNullable(documents.get(source.name())).flatMap(Document::language);
    }

    private Optional<Mention> declarationAt(Place place) {
        return declarationIn(place).filter(own -> own.span().equals(new Span(place.start(), place.end())));
    }

    private Optional<Mention> declarationIn(Place place) {
        return Stream.ofNullable(documents.get(place.source().name()))
                .flatMap(document -> document.mentions().stream())
                .filter(own -> own.declares()
                        && own.span().start() >= place.start()
                        && own.span().end() <= place.end())
                .findFirst();
    }

    private void add(Source source, Mention mention) {
        Document document = documents.get(source.name());
        if (document != null) {
            mentions.computeIfAbsent(document, first -> new ArrayList<>()).add(mention);
        } else if (mention.declares()) {
            outside.putIfAbsent(mention.key(), new Outside(mention.detail(), Place.startOf(source)));
        }
    }
}
