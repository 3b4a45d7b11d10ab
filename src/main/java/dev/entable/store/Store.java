package dev.entable.store;

import dev.entable.catalog.Catalog;
import java.net.URI;
import java.util.List;
import java.util.Optional;

/**
 * A database of worlds. Thread-safe, and unharmed by callers that are interrupted. A failure of the database is an
 * {@code EntableException} with the code {@code UNAVAILABLE}, after which a new {@link #claim} reconnects.
 */
public interface Store extends AutoCloseable {
    /**
     * A world as its tables describe it.
     *
     * @param header its row
     * @param entityCount its entities
     */
    record Summary(Header header, long entityCount) {}

    /** The names of the whole worlds, sorted. */
    List<String> names();

    /** Whether this is one of the {@link #names}, without listing the others. */
    boolean has(String name);

    /** Takes sole ownership of a name, whether or not its world exists; empty if another process owns it. */
    default Optional<WorldStore> claim(String name) {
        return claim(name, false);
    }

    /** As {@link #claim(String)}, which refuses a closed world with {@code WORLD_CLOSED}. */
    Optional<WorldStore> claim(String name, boolean evenIfClosed);

    /** Whether a world's tables say that it is {@linkplain WorldStore#setClosed closed}. */
    default boolean isClosed(String name) {
        return false;
    }

    /** Reads a world's row without owning it. */
    Optional<Summary> summary(String name);

    /** The address that the world's owner advertises, if that is another process. */
    Optional<URI> owner(String name);

    /** One sentence for each view, index or other object of a user's that a change of definitions would drop. */
    default List<String> lossesOfChange(String name, Catalog before, Catalog after) {
        return List.of();
    }

    /** As {@link #lossesOfChange}, for replacing the world by one with these definitions. */
    default List<String> lossesOfLoad(String name, Catalog loaded) {
        return List.of();
    }

    /** Refuses if this database must not have a journal. */
    default void checkJournal() {}

    /** Whether other processes can use this database at the same time. */
    boolean shared();

    /** Whether the database answers now. */
    boolean healthy();

    @Override
    void close();
}
