package dev.entable.sql;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.StoredComponent;
import dev.entable.store.Layout;
import dev.entable.store.Table;
import java.util.List;
import java.util.stream.Stream;

/** Groups of the fixed tables. */
final class FixedTables {

    private FixedTables() {}

    /** The tables whose rows come from a header or a catalog. */
    static List<Table> small() {
        return Stream.concat(Layout.headerTables().stream(), Layout.catalogTables().stream())
                .toList();
    }

    /** The names of all tables that hold the state of a world with this catalog. */
    static List<String> namesWith(Catalog catalog) {
        return Stream.concat(
                        Layout.fixedTables().stream().map(Table::name),
                        catalog.components().stream().map(StoredComponent::table))
                .toList();
    }
}
