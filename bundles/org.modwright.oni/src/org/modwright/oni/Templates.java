package org.modwright.oni;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EPackage;
import org.modwright.oni.model.base.BasePackage;
import org.modwright.oni.model.legacy.LegacyPackage;
import org.modwright.oni.model.level.LevelPackage;
import org.modwright.oni.model.mesh.MeshPackage;
import org.modwright.schema.export.Metamodel;
import org.modwright.schema.layout.StructLayout;

/** Oni's record types. A class with a tag in any of the packages listed here is one. */
public final class Templates {
    public static final int TAG_LENGTH = 4;

    /** A package takes time to load, so each is loaded only when those before it lack the tag that is wanted. */
    private static final List<Supplier<EPackage>> PACKAGES =
            List.of(() -> MeshPackage.eINSTANCE, () -> LevelPackage.eINSTANCE, () -> LegacyPackage.eINSTANCE);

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

    public static Optional<StructLayout> find(String tag) {
        return Optional.ofNullable(
                FOUND.computeIfAbsent(tag, wanted -> search(wanted).orElse(null)));
    }

    private static Optional<StructLayout> search(String tag) {
        for (Supplier<EPackage> family : PACKAGES) {
            for (EClass type : templatesOf(family.get())) {
                if (StructLayout.tagOf(type).equals(tag)) {
                    return Optional.of(StructLayout.of(type));
                }
            }
        }
        return Optional.empty();
    }

    public static List<String> supportedTags() {
        return metamodel().roots().stream().map(StructLayout::tag).toList();
    }

    public static Metamodel metamodel() {
        List<EPackage> packages = new ArrayList<>(List.of(BasePackage.eINSTANCE));
        PACKAGES.forEach(family -> packages.add(family.get()));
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
