package org.modwright.oni.forms;

import static org.modwright.oni.model.motion.MotionPackage.Literals.CHARACTER_ANIMATION;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EClass;
import org.modwright.core.finding.InputRules;
import org.modwright.core.text.Source;
import org.modwright.oni.binary.PartLengths;
import org.modwright.oni.model.animation.PackedAnimation;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.oni.model.motion.ThrowSource;
import org.modwright.oni.motion.AnimationCodec;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Reporter;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlElement;
import org.modwright.schema.xml.XmlModelReader;

/** TRAM. */
final class AnimationForm implements SpecialForm {
    private static final Heading HEADING = new Heading("CharacterAnimation", "TRAM", List.of("Animation"));

    @Override
    public Heading heading() {
        return HEADING;
    }

    @Override
    public EClass type() {
        return CHARACTER_ANIMATION;
    }

    @Override
    public boolean claims(Instance plain) {
        return PartLengths.allAgree(plain);
    }

    @Override
    public Instance decode(Instance plain, Origins origins) throws UnreadablePartException {
        return AnimationCodec.decode((PackedAnimation) plain, origins);
    }

    @Override
    public Instance encode(Instance model) {
        return AnimationCodec.encode((CharacterAnimation) model);
    }

    @Override
    public Instance asStored(Instance model) {
        try {
            Instance plain = encode(model);
            return claims(plain) ? decode(plain, new Origins(Source.ofBinary(""))) : model;
        } catch (UnreadablePartException reportedByRule) {
            return model;
        }
    }

    /** The name in the element is only a label: the file's name counts. */
    @Override
    public Instance readXml(XmlElement element, XmlModelReader structs) throws MalformedXmlException {
        Optional<MotionImport> imported = MotionImport.read(structs.cursor());
        CharacterAnimation move = (CharacterAnimation) structs.struct(
                element,
                StructLayout.of(type()),
                Set.of("Name"),
                imported.isPresent() ? MotionImport.SUPPLIES : Set.of());
        imported.ifPresent(motion -> motion.apply(move, structs.origins()));
        completeThrow(
                move.getThrowSource(),
                new Reporter(structs.origins(), structs.cursor().findings()));
        return move;
    }

    /** Its element is either empty, for no throw, or has everything. */
    private static void completeThrow(ThrowSource source, Reporter reporter) {
        List<FieldLayout> elements = StructLayout.of(source).fields().stream()
                .filter(field -> !field.xml().attribute())
                .toList();
        List<FieldLayout> missing = elements.stream()
                .filter(field -> !reporter.origins().isStated(source, field.feature()))
                .toList();
        if (missing.isEmpty() && AnimationCodec.isBlank(source)) {
            source.setKeepEmpty(1);
        } else if (missing.size() < elements.size() && !reporter.findings().hasFatal()) {
            missing.forEach(field -> reporter.report(
                    InputRules.MISSING_FIELD,
                    source,
                    "<ThrowSource> lacks <" + field.xml().name() + ">"));
        }
    }
}
