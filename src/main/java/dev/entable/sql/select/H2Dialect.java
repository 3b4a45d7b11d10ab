package dev.entable.sql.select;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collection;

/**
 * H2 runs in this heap, closes the database if that runs out, and looks for a cancellation only now and then, and
 * never after it has formed groups or windows. So the SQL guards itself.
 *
 * <p>A counter would do, but H2 does not cache a subquery that uses one. The first attempt therefore only insists on
 * few and short values, which the watchdog can keep up with. If that fails, a second counts every held byte.
 */
final class H2Dialect implements Dialect {
    /** The text in the error by which a first attempt asks for a second. */
    static final String NEEDS_COUNTING = "entable_needs_counting";

    private static final int SHORT_TEXT = 128;
    private static final int FEW_VALUES = 24;
    private static final int VALUE_BYTES = 48;

    private final boolean counting;
    private final long heldBytes = Runtime.getRuntime().maxMemory() / 8;
    private int lateValues;

    H2Dialect(boolean counting) {
        this.counting = counting;
    }

    @Override
    public String quote(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    @Override
    public String choose(String h2, String postgres) {
        return h2;
    }

    @Override
    public Term collated(Term text) {
        return text;
    }

    @Override
    public Term like(Term text, LikePattern pattern, boolean ignoreCase) {
        return Term.of(Type.BOOLEAN, "({0} REGEXP {1})", text, Literals.text(pattern.regex(ignoreCase), this));
    }

    @Override
    public Term held(Term value) {
        if (value.type() != Type.TEXT || value.width() <= SHORT_TEXT) {
            return value;
        }
        if (counting) {
            return metered(value, Counter.HELD, Term.of(Type.BIGINT, "2 * CHAR_LENGTH({0})", value), heldBytes);
        }
        return Dialect.failIf(Term.of(Type.BOOLEAN, "CHAR_LENGTH({0}) > " + SHORT_TEXT, value), NEEDS_COUNTING, value);
    }

    @Override
    public Term heldLate(Term value) {
        if (++lateValues <= FEW_VALUES) {
            return held(value);
        }
        int bytes = VALUE_BYTES + (value.type() == Type.TEXT ? 2 * SHORT_TEXT : 0);
        return metered(held(value), Counter.HELD, Term.of(Type.BIGINT, Integer.toString(bytes)), heldBytes);
    }

    @Override
    public Term metered(Term value, Counter counter, Term amount, long limit) {
        String total = "SET(@" + counter + ", COALESCE({0}, 0) + @" + counter + ")";
        return Dialect.failIf(Term.of(Type.BOOLEAN, total + " > " + limit, amount), TOO_LARGE, value);
    }

    @Override
    public String statement(Relation query, long resultBytes) {
        return query.sql().sql();
    }

    @Override
    public void begin(Connection connection, Collection<String> tables, long millis) throws SQLException {
        try (Statement setup = connection.createStatement()) {
            setup.execute("SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT");
            for (Counter counter : Counter.values()) {
                setup.execute("SET @" + counter + " = CAST(0 AS BIGINT)");
            }
        }
    }
}
