package org.modwright.ide;

import java.util.List;
import java.util.Optional;
import org.modwright.core.finding.Finding;
import org.modwright.project.picture.Picture;
import org.modwright.project.picture.TexturePreview;

/**
 * What an asset looks like. The protocol has no request for this, so only the workbench shows it.
 *
 * @param name empty if there is nothing to see; for a model or image file that cannot be read, the reason
 * @param findings of the whole mod, since a level's picture has parts from many files
 * @param isUnreadable whether there is nothing to see because of a mistake in the file
 */
public record Preview(
        String name,
        Optional<Picture> picture,
        Optional<TexturePreview> texture,
        List<Finding> findings,
        boolean isUnreadable) {
    public static final Preview NONE = new Preview("", Optional.empty(), Optional.empty(), List.of(), false);
}
