package org.modwright.oni.rules;

import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Repair;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.finding.Severity;
import org.modwright.core.io.FileNames;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Numbers;
import org.modwright.core.text.Spelling;
import org.modwright.core.text.Wording;
import org.modwright.oni.OniFiles;
import org.modwright.oni.OniNames;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.level.Particle;
import org.modwright.oni.model.mesh.TexCoordArray;
import org.modwright.schema.check.Reporter;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;

/** What holds for every template: its links, names, texts and numbers. */
public final class FileRules {
    static final RuleBook BOOK = new RuleBook("Oni: files and links");

    public static final Rule DAMAGED = BOOK.fatal(
            "damaged-file",
            "A header, a descriptor or a count of a .oni or a .dat does not fit the file.",
            "Packed into a level, it would have the game read other data as this, or crash.",
            "Build or export the file again.");
    public static final Rule WRONG_CHECKSUM = BOOK.fatal(
            "wrong-template-checksum",
            "The header's checksum is not that of the Windows or the Mac game.",
            "The game ignores a level file whose templates are not its own.",
            "Export the file from the Windows or the Mac game.");
    public static final Rule DUPLICATE_ID = BOOK.fatal(
            "duplicate-id",
            "Two instances of an XML file have the same id.",
            "A link could mean either, so nothing is built.",
            "Give one of them another id.");
    public static final Rule LINK_WITHOUT_HASH = BOOK.error(
            "link-without-hash",
            "A link in XML is the id of an instance of the right template, without the #.",
            "The game looks for a file of that name, finds none, and leaves the link empty.",
            "Add the #. If a file was meant, write its name with the tag.");
    public static final Rule UNRESOLVED_LINK = BOOK.error(
            "unresolved-link",
            "A link leads to an id that the file lacks, or a name without a tag is not in the mod. A name with its tag may"
                    + " be the game's, and earns a warning if it is a slip away from one in the mod, if the mod has many other"
                    + " textures of the same body, or if the installed game lacks it. That is an error for a wall's texture, an object's mesh and a level's parts.",
            "The link is left empty without a word; whether that crashes depends on the field.",
            "Link to something that exists.");
    public static final Rule WRONG_TEMPLATE = BOOK.error(
            "link-to-wrong-template",
            "A link leads to an instance of another template than its field wants.",
            "Nothing checks it: the game reads the one as if it were the other, and usually crashes.",
            "Link to an instance of the right template.");
    static final Rule NAMES_FILE = BOOK.warning(
            "link-names-a-file",
            "A name in a link ends in the extension of a file, such as .tga or .oni.",
            "The extension counts as part of the name, so the game finds nothing and leaves the link empty.",
            "Drop the extension, and give the mod an asset of that name.");
    static final Rule UNLINKED = BOOK.warning(
            "unlinked-instance",
            "The first instance of the file does not lead to this one.",
            "It takes up room and is never used; OniSplit drops it when it extracts the file.",
            "Link to it, or remove it.");
    static final Rule NAME_TOO_LONG = BOOK.error(
            "instance-name-unfindable",
            "A name has more than 59 bytes after its tag, or holds a zero byte.",
            "The game cuts the name when it looks for it, and so never finds it.",
            "Shorten the name.");
    static final Rule MISCASED_TAG = BOOK.warning(
            "tag-in-wrong-case",
            "The name of a file starts with its tag in the wrong letter case, as subtintro.txt does.",
            "Those letters count as part of the name, so the game and links look for another name than it gets.",
            "Rename the file, with the tag as the game spells it.");
    static final Rule UNTERMINATED = BOOK.error(
            "text-unterminated",
            "A text fills its field, which leaves no room for the zero that ends it.",
            "The game reads on into the next field.",
            "Shorten it by one byte.");
    static final Rule NOT_FINITE = BOOK.error(
            "non-finite-number",
            "A number is NaN or infinite. In texture coordinates it is a warning.",
            "Whatever is computed from it is NaN too: things vanish, or collision and culling go wrong.",
            "Give it a real value. Exporters write NaN for the normal of a face without area.");

