package org.modwright.workbench.inspector;

import java.util.Optional;
import java.util.function.Consumer;
import org.modwright.schema.inspect.Node;
import org.modwright.schema.inspect.StructNode;
import org.modwright.schema.inspect.ValueNode;
import org.modwright.schema.layout.Link;
import org.modwright.workbench.Background;
import org.modwright.workbench.language.Opener;
import org.modwright.workbench.language.Server;

/** Follows a link of a binary: to an instance of the same file, or to wherever the mod defines the name. */
final class Follow {
    private Follow() {}

    static Optional<Link> linkOf(Node node) {
        return node instanceof ValueNode field
                        && field.value() instanceof Link link
                        && (link instanceof Link.Local || link instanceof Link.Named)
                ? Optional.of(link)
                : Optional.empty();
    }

    static void from(Node node, BinaryFile file, StructureTree tree, Consumer<String> remark) {
        Link link = linkOf(node).orElse(Link.NONE);
        if (link instanceof Link.Local local) {
            file.current().nodeOf(local.instance()).ifPresent(target -> {
                tree.select(target);
                tree.viewer().expandToLevel(target, 1);
            });
        } else if (link instanceof Link.Named named) {
            // A level file holds many named instances, each labelled with its name and its number.
            Optional<StructNode> inFile = file.current().roots().stream()
                    .filter(root -> root.label().startsWith(named.name() + " #"))
                    .findFirst();
            if (inFile.isPresent()) {
                tree.select(inFile.get());
                return;
            }
            Background.deliver(
                    Server.get().ask(server -> server.definitionOf(file.path(), named.name())),
                    tree.viewer().getControl(),
                    "Cannot follow the link",
                    place -> place.ifPresentOrElse(
                            Opener::open,
                            () -> remark.accept("Cannot find " + named.name()
                                    + " in this mod, or in the game as far as it is known")));
        }
    }
}
