package org.modwright.project;

import java.util.OptionalInt;
import java.util.Set;
import org.modwright.dsl.ModNames;
import org.modwright.oni.Library;
import org.modwright.project.game.Game;

/**
 * A mod's names, and behind them the game's.
 *
 * @param level that the file being compiled is for, if that is known
 */
record NamesWithGame(ModNames mod, Game game, OptionalInt level) implements ModNames {
    @Override
    public Set<String> all() {
        return mod.all();
    }

    @Override
    public boolean gameHas(String name) {
        return game.names().contains(name);
    }

    @Override
    public Library library() {
        return name -> mod.library().find(name).or(() -> game.library(level).find(name));
    }
}
