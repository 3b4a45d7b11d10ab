package dev.entable.sql.jdbc;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import java.net.UnknownHostException;
import java.sql.SQLException;
import java.util.Objects;

/** The messages of failures that both databases share. */
public final class DatabaseFailures {
    private DatabaseFailures() {}

    public static EntableException closed() {
        return new EntableException(ErrorCode.UNAVAILABLE, "The store has been closed. Open it again.");
    }

    public static EntableException unavailable(String database, SQLException failure, String fix) {
        return new EntableException(
                ErrorCode.UNAVAILABLE, database + " failed: " + reason(failure) + ". " + fix, failure);
    }

    public static EntableException invalidTables(String detail) {
        return new EntableException(ErrorCode.INVALID_TABLES, detail);
    }

    /** The cause that names the trouble, such as "No space left on device". */
    public static Throwable deepestCause(SQLException failure) {
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        return cause;
    }

    /** The first line of the driver's message. Later lines may quote SQL and users' rows. */
    public static String reason(SQLException failure) {
        Throwable cause = deepestCause(failure);
        String message = Objects.requireNonNullElse(cause.getMessage(), String.valueOf(failure.getMessage()));
        String line = message.lines().findFirst().orElse("");
        if (cause instanceof UnknownHostException) {
            return "its host is unknown";
        }
        return Wording.printable(line.replaceFirst("^(ERROR|FATAL|PANIC): ", ""), 300)
                .replaceFirst("(; SQL statement:| \\[[\\d./-]+])$", "")
                .replaceFirst("\\.$", "");
    }
}
