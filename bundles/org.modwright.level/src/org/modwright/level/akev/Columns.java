package org.modwright.level.akev;

import org.modwright.oni.model.environment.EnvironmentPackage.Literals;

/** Where the fields of each {@link Table} lie. */
public final class Columns {
    public static final int POINTS = Table.column(Literals.QUAD__POINTS);
    public static final int UVS = Table.column(Literals.QUAD__TEXTURE_COORDINATES);
    public static final int COLOURS = Table.column(Literals.QUAD__COLORS);
    public static final int FLAGS = Table.column(Literals.QUAD__FLAGS);
    public static final int OBJECT_TAG = Table.column(Literals.QUAD__OBJECT_ID);
    public static final int PLANE = Table.column(Literals.QUAD_COLLISION__PLANE);
    public static final int BOX = Table.column(Literals.QUAD_COLLISION__BOUNDING_BOX);
    public static final int SORTED_QUAD = Table.column(Literals.TRANSPARENCY_NODE__QUAD);
    public static final int SORTED_PLANE = Table.column(Literals.TRANSPARENCY_NODE__PLANE);
    public static final int BELOW = Table.column(Literals.TRANSPARENCY_NODE__BELOW);
    public static final int ABOVE = Table.column(Literals.TRANSPARENCY_NODE__ABOVE);
    public static final int QUAD_RUN = Table.column(Literals.OCTREE_LEAF__QUAD_RUN);
    public static final int NEIGHBOURS = Table.column(Literals.OCTREE_LEAF__NEIGHBOURS);
    public static final int CUBE = Table.column(Literals.OCTREE_LEAF__POSITION_AND_SIZE);
    public static final int ROOM_RUN = Table.column(Literals.OCTREE_LEAF__ROOM_RUN);
    public static final int FIRST_NEIGHBOUR = Table.column(Literals.ROOM_SIDE__FIRST_NEIGHBOUR);
    public static final int END_NEIGHBOUR = Table.column(Literals.ROOM_SIDE__END_NEIGHBOUR);
    public static final int ROOM_PLANE = Table.column(Literals.ROOM_TREE_NODE__PLANE);
    public static final int BACK = Table.column(Literals.ROOM_TREE_NODE__BACK);
    public static final int FRONT = Table.column(Literals.ROOM_TREE_NODE__FRONT);
    public static final int NEIGHBOUR_ROOM = Table.column(Literals.ROOM_NEIGHBOUR__ROOM);
    public static final int PORTAL = Table.column(Literals.ROOM_NEIGHBOUR__QUAD);

    private Columns() {}
}
