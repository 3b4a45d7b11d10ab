package dev.entable.sql.select;

import dev.entable.model.EntableException;
import dev.entable.text.Wording;
import java.util.function.Supplier;

/** The bounds on a query that can be checked before it runs. A database cannot be stopped while it plans. */
final class Budget {
    /** The width that one stored text counts as, however long it is. */
    static final int STORED_TEXT = 4_096;

    /** The longest pattern, or text to search for. */
    static final int PATTERN = 256;

    /** The most characters in a statement, and again in its parameters. */
    static final int MAX_CHARACTERS = 65_536;

    private static final int MAX_DEPTH = 100;
    private static final int MAX_SUBQUERY_DEPTH = 8;
    private static final int MAX_TABLES = 64;
    private static final int MAX_CONDITIONS = 500;
    private static final int MAX_COLUMNS = 1_000;
    private static final int MAX_WEIGHT = 500_000;
    private static final int MAX_TOTAL_WEIGHT = 8 * MAX_WEIGHT;
    private static final int MAX_WIDTH = 16 * STORED_TEXT;
    private static final int MAX_TOTAL_WIDTH = 8 * MAX_WIDTH;

    private int depth;
    private int subqueryDepth;
    private int tables;
    private int conditions;
    private long totalWeight;
    private long totalWidth;

    static void checkLength(String sql) {
        if (sql.length() > MAX_CHARACTERS) {
            throw SelectFailures.invalid(
                    "The query has more than " + Wording.number(MAX_CHARACTERS) + " characters. Shorten it.");
        }
    }

    static void checkWeight(long weight) {
        if (weight > MAX_WEIGHT) {
            throw tooComplex();
        }
    }

    static void checkColumns(int count, Token at) {
        if (count > MAX_COLUMNS) {
            throw at.refusal(
                    "A SELECT has more than " + Wording.number(MAX_COLUMNS) + " columns. Name those you need.");
        }
    }

    <T> T nested(Token at, Supplier<T> content) {
        if (++depth > MAX_DEPTH) {
            throw at.refusal("The query nests more than " + MAX_DEPTH + " operators or parentheses. Simplify it.");
        }
        T result = content.get();
        depth--;
        return result;
    }

    <T> T subquery(Token at, Supplier<T> content) {
        if (++subqueryDepth > MAX_SUBQUERY_DEPTH) {
            throw at.refusal("The query nests more than " + MAX_SUBQUERY_DEPTH
                    + " subqueries, counting those that WITH names. Use joins for some.");
        }
        T result = content.get();
        subqueryDepth--;
        return result;
    }

    /** Counts one use of a table or a SELECT, and gives it a number of its own. */
    int table(Token at) {
        if (++tables > MAX_TABLES) {
            throw at.refusal(
                    "The query has more than " + MAX_TABLES
                            + " tables and SELECTs, counting each use of a WITH anew and the sides of a FULL JOIN twice. Split it up.");
        }
        return tables;
    }

    /** Counts the tables of a part that is written out twice. */
    <T> T twice(Token at, Supplier<T> content) {
        int before = tables;
        T result = content.get();
        tables += tables - before;
        table(at);
        return result;
    }

    /** Counts the ANDs and ORs of a chain, whose parts H2 compares with each other while it plans. */
    void conditions(int operators, Token at) {
        conditions += operators;
        if (conditions > MAX_CONDITIONS) {
            throw at.refusal("The query has more than " + MAX_CONDITIONS + " ANDs and ORs. List values with IN (...).");
        }
    }

    /** Counts the work of writing an expression. */
    Term spend(Term term) {
        totalWeight += term.weight();
        if (totalWeight > MAX_TOTAL_WEIGHT) {
            throw tooComplex();
        }
        return term;
    }

    /** Counts a text that is made anew for each row. */
    Term build(Term text, long width, Token at) {
        totalWidth += width;
        if (width > MAX_WIDTH || totalWidth > MAX_TOTAL_WIDTH) {
            throw at.refusal(at.quoted() + " could build too long a text. Select its parts as columns, or cut them"
                    + " first with left(text, 100).");
        }
        return text.withWidth(width);
    }

    private static EntableException tooComplex() {
        return SelectFailures.invalid(
                "The query is too complex once its subqueries and repeated parts are written out. Simplify it.");
    }
}
