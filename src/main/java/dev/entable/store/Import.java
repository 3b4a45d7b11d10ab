package dev.entable.store;

import dev.entable.catalog.Catalog;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns the rows of a database or a save, which anyone may have edited, into a valid snapshot. First give the rows of
 * the header and catalog tables, then ask for the {@link #catalog()}, then give the other rows in any order, and
 * {@link #finish()}.
 *
 * <p>A row has a value for every column of its {@link Table}: null or the class of the column's type. Its list may be
 * reused once the call returns. A line is 0 where there is none.
 */
public final class Import {
    /** Takes the rows of one table. */
    public interface Sink {
        void row(List<@Nullable Object> values, long line);
    }

    /** {@code refusal} is {@code INVALID_SAVE} or {@code INVALID_TABLES}. */
    public Import(Limits limits, ErrorCode refusal) {}

    /** Where the rows of a fixed table, or (once the catalog is known) a knowledge table, go. */
    public Sink into(Table table) {
        throw new UnsupportedOperationException();
    }

    /** Ends the rows of the header and catalog tables. */
    public Catalog catalog() {
        throw new UnsupportedOperationException();
    }

    /** The header in the one row of {@code world}, for a summary that reads nothing else. */
    public static Header header(List<@Nullable Object> worldRow) {
        throw new UnsupportedOperationException();
    }

    /** Finishes what outside edits began, and refuses what breaks the model, by table and key. */
    public Imported finish() {
        throw new UnsupportedOperationException();
    }
}
