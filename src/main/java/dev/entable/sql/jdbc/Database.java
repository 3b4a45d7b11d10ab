package dev.entable.sql.jdbc;

import java.net.URI;
import java.sql.SQLException;
import java.util.Optional;
import java.util.function.LongSupplier;

/** What differs between H2 and PostgreSQL, above one connection. Thread-safe. */
public interface Database {
    /** A new session that owns no world. Reopens the database if it has closed itself. */
    Session connect() throws SQLException;

    /** Whether another process owns the world now. None can, unless the database is {@link #shared}. */
    default boolean ownedElsewhere(Session session, String world) throws SQLException {
        return false;
    }

    /**
     * Makes a session the world's one writer until it closes; false if another process is. The caller has closed its
     * own former writer of this world.
     */
    boolean claim(Session session, String world) throws SQLException;

    /** The address that the world's owner advertises. */
    default Optional<URI> owner(Session session, String world) throws SQLException {
        return Optional.empty();
    }

    /** Where the journal of a claimed world is. {@code writer} gives the number that the owner put in its mark. */
    SegmentStore segments(WorldSchema schema, String world, LongSupplier writer);

    /** Refuses if this database must not have a journal. */
    default void checkJournal() {}

    /** Whether other processes can use the database at the same time. */
    boolean shared();

    /** Does work so that interrupting the caller harms nothing. Its SQL failures become {@code EntableException}s. */
    <T> T call(Work<T> work);

    /** As {@link #call}, for work without a result. */
    default void run(Work.Step step) {
        call(Work.of(step));
    }

    void close();
}