    private static final int MOST_TARGETS_OFFERED = 3;

    private FileRules() {}

    static void check(OniFile file, Reporter reporter) {
        Instance root = OniFiles.root(file);
        String shortName = file.getName().substring(OniNames.tagOf(root).length());
        if (!OniNames.isFindable(shortName)) {
            reporter.report(NAME_TOO_LONG, root, unfindable(shortName)).withFix(wayToShorten(file.getName()));
        }
        checkTagCase(root, shortName, reporter);
        for (Instance instance : file.getInstances()) {
            Slot.links(instance).forEach(slot -> checkLink(slot, file, reporter));
            Slot.eachField(instance, (owner, field) -> checkValues(owner, field, reporter));
        }
        List<Instance> unlinked = OniFiles.unlinkedHeads(file);
        Set<String> explained = unlinked.isEmpty() ? Set.of() : meantByBrokenLinks(file);
        for (Instance instance : unlinked) {
            if (!explained.contains(OniNames.tagOf(instance)) && !explained.contains(describe(instance))) {
                reporter.report(UNLINKED, instance, "nothing links to " + describe(instance))
                        .withFix("Link to it, or remove it");
            }
        }
    }

    private static void checkTagCase(Instance root, String shortName, Reporter reporter) {
        String tag = OniNames.tagOf(root);
        if (!OniNames.hasMiscasedTag(shortName, tag)) {
            return;
        }
        String fileName = reporter.origins().source().name().replaceFirst("(?s).*[/\\\\]", "");
        // A source declares its names, whatever its file is called.
        if (FileNames.unescape(fileName).startsWith(shortName + ".")
                && !fileName.toLowerCase(Locale.ROOT).endsWith(".modw")) {
            String message = Wording.quote(fileName.substring(0, tag.length())) + " in this file's name is not the tag "
                    + tag + ", so this is called " + Wording.quote(tag + shortName);
            reporter.report(MISCASED_TAG, root, message)
                    .withFix("Rename the file to " + Wording.quote(tag + fileName.substring(tag.length())));
        }
    }

    /** An instance that a broken link was probably meant for is not also called unlinked: by tag, or by tag and id. */
    private static Set<String> meantByBrokenLinks(OniFile file) {
        Set<String> meant = new HashSet<>();
        for (Instance instance : file.getInstances()) {
            for (Slot slot : Slot.links(instance)) {
                String wanted = slot.field().linkTag();
                if (slot.link() instanceof Link.Named named) {
                    meant.add(wanted + " #" + named.shortName());
                } else if (!(slot.link() instanceof Link.Local local
                        && OniNames.tagOf(local.instance()).equals(wanted))) {
                    meant.add(wanted);
                }
            }
        }
        return meant;
    }

    private static void checkLink(Slot slot, OniFile file, Reporter reporter) {
        String wanted = slot.field().linkTag();
        String subject = slot.field().name() + " must link to " + wanted + ", but ";
        if (slot.link() instanceof Link.Dangling dangling) {
            String id = "#" + dangling.id();
            String message = slot.field().name() + " links to " + Wording.quote(id) + ", but no instance has that id";
            offerTargets(reporter.report(UNRESOLVED_LINK, slot, message), id, wanted, file);
        } else if (slot.link() instanceof Link.Local local && !accepts(slot, OniNames.tagOf(local.instance()))) {
            Instance target = (Instance) local.instance();
            Finding finding = reporter.report(WRONG_TEMPLATE, slot, subject + "links to " + describe(target));
            offerTargets(finding, String.valueOf(target.getLabel()), wanted, file);
        } else if (slot.link() instanceof Link.Named named && !accepts(slot, named.tag())) {
            reporter.report(WRONG_TEMPLATE, slot, subject + Wording.quote(named.name()) + " names " + named.tag())
                    .withFix("Name " + wanted + " here, such as " + Wording.quote(wanted + named.shortName()));
        } else if (slot.link() instanceof Link.Named named && !OniNames.isFindable(named.shortName())) {
            reporter.report(NAME_TOO_LONG, slot, unfindable(named.shortName())).withFix(wayToShorten(named.name()));
        } else if (slot.link() instanceof Link.Named named
                && !OniNames.withoutExtension(named.name()).equals(named.name())) {
            reporter.report(
                            NAMES_FILE,
                            slot,
                            "a link names an instance, not a file such as " + Wording.quote(named.name()))
                    .withFix("Change it to " + OniNames.withoutExtension(named.name()));
        }
    }

