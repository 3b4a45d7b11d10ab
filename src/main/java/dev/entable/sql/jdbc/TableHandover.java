package dev.entable.sql.jdbc;

import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/** The part of replacing tables that concerns a database's other users. The defaults are for having none. */
public interface TableHandover {
    /** For a database that only Entable can have open. */
    TableHandover NONE = new TableHandover() {};

    /** Whether the table of this name will be an old one that has been altered, and not the staged one. */
    default boolean keeps(String table) {
        return false;
    }

    /** One sentence for each object of a user's that the switch drops. */
    default List<String> losses() throws SQLException {
        return List.of();
    }

    /**
     * In the open transaction, locks the tables that go, and brings those that are kept up to date. A refusal has
     * rolled the transaction back.
     *
     * @param staged the staged table of each kept one, by the latter's new name
     * @return the {@link #losses}
     */
    default List<String> carryOut(Map<String, String> staged) throws SQLException {
        return List.of();
    }

    /** Refuses if another session holds a table that is to go. */
    default void lock() throws SQLException {}
}
