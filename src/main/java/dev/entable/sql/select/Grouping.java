package dev.entable.sql.select;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Checks that a SELECT which groups uses no column outside its keys and aggregates. H2 would let that pass whenever the
 * rows happen to agree.
 */
final class Grouping {

    private final Set<String> keys = new HashSet<>();
    private final List<Token> loose = new ArrayList<>();
    private int ownUses;
    private int outerUses;
    private boolean grouped;
    private boolean indexed;
    private boolean windowed;

    /** Starts on the expressions that come after GROUP BY. Grouping by a table's key groups all of its columns. */
    void start(List<Term> groupKeys, boolean having, List<Scope.Range> ranges) {
        loose.clear();
        grouped = having || !groupKeys.isEmpty();
        groupKeys.forEach(key -> keys.add(key.sql()));
        for (Scope.Range range : ranges) {
            List<String> columns =
                    range.columns().stream().map(column -> column.value().sql()).toList();
            // Any column of a subquery may stand for an indexed one.
            indexed |= (range.keyColumns() > 0 ? columns.subList(0, 1) : columns)
                    .stream().anyMatch(keys::contains);
            if (range.keyColumns() > 0 && keys.containsAll(columns.subList(0, range.keyColumns()))) {
                keys.addAll(columns);
            }
        }
    }

    void useOuter() {
        outerUses++;
    }

    void use(Token at, Term column) {
        ownUses++;
        if (!isKey(column)) {
            loose.add(at);
        }
    }

    boolean isKey(Term term) {
        return keys.contains(term.sql());
    }

    /** A place to give to {@link #cover}. */
    int mark() {
        return loose.size();
    }

    /** Accepts the columns used since the mark: they are inside a key or an aggregate. */
    void cover(int mark) {
        loose.subList(mark, loose.size()).clear();
    }

    /** Writes an aggregate. One with only an outer query's columns would belong to that query on PostgreSQL alone. */
    Term aggregate(Token at, Supplier<Term> writer) {
        int mark = mark();
        int ownBefore = ownUses;
        int outerBefore = outerUses;
        Term result = writer.get();
        if (ownUses == ownBefore && outerUses > outerBefore) {
            throw at.refusal(
                    "Aggregate " + at.quoted() + " uses no column of its own SELECT. Move it to the outer query.");
        }
        cover(mark);
        grouped = true;
        return result;
    }

    void sawWindow() {
        windowed = true;
    }

    /** Whether the result's rows are made only after all input has been read. */
    boolean isLate() {
        return windowed || !keys.isEmpty();
    }

    /** Whether finding one group takes reading all rows. */
    boolean needsAllRows() {
        return grouped && !indexed;
    }

    void check() {
        if (grouped && !loose.isEmpty()) {
            Token at = loose.get(0);
            if (at.kind() == Token.Kind.KEY) {
                throw at.refusal(
                        "SET has an aggregate, which would merge the rows that it changes. Put it in a subquery.");
            }
            throw at.refusal("Column " + at.quoted() + " can have several values in one group. Add it to GROUP BY,"
                    + " or put it in an aggregate such as min().");
        }
    }
}