    private static boolean accepts(Slot link, String tag) {
        return link.field().linksAnyTag() || link.field().linkTag().equals(tag);
    }

    private static void offerTargets(Finding finding, String written, String tag, OniFile file) {
        List<String> nearest = file.getInstances().stream()
                .filter(instance ->
                        instance.getLabel() != null && OniNames.tagOf(instance).equals(tag))
                .map(Instance::getLabel)
                .sorted(Comparator.comparingInt(label -> Spelling.distance(written, label)))
                .limit(MOST_TARGETS_OFFERED)
                .toList();
        finding.withFix(
                        nearest.isEmpty()
                                ? "Add " + tag + " to this file, or link to one by name"
                                : "Link to " + tag + " " + Wording.either(nearest))
                .withRepair(new Repair.Respell(written, nearest));
    }

    private static void checkValues(EObject owner, FieldLayout field, Reporter reporter) {
        // A particle's texts have a rule of their own.
        boolean isText = field.type() == DiskType.STR && !(owner instanceof Particle);
        boolean isFloat = field.kind() == DiskType.Kind.FLOATS
                && field.xml().type() != DiskType.I32
                && !(owner.eGet(field.feature()) instanceof float[] all && isFinite(all));
        int length = isText || isFloat ? field.length(owner) : 0;
        for (int i = 0; i < length; i++) {
            Object item = field.item(owner, i);
            if (item instanceof String text && ByteText.length(text) == field.valueSize() && !isBungiesFill(text)) {
                String message =
                        field.name() + " has " + field.valueSize() + " bytes, which leaves no room for the final zero";
                reporter.report(UNTERMINATED, owner, field.feature(), i, message)
                        .withFix("Shorten it by 1 byte");
            } else if (item instanceof float[] floats && !isFinite(floats)) {
                String message = field.name() + " holds " + Numbers.tuple(floats) + ", which is not finite";
                reporter.report(NOT_FINITE, owner, field.feature(), i, message)
                        .as(owner instanceof TexCoordArray ? Severity.WARNING : Severity.ERROR);
            }
        }
    }

    /** Bungie's tools left the bytes AD DE in fields that they never wrote, and that the game never reads. */
    private static boolean isBungiesFill(String text) {
        return HexFormat.of().formatHex(ByteText.encode(text)).matches("(de)?(adde)*+(ad)?");
    }

    private static boolean isFinite(float[] floats) {
        for (float value : floats) {
            if (!Float.isFinite(value)) {
                return false;
            }
        }
        return true;
    }

    private static String unfindable(String shortName) {
        return "the game cannot find the name " + Wording.quote(shortName) + ": it may have at most "
                + OniNames.LONGEST_SHORT_NAME + " bytes after the tag, none of them zero, and has "
                + ByteText.length(shortName);
    }

    private static String wayToShorten(String name) {
        return "Shorten it"
                + (name.startsWith("TXMP") ? ". The texture of a model is named after the file of its image" : "");
    }

    private static String describe(Instance instance) {
        return OniNames.tagOf(instance) + (instance.getLabel() == null ? "" : " " + instance.getLabel());
    }
}
