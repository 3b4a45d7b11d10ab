package dev.entable.runtime.game;

import dev.entable.model.Assemblage;
import dev.entable.world.Game;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Remembers the assemblages that a world's game gives, so that its files are not parsed for every change. */
public final class GameAssemblages {
    private final GameRegistry games;
    private @Nullable Game known;
    private Map<String, Assemblage> byName = Map.of();

    public GameAssemblages(GameRegistry games) {
        this.games = games;
    }

    /** By name; none if the world has no game, or that is not installed. */
    public synchronized Map<String, Assemblage> of(@Nullable Game game) {
        if (game != known) {
            byName = game == null ? Map.of() : games.upgrader(game).assemblages();
            known = game;
        }
        return byName;
    }

    /** Lets go of a game that has been replaced. */
    public synchronized void forget() {
        known = null;
        byName = Map.of();
    }
}
