package dev.entable.sql.tables;

import dev.entable.catalog.Catalog;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limits;
import dev.entable.sql.jdbc.DatabaseFailures;
import dev.entable.sql.jdbc.Session;
import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.store.Header;
import dev.entable.store.ImportTarget;
import dev.entable.store.Imported;
import dev.entable.store.Store;
import dev.entable.store.Table;
import dev.entable.store.rows.Layout;
import dev.entable.store.rows.WorldImport;
import dev.entable.text.Wording;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads the tables of a world, which anyone may have edited or dropped. */
public final class WorldReader {
    private final WorldSchema schema;
    private final Session session;
    private final Set<String> present;

    public WorldReader(WorldSchema schema) throws SQLException {
        this.schema = schema;
        this.session = schema.session();
        this.present = schema.tables();
    }

    /**
     * Reads the whole world. The session must own it, so that nothing changes between the transactions of this read.
     */
    public Imported read(Limits limits, ImportTarget target) throws SQLException {
        WorldImport rows = new WorldImport(limits, ErrorCode.INVALID_TABLES, target);
        read(Layout.smallTables(), rows);
        Catalog catalog = rows.catalog();
        // A dump may have left the triggers out.
        session.guard(
                schema,
                Layout.tableNames(catalog).stream().filter(present::contains).toList());
        read(List.of(Layout.ENTITY, Layout.LINK), rows);
        read(catalog.components().stream().map(Layout::knowledgeTable).toList(), rows);
        return rows.finish();
    }

    public void requireFixedTables() {
        Layout.fixedTables().forEach(this::require);
    }

    /** Reads a world of this or an earlier format, which another process may own. */
    public Store.Summary summary() throws SQLException {
        List<Header> headers = new ArrayList<>();
        boolean older = Migrations.check(schema) < Migrations.LATEST;
        new TableReader(schema, require(Layout.WORLD), older).read((row, line) -> headers.add(WorldImport.header(row)));
        if (headers.size() != 1) {
            throw DatabaseFailures.invalidTables("The table " + schema.name() + ".world has "
                    + Wording.count(headers.size(), "row", "rows") + ". Give it exactly one, or load a save.");
        }
        String count = "SELECT COUNT(*) FROM "
                + schema.qualified(require(Layout.ENTITY).name());
        return new Store.Summary(
                headers.get(0), session.query(count, row -> row.getLong(1)).get(0));
    }

    private void read(List<Table> tables, WorldImport rows) throws SQLException {
        session.inPortions(tables, table -> new TableReader(schema, require(table), false).read(rows.into(table)));
    }

    private Table require(Table table) {
        if (!present.contains(table.name())) {
            throw DatabaseFailures.invalidTables("The table " + schema.name() + "." + table.name()
                    + " is missing. Create it again, restore a backup, or load a save.");
        }
        return table;
    }
}
