package org.modwright.oni.xml;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.modwright.core.finding.Place;
import org.modwright.geometry.format.ModelPath;
import org.modwright.oni.OniNames;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.scene.OniImport;
import org.modwright.schema.check.Reporter;

/** Links that are the path of a model file. As in OniSplit, most make a file of their own, and some become part of their owner. */
final class ModelLinks {
    private static final Set<String> OWNERS_OF_MESHES = Set.of("ONWC", "CONS", "DOOR", "OFGA");

    private ModelLinks() {}

    /** A model is compiled by itself only if it would then be what the link wants. */
    static boolean isEmbedded(Instance owner, String wantedTag, String path) {
        return ModelPath.parse(path).isPresent()
                && ((wantedTag.equals("M3GM") && OWNERS_OF_MESHES.contains(OniNames.tagOf(owner)))
                        || wantedTag.equals("TRCM")
                        || !wantedTag.equals(OniImport.tagOfLinked(path)));
    }

    /** Nothing after a finding. */
    static Optional<Instance> embed(String tag, String path, Path source, Place place, Reporter reporter) {
        return ModelPath.load(path, source, place, reporter.findings())
                .flatMap(model -> OniImport.of(model, place, reporter.origins(), reporter.findings())
                        .asLinked(tag)
                        .make(tag));
    }
}
