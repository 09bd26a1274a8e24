package org.modwright.project.start;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;
import org.modwright.geometry.Vector;
import org.modwright.geometry.format.ModelFormat;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.MeshBuilder;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Scene;
import org.modwright.oni.scene.OniScenes;

/** The model and the image that a new level names: a walled yard, in checks of one metre. */
final class StarterWorld {
    private static final double HALF_WIDTH = 60;
    private static final double HEIGHT = 40;
    private static final double TEXTURE_WIDTH = 20;
    private static final int PIXELS = 32;

    private StarterWorld() {}

    /** By their paths. */
    static Map<String, byte[]> files(String name) {
        Vector corner = new Vector(-HALF_WIDTH, 0, -HALF_WIDTH);
        Vector side = Vector.X.times(2 * HALF_WIDTH);
        MeshBuilder floor = new MeshBuilder();
        floor.add(rectangle(corner, Vector.Z.times(2 * HALF_WIDTH), side), checked(name + "_floor", 0xFF8C9088));
        MeshBuilder walls = new MeshBuilder();
        Material plaster = checked(name + "_wall", 0xFFC0A888);
        for (int wall = 0; wall < 4; wall++) {
            walls.add(rectangle(corner, side, Vector.Y.times(HEIGHT)), plaster);
            corner = corner.plus(side);
            side = side.cross(Vector.Y);
        }
        Scene scene = new Scene(
                name,
                OniScenes.METRES_PER_UNIT,
                List.of(
                        Node.named("floor").withMesh(floor.build("floor")),
                        Node.named("walls").withMesh(walls.build("walls"))));
        Map<String, byte[]> files = new LinkedHashMap<>(
                ModelFormat.GLB.write(scene, "models/" + name, new Findings(), Place.startOf(Source.ofBinary(name))));
        files.put("images/" + name + "_metal.png", checks(0xFF6888A8));
        return files;
    }

    private static List<MeshBuilder.Corner> rectangle(Vector start, Vector across, Vector up) {
        float u = (float) (across.length() / TEXTURE_WIDTH);
        float v = (float) (up.length() / TEXTURE_WIDTH);
        return List.of(
                new MeshBuilder.Corner(start, Vector.ZERO, 0, v, Material.WHITE),
                new MeshBuilder.Corner(start.plus(across), Vector.ZERO, u, v, Material.WHITE),
                new MeshBuilder.Corner(start.plus(across).plus(up), Vector.ZERO, u, 0, Material.WHITE),
                new MeshBuilder.Corner(start.plus(up), Vector.ZERO, 0, 0, Material.WHITE));
    }

    private static Material checked(String texture, int colour) {
        return Material.textured(texture).withImage(new Material.Picture(texture + ".png", checks(colour)));
    }

    private static byte[] checks(int colour) {
        return ImageFormat.PNG.write(
                Image.of(PIXELS, PIXELS, (x, y) -> (x < PIXELS / 2) == (y < PIXELS / 2) ? colour : colour - 0x181818));
    }
}
