package org.modwright.project.script;

import java.util.Optional;
import org.modwright.bsl.check.Invocation;
import org.modwright.core.finding.Place;

/** The script ids of objects or of quads that one call acts on. */
public record IdRange(Invocation call, Subject subject, int low, int high, Place place) {
    /** Nothing if the call takes no such ids, or one of them is not known before it runs. */
    static Optional<IdRange> of(Invocation call) {
        Optional<Subject> subject = call.callee()
                .parameterAt(0)
                .filter(parameter -> !parameter.target().isEmpty())
                .flatMap(parameter -> Subject.of(parameter).stream().findFirst())
                .filter(found -> found == Subject.OBJECT || found == Subject.QUADS);
        if (subject.isEmpty() || call.number(0).isEmpty()) {
            return Optional.empty();
        }
        boolean isRange = call.arguments().size() > 1
                && call.callee()
                        .parameterAt(1)
                        .filter(second -> Subject.of(second).contains(subject.get()))
                        .isPresent();
        int last = isRange ? 1 : 0;
        if (call.number(last).isEmpty()) {
            return Optional.empty();
        }
        int one = call.number(0).getAsInt();
        int other = call.number(last).getAsInt();
        Place place = new Place(
                call.script().source(),
                call.arguments().get(0).place().start(),
                call.arguments().get(last).place().end());
        return Optional.of(new IdRange(call, subject.get(), Math.min(one, other), Math.max(one, other), place));
    }

    public boolean covers(int id) {
        return low <= id && id <= high;
    }

    /** Such as {@code 5} or {@code from 5 to 9}. */
    String describe() {
        return low == high ? Integer.toString(low) : "from " + low + " to " + high;
    }
}
