package dev.entable.catalog;

import dev.entable.model.DefineOption;
import dev.entable.model.Definitions;
import dev.entable.model.Limits;
import java.util.Set;

/**
 * Plans changes to a catalog, or refuses them with every problem at once. Problems carry JSON pointers into the
 * document {@code {components: {name: ...}, assemblages: {name: ...}}}.
 */
public final class CatalogEditor {
    /** Who asks for a change. */
    public enum Author {
        /** A user, who cannot reshape the game's components, and whose assemblages stop following the game. */
        USER,
        /**
         * The game, giving all its definitions. It comes to own these components and no others. Its assemblages
         * replace only those that follow it; one that it no longer gives stops following it.
         */
        GAME,
        /** An upgrade step, which may change anything and leaves ownership as it is. */
        UPGRADE
    }

    public CatalogEditor(Catalog catalog, Usage usage, Limits limits, Author author) {}

    /** Plans applying definitions. {@code DRY_RUN} is the caller's business. */
    public CatalogChange define(Definitions definitions, Set<DefineOption> options) {
        throw new UnsupportedOperationException();
    }

    public CatalogChange deleteComponent(String name, boolean force) {
        throw new UnsupportedOperationException();
    }

    public CatalogChange deleteAssemblage(String name, boolean force) {
        throw new UnsupportedOperationException();
    }
}
