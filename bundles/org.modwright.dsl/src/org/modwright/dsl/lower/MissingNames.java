package org.modwright.dsl.lower;

import static org.modwright.dsl.ast.AstPackage.Literals.REF__TARGET;

import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.eclipse.xtext.EcoreUtil2;
import org.modwright.core.finding.Repair;
import org.modwright.core.text.Spelling;
import org.modwright.core.text.Wording;
import org.modwright.dsl.ModNames;
import org.modwright.dsl.ast.OniDecl;
import org.modwright.dsl.ast.Ref;
import org.modwright.dsl.ast.SourceFile;
import org.modwright.dsl.scoping.Meanings;
import org.modwright.dsl.syntax.Literals;
import org.modwright.oni.OniNames;
import org.modwright.oni.rules.FileRules;
import org.modwright.schema.layout.Link;

/** Explains a name without a tag that the mod does not define, and offers the nearest that would be right. */
final class MissingNames {
    static final Pattern FOREIGN_MODEL = Pattern.compile("(?i).*\\.(blend|fbx|3ds|max|stl|ply|usd[acz]?)");
    private static final int MOST_OFFERED = 3;

    private MissingNames() {}

    /** The name that a reference means. */
    static Link.Named resolve(Ref reference, ModNames names, Statements statements) {
        String written = Statements.nameAt(reference, REF__TARGET);
        Link.Named named = meantBy(reference, names);
        if (reference.getTarget().eIsProxy()
                && !named.name().equals(written)
                && !names.all().contains(named.name())
                && !names.gameHas(named.name())) {
            report(reference, named, names, statements);
        }
        return named;
    }

    static Link.Named meantBy(Ref reference, ModNames names) {
        OniDecl target = reference.getTarget();
        if (!target.eIsProxy()) {
            return OniNames.link(Meanings.tagOf(target), Meanings.fullName(target));
        }
        String wanted = Meanings.wantedTag(reference);
        String written = Statements.nameAt(reference, REF__TARGET);
        Link.Named named = OniNames.link(wanted, written);
        // As in the scope, which lacks the other files while a mod is being edited: DOORframe may be a mesh.
        return !wanted.isEmpty() && !named.tag().equals(wanted) && names.all().contains(wanted + written)
                ? OniNames.link(wanted, wanted + written)
                : named;
    }

    private static void report(Ref reference, Link.Named wanted, ModNames modNames, Statements statements) {
        SortedSet<String> known = new TreeSet<>(modNames.all());
        SourceFile file = EcoreUtil2.getContainerOfType(reference, SourceFile.class);
        EcoreUtil2.typeSelect(file.getDeclarations(), OniDecl.class)
                .forEach(local -> known.add(Meanings.fullName(local)));
        List<String> right = known.stream()
                .filter(name -> name.startsWith(wanted.tag()))
                .map(Meanings::shortName)
                .toList();
        String written = wanted.shortName();
        String quoted = Wording.quote(written);
        List<String> nearest = Spelling.nearest(written, right);
        List<String> offered = (nearest.isEmpty() ? right : nearest)
                .stream().limit(MOST_OFFERED).toList();
        String fromGame =
                "write " + Literals.name(OniNames.withoutExtension(wanted.name())) + " if the game supplies it";
        String fix = offered.isEmpty()
                ? "Declare it, or " + fromGame
                : (nearest.isEmpty() ? "Use one such as " : "Change it to ")
                        + Wording.either(offered.stream().map(Literals::name).toList()) + "; or " + fromGame;
        if (FOREIGN_MODEL.matcher(written).matches()) {
            fix = "Export it as .glb, .gltf, .dae or .obj, and name that file";
        }
        List<String> namesakes = known.stream()
                .filter(name -> Meanings.shortName(name).equals(written))
                .map(name -> name.substring(0, name.length() - written.length()))
                .toList();
        if (written.equals("none")) {
            statements
                    .report(FileRules.UNRESOLVED_LINK, reference, "'none' is taken for a name here")
                    .withFix("Leave the statement out");
        } else if (namesakes.isEmpty()) {
            statements
                    .report(
                            FileRules.UNRESOLVED_LINK,
                            reference,
                            "the mod has no " + wanted.tag() + " called " + quoted)
                    .withFix(fix)
                    .withRepair(new Repair.Respell(written, offered));
        } else {
            String message =
                    "this must link to " + wanted.tag() + ", but " + quoted + " names " + Wording.either(namesakes);
            statements
                    .report(FileRules.WRONG_TEMPLATE, reference, message)
                    .withFix(fix)
                    .withRepair(new Repair.Respell(written, offered));
        }
    }
}
