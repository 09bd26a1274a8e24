package org.modwright.oni.forms;

import static org.modwright.oni.model.surface.SurfacePackage.Literals.MATERIAL_TEXTURE;
import static org.modwright.oni.model.surface.SurfacePackage.Literals.MATERIAL_TEXTURES__NAME;
import static org.modwright.oni.model.surface.SurfacePackage.Literals.TEXTURE_MATERIALS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.emf.ecore.EClass;
import org.modwright.core.text.ByteText;
import org.modwright.oni.model.surface.MaterialTexture;
import org.modwright.oni.model.surface.MaterialTextures;
import org.modwright.oni.model.surface.SurfaceFactory;
import org.modwright.oni.model.surface.TextureMaterials;
import org.modwright.schema.binary.StructWriter;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.UnusedBytes;

/** TMBD: pairs of a material and a texture. */
final class MaterialForm extends DataForm<TextureMaterials> {
    private static final int VERSION = 1;
    private static final int COUNT_AT = 12;
    private static final int NAME_SIZE = 32;

    MaterialForm() {
        super("TextureMaterials", "BINADBMT", "DBMT", "TextureMaterials");
    }

    @Override
    public EClass type() {
        return TEXTURE_MATERIALS;
    }

    @Override
    TextureMaterials read(PartInput in) throws UnreadablePartException {
        TextureMaterials table = in.struct(type(), TextureMaterials.class);
        checkVersion(in.numberAt(DiskType.U32, HEADER_SIZE), VERSION, HEADER_SIZE);
        Set<String> seen = new HashSet<>();
        MaterialTextures run = null;
        int at = in.position();
        for (MaterialTexture texture :
                in.structs(in.numberAt(DiskType.U32, COUNT_AT), MATERIAL_TEXTURE, MaterialTexture.class)) {
            String material = takeMaterial(texture);
            if (run == null || !run.getName().equals(material)) {
                run = StructLayout.blank(SurfaceFactory.eINSTANCE.createMaterialTextures());
                run.setName(material);
                in.liesAt(run, MATERIAL_TEXTURES__NAME, at, NAME_SIZE);
                table.getMaterials().add(run);
                table.setKeepOrder(seen.add(material) ? table.getKeepOrder() : 1);
            }
            run.getTextures().add(texture);
            at += StructLayout.of(texture).size();
        }
        return table;
    }

    /** The layout takes the material's name for padding. */
    private static String takeMaterial(MaterialTexture texture) {
        UnusedBytes unused = StructLayout.of(texture).unusedBytes();
        byte[] image = unused.image(texture).clone();
        int length = 0;
        while (length < NAME_SIZE && image[length] != 0) {
            length++;
        }
        String name = ByteText.decode(image, 0, length);
        Arrays.fill(image, 0, length, (byte) 0);
        unused.keep(texture, image);
        return name;
    }

    @Override
    void write(TextureMaterials table, PartOutput out) {
        List<MaterialTextures> runs = new ArrayList<>(table.getMaterials());
        if (table.getKeepOrder() == 0) {
            Map<String, Integer> ranks = new HashMap<>();
            runs.removeIf(run -> run.getTextures().isEmpty());
            runs.forEach(run -> ranks.putIfAbsent(run.getName(), ranks.size()));
            runs.sort(Comparator.comparingInt(run -> ranks.getOrDefault(run.getName(), 0)));
        }
        out.add(table);
        int count = 0;
        for (MaterialTextures run : runs) {
            byte[] name = ByteText.encode(run.getName() + '\0');
            for (MaterialTexture texture : run.getTextures()) {
                byte[] pair = StructWriter.bytesOf(texture);
                System.arraycopy(name, 0, pair, 0, Math.min(name.length, NAME_SIZE));
                out.add(pair);
                count++;
            }
        }
        out.put(DiskType.U32, COUNT_AT, count);
    }
}
