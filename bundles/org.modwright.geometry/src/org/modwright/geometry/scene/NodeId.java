package org.modwright.geometry.scene;

/** The source of a node that its file knows by an id as well as by its name, as COLLADA does. */
public record NodeId(String id) {
    /** The name of a node that has no other id. */
    public static String of(Node node) {
        return node.source() instanceof NodeId own ? own.id : node.name();
    }
}
