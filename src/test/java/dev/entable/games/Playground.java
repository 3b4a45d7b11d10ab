package dev.entable.games;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.WorldOptions;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Worlds of one game in memory, closed after each test. */
public final class Playground implements AfterEachCallback {
    private final Entable store = Entable.inMemory();
    private final String game;

    public Playground(String game) {
        this.game = game;
    }

    /** A world without the game's starting entities. */
    public World empty() {
        return create(WorldOptions.DEFAULT.withPopulate(false));
    }

    public World populated(long seed) {
        return create(WorldOptions.DEFAULT.withSeed(seed));
    }

    private World create(WorldOptions options) {
        return store.create("w" + store.worldNames().size(), options.withGame(game));
    }

    @Override
    public void afterEach(ExtensionContext context) {
        store.close();
    }
}
