package org.modwright.oni;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EPackage;
import org.modwright.oni.model.animation.AnimationPackage;
import org.modwright.oni.model.base.BasePackage;
import org.modwright.oni.model.body.BodyPackage;
import org.modwright.oni.model.character.CharacterPackage;
import org.modwright.oni.model.data.DataPackage;
import org.modwright.oni.model.engine.EnginePackage;
import org.modwright.oni.model.environment.EnvironmentPackage;
import org.modwright.oni.model.fixture.FixturePackage;
import org.modwright.oni.model.game.GamePackage;
import org.modwright.oni.model.legacy.LegacyPackage;
import org.modwright.oni.model.level.LevelPackage;
import org.modwright.oni.model.mesh.MeshPackage;
import org.modwright.oni.model.page.PagePackage;
import org.modwright.oni.model.sound.SoundPackage;
import org.modwright.oni.model.terms.TermsPackage;
import org.modwright.oni.model.texture.TexturePackage;
import org.modwright.oni.model.weapon.WeaponPackage;
import org.modwright.oni.model.window.WindowPackage;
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
            new Family("SNDD SNDD_Mac SUBT", () -> SoundPackage.eINSTANCE),
            new Family(
                    "AKEV PLEA AGQG AGQR AGQC AGDB ABNA AKOT OTIT OTLF QTNA AKVA AKBA AKBP AKAA AKDA",
                    () -> EnvironmentPackage.eINSTANCE),
            new Family("TXMP TXAN TXMA TXMB", () -> TexturePackage.eINSTANCE),
            new Family("TRBS TRCM TRGA TRTA TRIA TRMA TRAC TRSC TRAS CBPI CBPM", () -> BodyPackage.eINSTANCE),
            new Family("ONCC ONCP ONIA ONCV ONVL", () -> CharacterPackage.eINSTANCE),
            new Family("ONWC TURR", () -> WeaponPackage.eINSTANCE),
            new Family("DOOR CONS TRIG TRGE OFGA OBLS", () -> FixturePackage.eINSTANCE),
            new Family("ONLD ONSK ONGS Impt Mtrl FILM StNA TStr", () -> GamePackage.eINSTANCE),
            new Family("DPge HPge IPge OPge WPge TxtC IGPA IGPG IGSA IGSt IGHH KeyI", () -> PagePackage.eINSTANCE),
            new Family("PSpc PSpL PSUI WMCL WMDD WMMB WMM_ TSFF TSFL TSFT TSGA", () -> WindowPackage.eINSTANCE),
            new Family(
                    "_3CLA AGQM AIWA EDIA FXLR GMAN M3TA NMSA QUDA TMFA TMRA TRFT TXPC UUEA UVDL",
                    () -> EnginePackage.eINSTANCE));

    private static final Map<String, Family> HOMES = new LinkedHashMap<>();

    static {
        for (Family family : FAMILIES) {
            for (String name : family.names().split(" ", -1)) {
                HOMES.put(name, family);
            }
        }
    }

    private static final Map<String, StructLayout> FOUND = new ConcurrentHashMap<>();

    private Templates() {}

    /** Whether the game has such a template. No package is loaded for this. */
    public static boolean isTag(String tag) {
        return tag.length() == TAG_LENGTH && HOMES.containsKey(nameFor(tag));
    }

    /** Whether the text forms call a template so. */
    public static boolean isName(String name) {
        return HOMES.containsKey(name);
    }

    /** The tag of the template with this name. */
    public static String tagIn(String name) {
        return switch (name) {
            case MAC_SOUND -> "SNDD";
            case "_3CLA" -> "3CLA";
            default -> name;
        };
    }

    /** Neither text form allows a name to start with a digit. */
    private static String nameFor(String tag) {
        return tag.equals("3CLA") ? "_3CLA" : tag;
    }

    /** By its tag, or by its name in the text forms. */
    public static Optional<StructLayout> find(String name) {
        StructLayout known = FOUND.get(name);
        if (known != null) {
            return Optional.of(known);
        }
        Optional<StructLayout> found = search(nameFor(name));
        found.ifPresent(layout -> FOUND.put(name, layout));
        return found;
    }

    private static Optional<StructLayout> search(String name) {
        Family family = HOMES.get(name);
        for (EClass type :
                family == null ? List.<EClass>of() : templatesOf(family.loader().get())) {
            if (StructLayout.nameOf(type).equals(name)) {
                return Optional.of(StructLayout.of(type));
            }
        }
        return Optional.empty();
    }

    /** The names that {@link #find} knows. No package is loaded for this. */
    public static List<String> supportedTags() {
        return List.copyOf(HOMES.keySet());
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
