package org.modwright.geometry.render;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/** What can be shown or hidden together. */
public enum Layer {
    WORLD("World", true),
    OBJECTS("Objects", true),
    DOORS("Doors", true),
    PARTICLES("Particles", true),
    CORPSES("Corpses", true),
    CHARACTERS("Characters", true),
    FLAGS("Flags", true),
    PATROL_PATHS("Patrol paths", true),
    VOLUMES("Volumes and sounds", true),
    MOUNTS("Mounts", false),
    INVISIBLE("Invisible faces", false),
    ROOMS("Rooms", false),
    PATH_GRIDS("Path grids", false),
    UNREACHABLE_ROOMS("Unreachable rooms", false);

    private final String label;
    private final boolean isUsual;

    Layer(String label, boolean isUsual) {
        this.label = label;
        this.isUsual = isUsual;
    }

    /** Those shown until the user chooses. The others would cover them. */
    public static Set<Layer> usual() {
        Set<Layer> usual = EnumSet.allOf(Layer.class);
        usual.removeIf(layer -> !layer.isUsual);
        return usual;
    }

    public String label() {
        return label;
    }

    /** As the command line spells it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
