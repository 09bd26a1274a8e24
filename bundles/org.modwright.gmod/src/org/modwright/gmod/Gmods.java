package org.modwright.gmod;

import java.util.List;
import org.modwright.gmod.model.GmodPackage;
import org.modwright.schema.export.Metamodel;
import org.modwright.schema.layout.StructLayout;

/** The metamodel as a whole, and the way in which the game turns names into ids. */
public final class Gmods {
    public static final String XML_ROOT = "Gmod";

    /** The floats of one vertex in a frame: its position, then its normal. */
    public static final int VERTEX_WIDTH = 6;

    private Gmods() {}

    public static Metamodel metamodel() {
        return new Metamodel(
                "gmod",
                "Golgotha's models",
                XML_ROOT,
                List.of(StructLayout.of(GmodPackage.Literals.MODEL)),
                List.of(GmodPackage.eINSTANCE));
    }

    /** Four running sums of a byte each, every one adding up the one before it. */
    public static int checksum(byte[] name) {
        byte[] sums = new byte[Integer.BYTES];
        for (byte next : name) {
            byte carried = next;
            for (int i = 0; i < sums.length; i++) {
                sums[i] += carried;
                carried = sums[i];
            }
        }
        return (sums[0] & 0xFF) | (sums[1] & 0xFF) << 8 | (sums[2] & 0xFF) << 16 | sums[3] << 24;
    }

    /** What the game keeps of a texture's path: the name without folders or extension. */
    public static String stemOf(String path) {
        String name = path.substring(lastSlash(path) + 1);
        int dot = name.lastIndexOf('.');
        return dot < 0 ? name : name.substring(0, dot);
    }

    public static int lastSlash(String path) {
        return Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\'));
    }
}
