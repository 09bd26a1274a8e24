package org.modwright.project.patch;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Findings;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.project.OniAsset;
import org.w3c.dom.Element;

/** Lays the patches of several owners over one asset, as an install does, and notes where they meet. */
public final class PatchStack {
    private final Optional<Element> start;
    private final Optional<Element> root;
    private final Map<Element, String> setBy = new HashMap<>();
    private final Map<Element, String> originals = new HashMap<>();
    private final Map<Element, String> addedBy = new HashMap<>();
    private final Map<String, String> selectedBy = new HashMap<>();
    private final Set<String> owners = new LinkedHashSet<>();
    private final Set<String> scripted = new LinkedHashSet<>();
    private final Set<String> collisions = new LinkedHashSet<>();

    /** Without the asset, patches meet only where their selectors are written alike. */
    public PatchStack(Optional<OniAsset> base) {
        root = base.map(asset -> PatchTarget.of(asset).root());
        start = root.map(Elements::copyOf);
    }

    /** A package's whole file owns what it changes of the game's; or everything, if that is not known. */
    public static PatchStack over(OniAsset file, String owner, Optional<OniAsset> ofGame) {
        Optional<String> change = ofGame.flatMap(original -> PatchMaker.between(original, file, new Findings()));
        PatchStack stack = new PatchStack(change.isPresent() ? ofGame : Optional.of(file));
        if (change.isPresent()) {
            stack.add(new PatchReader(Source.ofText("", change.get()), new Findings()).read(), owner);
            stack.addedBy.clear();
        } else {
            stack.owners.add(owner);
            Elements.treeOf(stack.root.orElseThrow())
                    .filter(Elements::isLeaf)
                    .forEach(field -> stack.setBy.put(field, owner));
        }
        return stack;
    }

    public void add(Patch patch, String owner) {
        List<String> others =
                owners.stream().filter(other -> !other.equals(owner)).toList();
        owners.add(owner);
        if (patch.hasScript()) {
            scripted.add(owner);
        }
        if (root.isEmpty()) {
            patch.steps().forEach(step -> compareSelector(step, owner));
            return;
        }
        Optional<Patch.Step> stop = patch.applyTo(root.get(), "", new Witness(owner), new Findings());
        if (stop.isPresent()) {
            boolean worksAlone = patch.applyTo(
                            Elements.copyOf(start.orElseThrow()), "", Change.Watcher.NONE, new Findings())
                    .isEmpty();
            String cause = worksAlone && !others.isEmpty() ? " after " + String.join(" and ", others) : "";
            collisions.add(stop.get().selector() + ": the patch of " + owner + " fails at line "
                    + stop.get().place().line() + cause + ", which stops the install");
        }
    }

    /** A line for each field, which says who wins. */
    public List<String> collisions() {
        Stream<String> unknown = scripted.stream()
                .filter(owner -> owners.size() > 1)
                .map(owner -> "the JavaScript of " + owner + " may change any field; it was not run");
        return Stream.concat(collisions.stream(), unknown).toList();
    }

    private void compareSelector(Patch.Step step, String owner) {
        if (!(step.change() instanceof Change.Addition)) {
            String earlier = selectedBy.put(step.selector().toString(), owner);
            if (earlier != null && !earlier.equals(owner)) {
                collisions.add(step.selector() + ": changed by " + earlier + " and by " + owner + ", which wins");
            }
        }
    }

    /** Sees one owner's changes. */
    private final class Witness implements Change.Watcher {
        private final String owner;

        Witness(String owner) {
            this.owner = owner;
        }

        @Override
        public void setting(Element element, String text) {
            String old = Elements.textOf(element);
            String earlier = setBy.put(element, owner);
            if (earlier == null) {
                originals.put(element, old);
            }
            if (isOther(earlier) && undoes(element, old, text)) {
                collisions.add(Addresses.of(element) + ": " + Wording.quote(old) + " in " + earlier + ", "
                        + Wording.quote(text) + " in " + owner + ", which wins");
            }
        }

        @Override
        public void removing(Element element) {
            Elements.treeOf(element)
                    .map(setBy::get)
                    .filter(this::isOther)
                    .distinct()
                    .forEach(earlier -> collisions.add(
                            Addresses.of(element) + ": set by " + earlier + ", removed by " + owner + ", which wins"));
        }

        @Override
        public void adding(Element parent, Element child) {
            Elements.childrenOf(parent).stream()
                    .filter(sibling -> isOther(addedBy.get(sibling)) && sibling.isEqualNode(child))
                    .findFirst()
                    .ifPresent(twin -> collisions.add(Addresses.of(twin) + ": added by " + addedBy.get(twin)
                            + " and by " + owner + ", so it is there twice"));
            addedBy.put(child, owner);
            Elements.treeOf(child).forEach(field -> setBy.put(field, owner));
        }

        /** Of flags, only one counts that an earlier patch has set or cleared. */
        private boolean undoes(Element element, String old, String text) {
            String original = originals.getOrDefault(element, "");
            if (!PatchWriter.isFlags(element)) {
                return !old.equals(text) && !text.startsWith(old + " ");
            }
            List<String> first = ValueChange.valuesIn(original);
            List<String> before = ValueChange.valuesIn(old);
            List<String> after = ValueChange.valuesIn(text);
            return Stream.concat(first.stream(), before.stream())
                    .anyMatch(flag -> first.contains(flag) != before.contains(flag)
                            && before.contains(flag) != after.contains(flag));
        }

        private boolean isOther(@Nullable String earlier) {
            return earlier != null && !earlier.equals(owner);
        }
    }
}
