package org.modwright.level.plan;

import java.util.List;
import org.modwright.oni.Library;
import org.modwright.oni.model.base.OniFile;
import org.modwright.schema.check.Sourced;

/**
 * A level whose world is yet to be compiled. Nothing of it is changed.
 *
 * @param level an ONLV that lacks what follows from the world and the placed objects
 * @param collections of placed objects; only those that are baked are looked at
 * @param shared the level's own store of classes and textures, which is searched before the mod and the game. Textures
 *     from there are copied into the output
 */
public record LevelDraft(WorldPlan world, Sourced<OniFile> level, List<Sourced<OniFile>> collections, Library shared) {}
