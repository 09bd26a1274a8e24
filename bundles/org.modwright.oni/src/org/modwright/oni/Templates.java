package org.modwright.oni;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EPackage;
import org.modwright.oni.model.animation.AnimationPackage;
import org.modwright.oni.model.base.BasePackage;
import org.modwright.oni.model.data.DataPackage;
import org.modwright.oni.model.legacy.LegacyPackage;
import org.modwright.oni.model.level.LevelPackage;
import org.modwright.oni.model.mesh.MeshPackage;
import org.modwright.oni.model.sound.SoundPackage;
import org.modwright.oni.model.terms.TermsPackage;
import org.modwright.schema.export.Metamodel;
import org.modwright.schema.layout.StructLayout;

/** Oni's record types. A class with a tag in any of the packages listed here is one. */
public final class Templates {
    public static final int TAG_LENGTH = 4;

    /** The one template that the Mac and the demo lay out so differently that it has a class of its own. */
    public static final String MAC_SOUND = "SNDD_Mac";

    /** A package takes time to load, so each is loaded only when one of its templates is wanted. */
    private record Family(String names, Supplier<EPackage> loader) {}

    private static final List<Family> FAMILIES = List.of(
            new Family("M3GA M3GM PNTA VCRA TXCA IDXA OBAN", () -> MeshPackage.eINSTANCE),
            new Family("ONLV OBOA ONOA ENVP CRSA AISA", () -> LevelPackage.eINSTANCE),
            new Family("ONMA ONFA ONTA AITR ONSA OBDC", () -> LegacyPackage.eINSTANCE),
            new Family("BINA OSBD", () -> DataPackage.eINSTANCE),
            new Family("TRAM", () -> AnimationPackage.eINSTANCE),
            new Family("SNDD SNDD_Mac SUBT", () -> SoundPackage.eINSTANCE));

    private static final Set<String> ENGINE_TAGS = Set.copyOf(List.of("""
            3CLA ABNA AGDB AGQC AGQG AGQM AGQR AISA AITR AIWA AKAA AKBA AKBP AKDA AKEV AKOT AKVA BINA CBPI CBPM
            CONS CRSA DOOR DPge EDIA ENVP FILM FXLR GMAN HPge IDXA IGHH IGPA IGPG IGSA IGSt IPge Impt KeyI M3GA
            M3GM M3TA Mtrl NMSA OBAN OBDC OBLS OBOA OFGA ONCC ONCP ONCV ONFA ONGS ONIA ONLD ONLV ONMA ONOA ONSA
            ONSK ONTA ONVL ONWC OPge OSBD OTIT OTLF PLEA PNTA PSUI PSpL PSpc QTNA QUDA SNDD SUBT StNA TMFA TMRA
            TRAC TRAM TRAS TRBS TRCM TRFT TRGA TRGE TRIA TRIG TRMA TRSC TRTA TSFF TSFL TSFT TSGA TStr TURR TXAN
            TXCA TXMA TXMB TXMP TXPC TxtC UUEA UVDL VCRA WMCL WMDD WMMB WMM_ WPge""".split("\\s", -1)));

    private static final Map<String, StructLayout> FOUND = new ConcurrentHashMap<>();

    private Templates() {}

    /** Whether the game has such a template, whether or not the metamodel does. */
    public static boolean isTag(String tag) {
        return ENGINE_TAGS.contains(tag);
    }

    /** Whether it is a tag, or the name of a variant. */
    public static boolean isName(String name) {
        return isTag(tagIn(name));
    }

    /** The tag of the template with this name. */
    public static String tagIn(String name) {
        return name.equals(MAC_SOUND) ? name.substring(0, TAG_LENGTH) : name;
    }

    /** By its tag, or by the name of its variant. */
    public static Optional<StructLayout> find(String name) {
        return Optional.ofNullable(
                FOUND.computeIfAbsent(name, wanted -> search(wanted).orElse(null)));
    }

    private static Optional<StructLayout> search(String name) {
        for (Family family : FAMILIES) {
            if (isName(name) && family.names().contains(name)) {
                for (EClass type : templatesOf(family.loader().get())) {
                    if (StructLayout.nameOf(type).equals(name)) {
                        return Optional.of(StructLayout.of(type));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** The names that {@link #find} knows. No package is loaded for this. */
    public static List<String> supportedTags() {
        return FAMILIES.stream()
                .flatMap(family -> Stream.of(family.names().split(" ", -1)))
                .toList();
    }

    public static Metamodel metamodel() {
        List<EPackage> packages = new ArrayList<>(List.of(BasePackage.eINSTANCE, TermsPackage.eINSTANCE));
        FAMILIES.forEach(family -> packages.add(family.loader().get()));
        List<StructLayout> templates = packages.stream()
                .flatMap(family -> templatesOf(family).stream())
                .map(StructLayout::of)
                .toList();
        return new Metamodel("oni", "Oni's templates", "Oni", templates, packages);
    }

    private static List<EClass> templatesOf(EPackage family) {
        List<EClass> templates = new ArrayList<>();
        for (EClassifier classifier : family.getEClassifiers()) {
            if (classifier instanceof EClass type && !StructLayout.tagOf(type).isEmpty()) {
                templates.add(type);
            }
        }
        return templates;
    }
}
