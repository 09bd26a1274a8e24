package org.modwright.oni.forms;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.modwright.oni.model.audio.AudioPackage.Literals.SOUND_ANIMATION;
import static org.modwright.oni.model.audio.AudioPackage.Literals.SOUND_ASSIGNMENT;
import static org.modwright.oni.model.audio.AudioPackage.Literals.SOUND_ASSIGNMENT__TARGET;
import static org.modwright.oni.model.audio.AudioPackage.Literals.SOUND_TARGET;
import static org.modwright.oni.model.audio.AudioPackage.Literals.SOUND_TARGET__KIND;
import static org.modwright.oni.model.audio.AudioPackage.Literals.SOUND_TARGET__MODIFIER;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Wording;
import org.modwright.oni.model.audio.SoundAnimation;
import org.modwright.oni.model.audio.SoundAssignment;
import org.modwright.oni.model.audio.SoundTarget;
import org.modwright.schema.binary.StructWriter;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.UnusedBytes;
import org.modwright.schema.layout.Vocabulary;

/** SABD: chunks that each start with a tag and a size. The layouts hold those as their fill. */
final class SoundAnimationForm extends DataForm<SoundAnimation> {
    private static final int TEXT_SIZE = 32;

    /** A value that the file spells out, and the offset of the text in a target. */
    private record Phrase(EStructuralFeature feature, int at) {
        FieldLayout field() {
            return StructLayout.of(SOUND_TARGET).field(feature);
        }

        List<Vocabulary.Term> terms() {
            return Objects.requireNonNull(field().vocabulary()).terms();
        }
    }

    SoundAnimationForm() {
        super("SoundAnimation", "BINADBAS", "DBAS", "SoundAnimation");
    }

    @Override
    public EClass type() {
        return SOUND_ANIMATION;
    }

    private static List<Phrase> phrases() {
        return List.of(new Phrase(SOUND_TARGET__MODIFIER, 4), new Phrase(SOUND_TARGET__KIND, 36));
    }

    private static byte[] textOf(Vocabulary.Term term) {
        return (term.name().replaceAll("(?<=[a-z])(?=[A-Z])", " ") + '\0').getBytes(ISO_8859_1);
    }

    @Override
    SoundAnimation read(PartInput in) throws UnreadablePartException {
        SoundAnimation animation = chunk(in, type(), SoundAnimation.class);
        StructLayout layout = StructLayout.of(SOUND_ASSIGNMENT);
        while (in.remaining() >= layout.size()) {
            int targetAt =
                    in.position() + layout.field(SOUND_ASSIGNMENT__TARGET).offset();
            SoundAssignment assignment = chunk(in, SOUND_ASSIGNMENT, SoundAssignment.class);
            for (Phrase phrase : phrases()) {
                readPhrase(assignment.getTarget(), phrase, targetAt + phrase.at());
                in.liesAt(assignment.getTarget(), phrase.feature(), targetAt + phrase.at(), TEXT_SIZE);
            }
            animation.getAssignments().add(assignment);
        }
        return animation;
    }

    private static <T extends EObject> T chunk(PartInput in, EClass type, Class<T> javaType)
            throws UnreadablePartException {
        int start = in.position();
        T chunk = in.struct(type, javaType);
        UnusedBytes unused = StructLayout.of(type).unusedBytes();
        UnusedBytes.Range header = unused.padding().get(0);
        if (!Arrays.equals(
                unused.image(chunk), header.start(), header.end(), unused.usualImage(), header.start(), header.end())) {
            throw PartInput.unusual(
                    start + header.start(), "a chunk has another tag, size or version than Modwright knows");
        }
        return chunk;
    }

    /** The layout takes the text for padding, so it is moved from the unused bytes into its field. */
    private static void readPhrase(SoundTarget target, Phrase phrase, int at) throws UnreadablePartException {
        UnusedBytes unused = StructLayout.of(target).unusedBytes();
        byte[] image = unused.image(target).clone();
        for (Vocabulary.Term term : phrase.terms()) {
            byte[] text = textOf(term);
            if (Arrays.equals(image, phrase.at(), phrase.at() + text.length, text, 0, text.length)) {
                target.eSet(phrase.feature(), term.value());
                Arrays.fill(image, phrase.at(), phrase.at() + text.length, (byte) 0);
                unused.keep(target, image);
                return;
            }
        }
        String found = ByteText.decode(image, phrase.at(), TEXT_SIZE).replaceFirst("(?s)\0.*", "");
        throw PartInput.unusual(
                at,
                "Modwright does not know the " + phrase.field().xml().name().toLowerCase(Locale.ROOT) + " "
                        + Wording.quote(found));
    }

    @Override
    void write(SoundAnimation animation, PartOutput out) {
        out.add(animation);
        int targetAt = StructLayout.of(SOUND_ASSIGNMENT)
                .field(SOUND_ASSIGNMENT__TARGET)
                .offset();
        for (SoundAssignment assignment : animation.getAssignments()) {
            byte[] chunk = StructWriter.bytesOf(assignment);
            for (Phrase phrase : phrases()) {
                phrase.terms().stream()
                        .filter(term ->
                                assignment.getTarget().eGet(phrase.feature()).equals(term.value()))
                        .map(SoundAnimationForm::textOf)
                        .forEach(text -> System.arraycopy(text, 0, chunk, targetAt + phrase.at(), text.length));
            }
            out.add(chunk);
        }
    }
}
