package org.modwright.project;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.modwright.schema.check.ModelDiff.Difference;

/**
 * The assets that differ between two files, whatever their forms.
 *
 * @param isByName false if each file has one asset, so that their names do not count
 */
public record Comparison(List<Pair> pairs, boolean isByName) {
    /** One side is empty, and there are no fields, if only the other file has the asset. */
    public record Pair(String name, Optional<Asset> first, Optional<Asset> second, List<Difference> fields) {}

    /** Several assets are paired by name. A single one is compared with its namesake alone, if it has one. */
    public static Comparison of(Input one, Input other) {
        return of(one.assets(), other.assets(), LevelFile.isOne(one.file()) && LevelFile.isOne(other.file()));
    }

    public static Comparison of(List<Asset> first, List<Asset> second, boolean areLevelFiles) {
        boolean isByName = first.size() != 1 || second.size() != 1 || areLevelFiles;
        List<Pair> pairs = new ArrayList<>();
        List<Pair> unpaired = new ArrayList<>();
        Map<String, Asset> firstByName = byName(first);
        Map<String, Asset> secondByName = byName(second);
        for (Asset asset : first) {
            Optional<Asset> other = Optional.ofNullable(isByName ? secondByName.get(asset.name()) : second.get(0));
            (other.isPresent() ? pairs : unpaired)
                    .add(new Pair(
                            asset.name(),
                            Optional.of(asset),
                            other,
                            other.map(asset::differencesFrom).orElse(List.of())));
        }
        second.stream()
                .filter(asset -> !firstByName.containsKey(asset.name()))
                .forEach(
                        asset -> unpaired.add(new Pair(asset.name(), Optional.empty(), Optional.of(asset), List.of())));
        boolean isWhole = pairs.isEmpty() || areLevelFiles || Math.min(first.size(), second.size()) > 1;
        pairs.removeIf(pair -> pair.fields().isEmpty());
        pairs.addAll(isWhole ? unpaired : List.of());
        return new Comparison(List.copyOf(pairs), isByName);
    }

    /** A line for each field, and for each asset that one side lacks. */
    public List<Difference> differences() {
        List<Difference> all = new ArrayList<>();
        for (Pair pair : pairs) {
            String prefix = isByName ? pair.name() + ": " : "";
            pair.fields()
                    .forEach(field -> all.add(new Difference(prefix + field.path(), field.first(), field.second())));
            if (pair.fields().isEmpty()) {
                all.add(new Difference(pair.name(), presence(pair.first()), presence(pair.second())));
            }
        }
        return all;
    }

    private static String presence(Optional<Asset> side) {
        return side.isPresent() ? "present" : "absent";
    }

    private static Map<String, Asset> byName(List<Asset> assets) {
        return assets.stream().collect(Collectors.toMap(Asset::name, asset -> asset, (earlier, later) -> earlier));
    }
}
