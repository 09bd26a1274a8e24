package org.modwright.oni.xml;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.io.FileNames;
import org.modwright.oni.OniNames;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Link;
import org.modwright.schema.xml.LinkSyntax;

/** A link is empty, {@code #id}, a name with or without its tag, or the path of another XML file or of a model. */
final class OniLinkSyntax implements LinkSyntax {
    private static final Pattern PATH =
            Pattern.compile("(?is)(?:.*[/\\\\])?(.+)\\.(xml|dae|obj|gltf|glb|tga|png|dds|jpe?g|bmp|tiff?)");

    /** A link that was not written as {@code #id}, and how it was written. */
    record Written(Link.Named link, String text, boolean isPath) {}

    private final Map<EObject, Integer> ids;
    private final Map<Link, String> paths;
    private final List<Written> written = new ArrayList<>();

    /** The ids are needed for writing only. */
    OniLinkSyntax(Map<EObject, Integer> ids) {
        this(ids, Map.of());
    }

    OniLinkSyntax(Map<EObject, Integer> ids, Map<Link, String> paths) {
        this.ids = ids;
        this.paths = paths;
    }

    List<Written> written() {
        return written;
    }

    @Override
    public String format(Link link) {
        String path = paths.get(link);
        if (path != null) {
            return path;
        }
        if (link instanceof Link.Local local) {
            return "#" + ids.get(local.instance());
        }
        if (link instanceof Link.Dangling dangling) {
            return "#missing-" + dangling.id().replaceFirst("^missing-", "");
        }
        return link instanceof Link.Named named ? named.name() : "";
    }

    /** Every {@code #id} dangles until the whole file has been read. */
    @Override
    public Link parse(FieldLayout field, String untrimmed) throws BadValueException {
        String text = untrimmed.strip();
        if (text.isEmpty()) {
            return Link.NONE;
        }
        if (text.startsWith("#")) {
            return new Link.Dangling(text.substring(1));
        }
        Matcher path = PATH.matcher(text);
        boolean isPath = text.indexOf('.') >= 0 && path.matches();

        Link.Named link = OniNames.link(field.linkTag(), isPath ? FileNames.unescape(path.group(1)) : text);
        written.add(new Written(link, text, isPath));
        return link;
    }
}
