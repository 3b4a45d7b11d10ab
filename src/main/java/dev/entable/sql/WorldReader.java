package dev.entable.sql;

import dev.entable.catalog.Catalog;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limits;
import dev.entable.sql.generated.Tables;
import dev.entable.store.Header;
import dev.entable.store.Import;
import dev.entable.store.Imported;
import dev.entable.store.Layout;
import dev.entable.store.Store;
import dev.entable.store.Table;
import dev.entable.text.Wording;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** Reads the tables of a world, which anyone may have edited or dropped. */
final class WorldReader {
    private final Schema schema;
    private final Session session;
    private final Set<String> present;

    WorldReader(Schema schema) throws SQLException {
        this.schema = schema;
        this.session = schema.session();
        this.present = schema.tables();
    }

    /** Reads the whole world. The session must own it, because this takes several transactions. */
    Imported read(Limits limits, Import.Target target) throws SQLException {
        Import rows = new Import(limits, ErrorCode.INVALID_TABLES, target);
        read(FixedTables.small(), rows);
        Catalog catalog = rows.catalog();
        // A dump may have left the triggers out.
        session.guard(
                schema.name(),
                FixedTables.namesWith(catalog).stream()
                        .filter(present::contains)
                        .toList());
        read(List.of(Layout.ENTITY, Layout.LINK), rows);
        read(catalog.components().stream().map(Layout::knowledgeTable).toList(), rows);
        return rows.finish();
    }

    Store.Summary summary() throws SQLException {
        List<Header> headers = new ArrayList<>();
        new TableReader(schema, require(Layout.WORLD)).read((row, line) -> headers.add(Import.header(row)));
        if (headers.size() != 1) {
            throw Failures.invalidTables("The table " + schema.name() + ".world has "
                    + Wording.count(headers.size(), "row", "rows") + ". Give it exactly one, or load a save.");
        }
        require(Layout.ENTITY);
        List<Long> count = session.query(session.sql().countEntities(schema.name()), row -> row.getLong(1));
        return new Store.Summary(headers.get(0), count.get(0));
    }

    /** The tables that {@code component} names, whatever else is wrong with it. */
    List<String> knowledgeTables() throws SQLException {
        if (!present.contains(Tables.COMPONENT.getName())) {
            return List.of();
        }
        String column = Tables.COMPONENT.KNOWLEDGE_TABLE_NAME.getName();
        String select = session.sql().selectAll(schema.name(), Tables.COMPONENT.getName());
        return session.query(select, row -> textOrEmpty(row, column)).stream()
                .filter(table -> TableSwitch.isKnowledgeTable(table) && present.contains(table))
                .toList();
    }

    private void read(List<Table> tables, Import rows) throws SQLException {
        session.inPortions(tables, table -> new TableReader(schema, require(table)).read(rows.into(table)));
    }

    private Table require(Table table) {
        if (!present.contains(table.name())) {
            throw Failures.invalidTables("The table " + schema.name() + "." + table.name()
                    + " is missing. Create it again, restore a backup, or load a save.");
        }
        return table;
    }

    private static String textOrEmpty(ResultSet row, String column) throws SQLException {
        for (int place = 1; place <= row.getMetaData().getColumnCount(); place++) {
            if (row.getMetaData().getColumnLabel(place).equalsIgnoreCase(column)) {
                return Objects.toString(row.getString(place), "").toLowerCase(Locale.ROOT);
            }
        }
        return "";
    }
}
