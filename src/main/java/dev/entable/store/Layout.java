package dev.entable.store;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.StoredComponent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which tables a world has, and which rows a state puts in the small ones. */
public final class Layout {
    private Layout() {}

    /** Every fixed table, in the order of the migration. */
    public static List<Table> fixedTables() {
        throw new UnsupportedOperationException();
    }

    /** The fixed tables whose rows come from a header: {@code world} and {@code disabled_system}. */
    public static List<Table> headerTables() {
        throw new UnsupportedOperationException();
    }

    /** The fixed tables whose rows come from a catalog. */
    public static List<Table> catalogTables() {
        throw new UnsupportedOperationException();
    }

    /** The rows of a header or catalog table, in key order, with a value for every column. */
    public static List<List<@Nullable Object>> rows(Table table, Header header, Catalog catalog) {
        throw new UnsupportedOperationException();
    }

    /**
     * A component's table: {@code knowledge_id}, then its fields. An enum is its name and an entity its id or NULL; a
     * json value is its text, or NULL for JSON's null.
     */
    public static Table knowledgeTable(StoredComponent component) {
        throw new UnsupportedOperationException();
    }
}
