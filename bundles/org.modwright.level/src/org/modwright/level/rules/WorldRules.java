package org.modwright.level.rules;

import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;

/** The rules on an AKEV, which the compiler also cites when it refuses its input. */
public final class WorldRules {
    static final String COMPILE_AGAIN = "Compile the level again from its sources";

    static final RuleBook PARTS = new RuleBook("Oni: the parts of an environment (AKEV)");

    static final Rule MISSING_PART = PARTS.error(
            "akev-missing-part",
            "A link of the environment or of its octree is empty, other than Debug, or the octree has no node or no leaf.",
            "The game crashes while it loads the level.",
            "Link the part, even an empty one.");
    static final Rule LENGTHS_DIFFER = PARTS.error(
            "akev-lengths-differ",
            "Lists that run parallel differ in length: AGQG, AGQR, AGQC and a filled AGDB, or the two of the script groups.",
            "The game reads beyond the shorter one.",
            COMPILE_AGAIN + ".");
    static final Rule BAD_INDEX = PARTS.error(
            "akev-index-out-of-range",
            "An index of a point, UV, plane, quad, room, side, adjacency, node or leaf is beyond its list, or a run ends before it starts.",
            "The game reads or writes outside the list.",
            COMPILE_AGAIN + ".");
    static final Rule TREE_LOOP = PARTS.error(
            "akev-tree-loop",
            "A node of the octree, of a face tree, of the transparency tree or of a room's tree leads back to itself.",
            "The game hangs, or overflows its stack.",
            COMPILE_AGAIN + ".");

    static final RuleBook QUADS = new RuleBook("Oni: quads (AGQG, AGQR, AGQC, ABNA)");

    public static final Rule OUTSIDE_WORLD = QUADS.error(
            "akev-outside-world",
            "A corner of a quad is more than 4,096 units from the origin along an axis.",
            "The octree ends there, so nothing beyond is seen or felt.",
            "Move the level nearer to the origin, or make it smaller.");
    public static final Rule BAD_TEXTURE = QUADS.error(
            "akev-bad-texture-index",
            "A quad's texture index is beyond the TXMA or above 4,095, or its entry is empty. 65535, for none, is allowed on a quad that is never drawn.",
            "The game crashes, or overruns the table by which it sorts what it draws.",
            "Give the quad a texture of the list, and use at most 4,096.");
    static final Rule MISSHAPEN = QUADS.warning(
            "akev-misshapen-quad",
            "A quad has no area, is hollow-sided, lies off its plane or outside its box, or its plane faces backwards or is not of unit length.",
            "Characters and shots go through parts of it, or hit what is not there.",
            "Cut it into triangles, or remove it.");
    static final Rule WRONG_FLAGS = QUADS.warning(
            "akev-quad-flags-against-shape",
            "Triangle, Horizontal, Vertical or the projection bits do not fit the shape of a quad.",
            "A floor is taken for a wall, or collision misses the quad.",
            COMPILE_AGAIN + ".");
    static final Rule UNSORTED = QUADS.warning(
            "akev-transparent-quad-unsorted",
            "A visible, transparent quad is not in the transparency tree.",
            "It is never drawn.",
            COMPILE_AGAIN + ".");
    static final Rule WRONG_ALPHA = QUADS.warning(
            "akev-alpha-mismatch",
            "A Transparent quad's texture has no alpha, or a texture with alpha is on a quad that is neither Transparent nor TwoSided.",
            "The quad looks solid, or hides what is behind it. A debug build of the game stops.",
            "Change the texture's format, or the quad's flags.");

    static final RuleBook OCTREE = new RuleBook("Oni: the octree (AKOT)");

    public static final Rule OVERFLOW = OCTREE.error(
            "akev-octree-leaf-overflow",
            "A leaf would hold more than 4,095 quads or 255 rooms, or its list starts beyond entry 1,048,575 for quads or 65,535 for rooms.",
            "The packed fields wrap, so the game finds the wrong quads or rooms.",
            "Use fewer polygons or rooms there.");
    static final Rule MALFORMED = OCTREE.error(
            "akev-octree-malformed",
            "A leaf is reached twice or never, is smaller than 16 units, states another place than it has, or names a wrong neighbour.",
            "Rays go astray between leaves, so things flicker, or the game hangs.",
            COMPILE_AGAIN + ".");
    static final Rule QUAD_UNLISTED = OCTREE.error(
            "akev-quad-not-in-octree",
            "A leaf does not list a quad that reaches into it. OniSplit does this to very large levels.",
            "The quad is neither drawn nor solid there.",
            COMPILE_AGAIN + ".");
    static final Rule ROOM_UNLISTED = OCTREE.warning(
            "akev-room-not-in-octree",
            "A leaf does not list a room that reaches into it.",
            "A character who stands there is in no room, and the AI finds no way to or from it.",
            COMPILE_AGAIN + ".");

    static final RuleBook ROOMS = new RuleBook("Oni: rooms and portals (AKVA, AKAA)");

    static final Rule GRID_TOO_LARGE = ROOMS.error(
            "bnv-grid-too-large",
            "A room's grid has more than 200 tiles along a side.",
            "The ends of paths are clamped, and above 40,000 tiles the search overruns its table.",
            "Split the room, as Modwright's compiler does.");
    static final Rule GRID_LENGTH = ROOMS.error(
            "bnv-grid-length-mismatch",
            "A room's packed grid does not expand to its width times its depth.",
            "It is unpacked unchecked, which overruns the buffer or leaves stale tiles.",
            COMPILE_AGAIN + ".");
    static final Rule BAD_TILE = ROOMS.error(
            "bnv-grid-bad-tile",
            "A tile has a value above 9.",
            "The search reads its cost from beyond a table.",
            COMPILE_AGAIN + ".");
    static final Rule DEAD_NEIGHBOUR = ROOMS.error(
            "bnv-neighbour-without-paths",
            "A room that takes part in pathfinding (flag 4) has a neighbour that does not.",
            "The game follows a node that it never made.",
            "Set flag 4 on the neighbour, or remove the adjacency.");
    static final Rule BAD_PORTAL = ROOMS.warning(
            "bnv-bad-portal",
            "An adjacency has no twin that leads back, or its quad has no portal flag, no base edge, or more than two rooms.",
            "The AI does not take the passage, or only one way.",
            COMPILE_AGAIN + ".");
    static final Rule WRONG_BOUNDS = ROOMS.warning(
            "bnv-bounds-miss-room",
            "A room reaches beyond its box, or its grid does not cover that box.",
            "The AI finds no way in that part of the room.",
            COMPILE_AGAIN + ".");
    public static final Rule TOO_MANY_ROOMS = ROOMS.error(
            "bnv-too-many",
            "The rooms need more than 65,535 planes, or there is too much floor to derive them from.",
            "The level cannot be stored.",
            "Draw fewer, larger rooms.");
    public static final Rule NO_ROOMS = ROOMS.warning(
            "bnv-none",
            "A level is compiled without rooms, and has no floor to derive them from.",
            "The AI cannot move, and characters cannot be created.",
            "Add a floor that faces up, or a model of rooms.");
    public static final Rule UNUSED_PORTAL = ROOMS.warning(
            "bnv-unused-portal",
            "A portal of the model of rooms is not upright, is less than 1 unit high, or does not stand between two floors.",
            "It is left out, so the AI does not pass there.",
            "Stand it on the edge that two floors share.");

    private WorldRules() {}
}
