package org.modwright.oni.rules;

import static org.modwright.oni.model.level.LevelPackage.Literals.PARTICLE__FLAGS;
import static org.modwright.oni.model.level.LevelPackage.Literals.PARTICLE__PARTICLE_CLASS;
import static org.modwright.oni.model.level.LevelPackage.Literals.PARTICLE__TAG;

import java.util.HashMap;
import java.util.Map;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Wording;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.level.LevelObject;
import org.modwright.oni.model.level.Particle;
import org.modwright.oni.model.level.ParticleArray;
import org.modwright.oni.model.level.ParticleFlag;
import org.modwright.schema.check.Reporter;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.layout.StructLayout;

/** ENVP. */
public final class ParticleRules {
    static final RuleBook BOOK = new RuleBook("Oni: particles (ENVP)");

    static final Rule UNKNOWN_CLASS = BOOK.error(
            "envp-unknown-class",
            "A particle's class is empty, or is written with the prefix BINA3RAP.",
            "The game finds no such class, and nothing appears.",
            "Name the class without the prefix.");
    static final Rule TAG_TOO_LONG = BOOK.error(
            "envp-tag-too-long",
            "A class has more than 63 bytes, or a tag more than 47. On an object, the object's name and an underscore count"
                    + " as part of the tag.",
            "Scripts miss a tag that was cut, and a text without its final zero runs into the next field.",
            "Shorten the tag, or the name of the object.");
    public static final Rule NEVER_CREATED = BOOK.warning(
            "envp-never-created",
            "A particle is not created at the start and has no tag, or no script creates it by its tag.",
            "It never appears.",
            "Give it a tag and call particle TAG create, or clear NotInitiallyCreated.");
    static final Rule RUNTIME_FLAGS = BOOK.warning(
            "envp-runtime-flags",
            "A particle has a flag other than NotInitiallyCreated.",
            "The game keeps its own state in those bits, and takes the particle for one that it has set up already.",
            "Clear the other flags.");
    static final Rule SHARED = BOOK.error(
            "envp-shared",
            "Two objects, or an object and the level, link the same array of particles.",
            "The particles enter the game's lists twice, and a particle command on them then never ends.",
            "Give each owner a copy.");

    public static final String CLASS_PREFIX = "BINA3RAP";
    static final int LONGEST_TAG = 47;

    private ParticleRules() {}

    static void check(Instance instance, Reporter reporter) {
        if (instance instanceof ParticleArray array) {
            array.getParticles().forEach(particle -> checkParticle(particle, reporter));
        }
    }

    static void checkOwners(OniFile file, Reporter reporter) {
        Map<Link, Slot> owners = new HashMap<>();
        for (Instance instance : file.getInstances()) {
            for (Slot slot : Slot.links(instance)) {
                if (!slot.field().linkTag().equals("ENVP") || slot.link() instanceof Link.Dangling) {
                    continue;
                }
                Slot first = owners.putIfAbsent(slot.link(), slot);
                if (first != null) {
                    reporter.report(SHARED, slot, "these particles have an owner already")
                            .withNote(
                                    "the other owner",
                                    reporter.placeOf(
                                            first.owner(), first.field().feature()))
                            .withFix("Give each owner a copy");
                } else if (slot.owner() instanceof LevelObject object) {
                    slot.link()
                            .target(ParticleArray.class)
                            .ifPresent(array -> checkPrefixedTags(object, array, reporter));
                }
            }
        }
    }

    private static void checkParticle(Particle particle, Reporter reporter) {
        String className = particle.getParticleClass();
        if (className.isEmpty()) {
            reporter.report(UNKNOWN_CLASS, particle, PARTICLE__PARTICLE_CLASS, "the particle has no class");
        } else if (className.startsWith(CLASS_PREFIX)) {
            reporter.report(
                            UNKNOWN_CLASS,
                            particle,
                            PARTICLE__PARTICLE_CLASS,
                            "a particle's class is named without " + CLASS_PREFIX)
                    .withFix("Change it to " + Wording.quote(className.substring(CLASS_PREFIX.length())));
        }
        checkTerminated(particle, PARTICLE__PARTICLE_CLASS, "class", reporter);
        checkTerminated(particle, PARTICLE__TAG, "tag", reporter);
        int waits = ParticleFlag.NOT_INITIALLY_CREATED_VALUE;
        if ((particle.getFlags() & waits) != 0 && particle.getTag().isEmpty()) {
            reporter.report(
                            NEVER_CREATED,
                            particle,
                            PARTICLE__FLAGS,
                            "the particle waits for a script to create it, but has no tag")
                    .withFix("Give it a tag, or remove the flag");
        }
        if ((particle.getFlags() & ~waits) != 0) {
            reporter.report(
                            RUNTIME_FLAGS,
                            particle,
                            PARTICLE__FLAGS,
                            "the particle has flags that only the running game may set")
                    .withFix("Keep NotInitiallyCreated at most");
        }
    }

    private static void checkTerminated(Particle particle, EStructuralFeature text, String noun, Reporter reporter) {
        int room = StructLayout.of(particle).field(text).valueSize();
        if (ByteText.length((String) particle.eGet(text)) == room) {
            String message = "the " + noun + " has " + room + " bytes, which leaves no room for the final zero";
            reporter.report(TAG_TOO_LONG, particle, text, message).withFix("Shorten it by 1 byte");
        }
    }

    private static void checkPrefixedTags(LevelObject owner, ParticleArray array, Reporter reporter) {
        for (Particle particle : array.getParticles()) {
            String tag = particle.getTag();
            String seen = owner.getName() + "_" + tag;
            int excess = ByteText.length(seen) - LONGEST_TAG;
            if (!tag.isEmpty() && !tag.startsWith(owner.getName()) && excess > 0) {
                String message = "scripts know this particle as " + Wording.quote(seen) + ", which the game cuts to "
                        + LONGEST_TAG + " bytes";
                reporter.report(TAG_TOO_LONG, particle, PARTICLE__TAG, message)
                        .withFix("Shorten the tag or the object's name by " + Wording.count(excess, "byte"));
            }
        }
    }
}
