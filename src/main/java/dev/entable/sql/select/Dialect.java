package dev.entable.sql.select;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;

/** What is written, or done, differently on H2 and on PostgreSQL. An instance serves one attempt at one query. */
sealed interface Dialect permits H2Dialect, PostgresDialect {
    /** The text in the error by which a query stops itself when it holds too much. */
    String TOO_LARGE = "entable_too_large";

    /** A string literal. */
    String quote(String text);

    /** One of two templates. */
    String choose(String h2, String postgres);

    /** A text that compares by character codes, whatever the database's locale. */
    Term collated(Term text);

    Term like(Term text, LikePattern pattern, boolean ignoreCase);

    /** A value that the database may hold for many rows at once, as in a sort, a group or a result. */
    Term held(Term value);

    /** As {@link #held}, for a key of GROUP BY. */
    default Term heldKey(Term key) {
        return held(key);
    }

    /** As {@link #held}, for a value that is computed after grouping or windowing. */
    default Term heldLate(Term value) {
        return held(value);
    }

    /** A value that stops the query once the amounts added to a counter pass its limit. */
    Term metered(Term value, Counter counter, Term amount, long limit);

    /** The statement to run for a whole query. */
    String statement(Relation query, long resultBytes);

    /** Starts a transaction that sees one commit of these tables. */
    void begin(Connection connection, Collection<String> tables, long millis) throws SQLException;

    /** A running total of one query, kept in a variable of the session. */
    enum Counter {
        /** The characters given to {@code string_agg}. */
        AGGREGATED,
        /** The bytes of held values. */
        HELD
    }

    /** SQL has no way to raise an error, but a failing conversion does it and quotes its text. */
    static Term failIf(Term condition, String marker, Term otherwise) {
        String template =
                "CASE WHEN CAST(CASE WHEN {0} THEN '" + marker + "' ELSE '1' END AS INTEGER) = 1 THEN {1} END";
        return Term.of(otherwise.type(), template, condition, otherwise).withWidth(otherwise.width());
    }
}
