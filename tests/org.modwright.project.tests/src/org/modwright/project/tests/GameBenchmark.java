package org.modwright.project.tests;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.modwright.project.game.Game;

/** Times one opening of a game. It is no test: releng/benchmark-game runs it, in a new process each time. */
final class GameBenchmark {
    private GameBenchmark() {}

    public static void main(String[] args) throws IOException {
        long start = System.nanoTime();
        Game game = Game.open(List.of(Path.of(args[0])), Path.of(args[1]));
        long opened = System.nanoTime();
        if (game.usersOf("TXMPthing_7_7").size() != 1) {
            throw new IllegalStateException("a wrong answer: " + game.usersOf("TXMPthing_7_7"));
        }
        long linked = System.nanoTime();
        System.gc();
        long heap = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
        System.out.printf(
                Locale.ROOT,
                "%,d | %.2f s | %.2f s more | %d MB |%n",
                game.names().size(),
                (opened - start) / 1e9,
                (linked - opened) / 1e9,
                heap >> 20);
    }
}
