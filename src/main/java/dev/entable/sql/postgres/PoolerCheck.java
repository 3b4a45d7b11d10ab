package dev.entable.sql.postgres;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.postgresql.PGConnection;
import org.postgresql.PGStatement;

/** Refuses a pooler in transaction or statement mode, where a world's lock would pass from client to client. */
final class PoolerCheck {
    private static final int ROUNDS = 3;

    private PoolerCheck() {}

    /** The connection must be new, and still commit each statement. */
    static void requireOwnSession(Connection connection, PostgresLocation location) throws SQLException {
        int own = process(connection);
        // A pooler greets its clients with a process id of its own making.
        if (own == connection.unwrap(PGConnection.class).getBackendPID()) {
            return;
        }
        // A pool that lends the session last used gives ours to the other client; one that takes turns gives us
        // another.
        try (Connection other = location.connect()) {
            for (int round = 0; round < ROUNDS; round++) {
                if (process(connection) != own || process(other) == own || process(connection) != own) {
                    throw new EntableException(
                            ErrorCode.INVALID_REQUEST,
                            "The database " + location + " is behind a pooler that shares sessions between clients, so"
                                    + " two servers could write one world. Connect directly, or through a pool in"
                                    + " session mode (in PgBouncer, pool_mode = session).");
                }
            }
        }
    }

    private static int process(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            // A named statement would clash with that of the other client.
            statement.unwrap(PGStatement.class).setPrepareThreshold(0);
            try (ResultSet row = statement.executeQuery("SELECT pg_backend_pid()")) {
                row.next();
                return row.getInt(1);
            }
        }
    }
}
