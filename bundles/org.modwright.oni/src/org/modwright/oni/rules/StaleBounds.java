package org.modwright.oni.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.modwright.core.finding.Place;
import org.modwright.schema.check.Origins;

/** The language derives a box or a sphere that is left out, so there the best fix needs no numbers. */
final class StaleBounds {
    private static final List<String> KEYWORDS = List.of("bounds", "sphere");

    private StaleBounds() {}

    /** Nothing unless statements of the language give some of them. */
    static Optional<String> fixByDeleting(Origins origins, EObject... bounds) {
        List<String> stated = Stream.of(bounds)
                .map(origins::placeOf)
                .flatMap(place -> KEYWORDS.stream().filter(keyword -> follows(place, keyword)))
                .toList();
        return stated.isEmpty()
                ? Optional.empty()
                : Optional.of("Delete the " + String.join(" and ", stated)
                        + (stated.size() == 1 ? " line, so that it is derived" : " lines, so that they are derived"));
    }

    private static boolean follows(Place place, String keyword) {
        if (!place.source().isText()) {
            return false;
        }
        String text = place.source().text();
        int end = Math.min(place.start(), text.length());
        while (end > 0 && Character.isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        return text.startsWith(keyword, end - keyword.length());
    }
}
