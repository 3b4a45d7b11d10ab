package dev.entable.sql.select;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collection;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** PostgreSQL spills sorts and groups to disk and can be cancelled at any time, so it needs few guards. */
final class PostgresDialect implements Dialect {
    @Override
    public String quote(String text) {
        // An E string means the same whatever standard_conforming_strings is.
        return "(E'" + text.replace("\\", "\\\\").replace("'", "''") + "' COLLATE \"C\")";
    }

    @Override
    public String choose(String h2, String postgres) {
        return postgres;
    }

    @Override
    public Term collated(Term text) {
        return text.type() == Type.TEXT ? Term.of(Type.TEXT, "({0}::text COLLATE \"C\")", text) : text;
    }

    @Override
    public Term like(Term text, LikePattern pattern, boolean ignoreCase) {
        String template = ignoreCase ? "({0} COLLATE \"default\" ILIKE {1} COLLATE \"default\")" : "({0} LIKE {1})";
        return Term.of(Type.BOOLEAN, template, text, Literals.text(pattern.like(), this));
    }

    @Override
    public Term held(Term value) {
        return collated(value);
    }

    /** As it is, or its other uses would not be recognised. */
    @Override
    public Term heldKey(Term key) {
        return key;
    }

    @Override
    public Term metered(Term value, Counter counter, Term amount, long limit) {
        String name = "'entable." + counter + "'";
        String total =
                "set_config(" + name + ", (COALESCE({0}, 0) + current_setting(" + name + ")::bigint)::text, true)";
        return Dialect.failIf(Term.of(Type.BOOLEAN, total + "::bigint > " + limit, amount), TOO_LARGE, value);
    }

    /** The driver takes in a whole row before anyone can look at its size, so the server looks first. */
    @Override
    public String statement(Relation query, long resultBytes) {
        String bytes = IntStream.range(0, query.columns().size())
                .filter(i -> query.columns().get(i).value().type() == Type.TEXT)
                .mapToObj(i -> "COALESCE(octet_length(" + Relation.columnName(i) + "), 0)::bigint + ")
                .collect(Collectors.joining("", "", "0"));
        Term fits = Dialect.failIf(
                Term.of(Type.BOOLEAN, bytes + " > " + resultBytes), TOO_LARGE, Term.of(Type.BOOLEAN, "TRUE"));
        return "SELECT * FROM ((SELECT * FROM (" + query.sql().sql() + ") q) OFFSET 0) r WHERE " + fits.sql();
    }

    /**
     * Locks before the snapshot is taken, or a table that was swapped in meanwhile would look empty. It does not wait
     * for a lock, since a deadlock might fail the definition change that holds it.
     */
    @Override
    public void begin(Connection connection, Collection<String> tables, long millis) throws SQLException {
        try (Statement setup = connection.createStatement()) {
            setup.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY;"
                    + " SET LOCAL statement_timeout = " + Math.min(millis, Integer.MAX_VALUE) + ";"
                    + " SET LOCAL jit = off; SET LOCAL max_parallel_workers_per_gather = 0;"
                    + " SET LOCAL cursor_tuple_fraction = 1; SET LOCAL entable." + Counter.AGGREGATED + " = 0;"
                    + " LOCK TABLE " + String.join(", ", tables) + " IN ACCESS SHARE MODE NOWAIT");
        }
    }
}
