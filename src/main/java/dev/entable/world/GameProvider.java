package dev.entable.world;

/**
 * Makes a game known to {@link java.util.ServiceLoader}, on the class path or in a {@code --plugin} jar. Name the
 * class in {@code META-INF/services/dev.entable.world.GameProvider}. A plug-in that is given as source code needs no such
 * file.
 */
public interface GameProvider {
    /** The game. */
    Game game();
}
