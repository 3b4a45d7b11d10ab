package dev.entable.sql;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import java.net.UnknownHostException;
import java.sql.SQLException;
import java.util.Objects;

/** The messages of failures that both databases share. */
final class Failures {
    private Failures() {}

    static EntableException closed() {
        return new EntableException(ErrorCode.UNAVAILABLE, "The store has been closed. Open it again.");
    }

    static EntableException unavailable(String database, SQLException failure, String fix) {
        return new EntableException(
                ErrorCode.UNAVAILABLE, database + " failed: " + reason(failure) + ". " + fix, failure);
    }

    static EntableException invalidTables(String detail) {
        return new EntableException(ErrorCode.INVALID_TABLES, detail);
    }

    /** The cause that names the trouble, such as "No space left on device". */
    static Throwable deepestCause(SQLException failure) {
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        return cause;
    }

    /** A message's first line has no SQL and no rows. */
    static String reason(SQLException failure) {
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
