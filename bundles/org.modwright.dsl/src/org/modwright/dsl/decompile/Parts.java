package org.modwright.dsl.decompile;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.modwright.dsl.syntax.Literals;
import org.modwright.oni.OniFiles;
import org.modwright.oni.OniNames;
import org.modwright.oni.Templates;
import org.modwright.oni.derive.Pooling;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.Vocabulary;

/** Decides which unnamed instances are written where they are used, and names those that need a declaration. */
final class Parts {
    private final Instance root;
    private final Map<Instance, Integer> uses = new HashMap<>();
    private final Map<Instance, String> names = new HashMap<>();
    private final Deque<Instance> undeclared = new ArrayDeque<>();
    private final UniqueNames madeUp = new UniqueNames();
    private final List<Instance> kept;
    private final boolean pooled;

    Parts(OniFile file) {
        root = OniFiles.root(file);
        kept = OniFiles.unlinkedHeads(file);
        for (Instance instance : file.getInstances()) {
            Slot.links(instance)
                    .forEach(slot -> slot.link().target(Instance.class).ifPresent(this::countUse));
        }
        pooled = uses.entrySet().stream().anyMatch(use -> use.getValue() > 1 && Pooling.isPoolable(use.getKey()))
                && Pooling.hasNoEqualArrays(file.getInstances());
        String shortName = file.getName().substring(Templates.TAG_LENGTH);
        names.put(root, shortName.startsWith(OniNames.tagOf(root)) ? file.getName() : shortName);
        undeclared.add(root);
        madeUp.reserve(shortName);
        OniFiles.needs(file).forEach(name -> madeUp.reserve(name.substring(Templates.TAG_LENGTH)));
        kept.forEach(instance -> declare(instance, "unlinked " + nounFor(instance)));
    }

    private void countUse(Instance instance) {
        uses.merge(instance, 1, Integer::sum);
    }

    boolean isRoot(Instance instance) {
        return root.equals(instance);
    }

    /** Whether the file shares arrays exactly as the word {@code pooled} would make it. */
    boolean arePooled() {
        return pooled;
    }

    List<Instance> kept() {
        return kept;
    }

    /** The next instance that has been referred to and not yet written. */
    Optional<Instance> nextUndeclared() {
        return Optional.ofNullable(undeclared.poll());
    }

    /** The link's target, if nothing is lost by writing its content in place of the link. */
    <T extends Instance> Optional<T> inline(Link link, Class<T> type) {
        return link.target(type)
                .filter(part -> !names.containsKey(part) || (pooled && Pooling.isPoolable(part)))
                .filter(part -> uses.getOrDefault(part, 0) == 1 || (pooled && Pooling.isPoolable(part)))
                .filter(part -> !StructLayout.of(part).unusedBytes().areUnusual(part));
    }

    String nameOf(Instance declared) {
        return Literals.name(declare(declared, nounFor(declared)));
    }

    String reference(Link link, String wantedTag) {
        return reference(link, wantedTag, "");
    }

    /** If the target needs a name, it is made from that of its owner. */
    String reference(Link link, String wantedTag, String owner) {
        if (link instanceof Link.Named named) {
            return Literals.name(named.name());
        }
        if (link instanceof Link.Dangling dangling) {
            return madeUp.like("missing " + dangling.id());
        }
        Instance target = link.target(Instance.class).orElseThrow();
        String name = declare(target, owner + " " + nounFor(target));
        String tag = OniNames.tagOf(target);
        return Literals.name(tag.equals(wantedTag) ? name : OniNames.withTag(tag, name));
    }

    private String declare(Instance instance, String hint) {
        return names.computeIfAbsent(instance, part -> {
            undeclared.add(part);
            return madeUp.like(hint);
        });
    }

    private static String nounFor(Instance instance) {
        return Vocabulary.wordFor(instance.eClass().getName());
    }
}
