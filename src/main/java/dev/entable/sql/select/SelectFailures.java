package dev.entable.sql.select;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.text.Wording;
import java.sql.SQLException;

/** Puts the errors of both databases into the same words. */
final class SelectFailures {
    private SelectFailures() {}

    static EntableException of(SQLException error, Limits limits) {
        String state = String.valueOf(error.getSQLState());
        if (raised(error, Dialect.TOO_LARGE)) {
            return tooLarge();
        }
        return switch (state) {
            case "57014" -> tooSlow(limits);
            case "53100", "53200", "53400", "54000", "54001" -> tooLarge();
            case "55P03", "42P01", "42703", "42S02", "42S03", "42S04", "42S22", "HYT00" -> tablesChanged();
            case "22012" -> invalid("The query divides by zero. Write the divisor as nullif(divisor, 0).");
            case "22003", "22004", "22001" ->
                invalid("A number in the query is too large for its type. Convert it to double precision first.");
            case "22018", "22P02" ->
                invalid("A CAST met a value that it cannot convert. Leave out such rows with CASE or WHERE.");
            case "21000", "90053" ->
                invalid("A subquery gives several rows where one value is needed. Use IN, an aggregate or LIMIT 1.");
            case "2201E", "2201F", "90008" ->
                invalid("A function met a value for which it is not defined, such as ln(0). Leave it out with CASE.");
            default -> other(state, error);
        };
    }

    /** Whether a guard in the SQL stopped the query with this text. */
    static boolean raised(SQLException error, String marker) {
        return firstLine(error).contains(marker);
    }

    static EntableException tooSlow(Limits limits) {
        return limits.exceeded(Limit.SELECT_MILLIS, "The query");
    }

    static EntableException tooLarge() {
        return new EntableException(
                ErrorCode.OVER_LIMIT,
                "The query needs more memory than a SELECT may use. Check that each join has a condition, and sort,"
                        + " group or aggregate fewer rows and shorter texts.");
    }

    static EntableException tablesChanged() {
        return new EntableException(
                ErrorCode.BUSY, "The query gave way to a change of this world's tables. Send it again.");
    }

    private static EntableException other(String state, SQLException error) {
        boolean gone = state.matches("08.*|57P.*|58.*|90(007|028|031|067|098|121)");
        return gone
                ? new EntableException(
                        ErrorCode.UNAVAILABLE, "The database stopped answering during the query. Send it again.", error)
                : new EntableException(
                        ErrorCode.INVALID_SQL,
                        "The database cannot run the query: " + Wording.printable(firstLine(error), 200)
                                + ". Write it in another way.",
                        error);
    }

    /** H2 adds the statement, which holds the guards' texts and means nothing to the user. */
    private static String firstLine(SQLException error) {
        return String.valueOf(error.getMessage()).lines().findFirst().orElse("").replace("; SQL statement:", "");
    }

    static EntableException invalid(String detail) {
        return new EntableException(ErrorCode.INVALID_SQL, detail);
    }
}
