package org.modwright.project.ship;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.Trees;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;

/** Holds an existing package against what the installer looks for. */
final class PackageLayout {
    static final int FIRST_FREE_NUMBER = 10_000;

    private static final String PLATFORM = "(common|win_only|mac_only)/";
    private static final String LEVEL = "level\\d{1,3}_Final/";

    /** What a folder takes, below the platform's. */
    private record Section(String folder, String pattern, String example) {}

    private static final List<Section> SECTIONS = List.of(
            new Section("oni/", LEVEL + ".+\\.oni", "levelN_Final/NAME.oni"),
            new Section("patches/", LEVEL + ".+\\.(oni-)?patch", "levelN_Final/NAME.oni-patch"),
            new Section("bsl/", "[^/]+/[^/]+", "LEVEL/NAME.bsl"),
            new Section("plain/", ".+", "PATH"));

    private PackageLayout() {}

    static void check(Shipment shipment, List<Path> files, Findings findings) {
        ModInfo info = shipment.info;
        if (shipment.number.isEmpty()) {
            findings.report(
                    PackageRules.NUMBER,
                    info.place(),
                    "the name " + Wording.quote(shipment.source.folderName()) + " does not start with five digits");
        } else if (shipment.source.folderName().contains(" ") || shipment.source.isBare()) {
            findings.report(
                    PackageRules.LAYOUT, info.place(), "a package should be a folder, with no space in its name");
        }
        Stream.of(ModInfo.FORMAT, ModInfo.NAME)
                .filter(key -> info.get(key).isEmpty())
                .forEach(key -> findings.report(PackageRules.INFO, info.place(), key + " is not given"));
        shipment.newLevels().stream()
                .filter(level -> !info.numbers(ModInfo.UNLOCK).contains(level))
                .forEach(level -> findings.report(
                                PackageRules.INFO, info.place(), "level " + level + " is new, and nothing unlocks it")
                        .withFix("Add " + ModInfo.UNLOCK + " -> " + level));
        for (Path file : files) {
            properPlaceOf(Trees.pathIn(shipment.source.root(), file), info.isOldFormat())
                    .ifPresent(proper -> findings.report(
                                    PackageRules.LAYOUT,
                                    Place.startOf(Source.ofBinary(file.toString())),
                                    "the installer does not take this file")
                            .withFix("It takes " + proper));
        }
        shipment.resources.stream()
                .filter(resource -> Audience.of(resource.asset()) != Audience.COMMON
                        && Audience.of(resource.asset()) != resource.audience())
                .forEach(resource -> findings.report(
                        PackageRules.ONE_PLATFORM,
                        resource.asset().place(),
                        "this sound is in " + resource.audience() + ", but its encoding belongs in "
                                + Audience.of(resource.asset())));
    }

    /** Nothing if it is there, or is nothing that a modder would expect to be installed. */
    private static Optional<String> properPlaceOf(String path, boolean isOldFormat) {
        String lower = path.toLowerCase(Locale.ROOT);
        for (Section section : SECTIONS) {
            String proper = section.folder() + (isOldFormat ? "" : PLATFORM) + section.pattern();
            boolean isMeantForIt = lower.startsWith(section.folder())
                    ? !lower.matches(".*(\\.txt|thumbs\\.db|desktop\\.ini)")
                    : SECTIONS.stream().map(Section::folder).noneMatch(lower::startsWith)
                            && lower.endsWith(section.example().replaceFirst("^[^.]*", ""))
                            && section.example().contains(".");
            if (isMeantForIt && !path.matches("(?is)" + proper)) {
                return Optional.of(section.folder() + (isOldFormat ? "" : "common/") + section.example());
            }
        }
        return Optional.empty();
    }
}
