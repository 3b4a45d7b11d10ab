package dev.entable.save;

import dev.entable.catalog.StoredComponent;
import dev.entable.model.Field;
import dev.entable.store.Rows;
import dev.entable.store.Snapshot;
import dev.entable.store.Table;
import dev.entable.store.Table.TableColumn;
import dev.entable.store.rows.DefinitionExport;
import dev.entable.store.rows.Layout;
import dev.entable.store.rows.LinkCursor;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a snapshot as SQL that runs unchanged in H2, PostgreSQL and SQLite. */
public final class SaveWriter {
    /**
     * Up to this many entities, each row is a whole statement, which is easiest to search and edit. Beyond it rows are
     * grouped, which makes the file a quarter of the size and lets a database run it many times faster.
     */
    static final int MAX_UNGROUPED_ENTITIES = 10_000;

    private final Snapshot snapshot;
    private final SqlOutput out;
    private final boolean grouped;

    private SaveWriter(Snapshot snapshot, SqlOutput out) {
        this.snapshot = snapshot;
        this.out = out;
        grouped = snapshot.storedEntityCount() > MAX_UNGROUPED_ENTITIES;
    }

    /** Writes the save and flushes; the stream stays open. */
    public static void write(Snapshot snapshot, OutputStream out) throws IOException {
        new SaveWriter(snapshot, new SqlOutput(out)).write();
    }

    private void write() throws IOException {
        out.sql("-- An Entable world. This file runs unchanged in H2, PostgreSQL and SQLite.\n");
        for (Table table : Layout.fixedTables()) {
            create(table);
        }
        for (StoredComponent component : snapshot.catalog().components()) {
            create(Layout.knowledgeTable(component));
        }
        // H2 commits at every CREATE, so the transaction begins after them.
        out.sql("\nBEGIN;\n");
        definitions(Layout.headerTables());
        definitions(Layout.catalogTables());
        entities();
        links();
        for (StoredComponent component : snapshot.catalog().components()) {
            knowledge(component);
        }
        out.sql("\nCOMMIT;\n");
        out.flush();
    }

    private void create(Table table) throws IOException {
        out.sql("\nCREATE TABLE " + table.name() + " (");
        String separator = "\n  ";
        for (TableColumn column : table.columns()) {
            if (column.saved()) {
                out.sql(separator);
                declare(column);
                separator = ",\n  ";
            }
        }
        if (table.keyColumns() > 0) {
            out.sql(",\n  PRIMARY KEY (" + Table.join(table.key(), ", ", TableColumn::name) + ")");
        }
        out.sql("\n);\n");
    }

    private void declare(TableColumn column) throws IOException {
        String type = column.type().sql();
        out.sql(column.name() + " " + type);
        Object value = column.defaultValue();
        if (value != null) {
            // Such text is written as an expression, which SQLite takes as a default only in parentheses.
            boolean joined = value instanceof String text && text.contains("\r\n");
            out.sql(joined ? " DEFAULT (" : " DEFAULT ");
            out.value(value);
            out.sql(joined ? ")" : "");
        }
        out.sql(column.nullable() ? "" : " NOT NULL");
    }

    private void definitions(List<Table> tables) throws IOException {
        DefinitionExport export = DefinitionExport.of(snapshot);
        for (Table table : tables) {
            InsertWriter inserts = new InsertWriter(out, table, false);
            for (List<@Nullable Object> row : export.rows(table)) {
                inserts.row(0);
                out.value(row.get(0));
                for (int i = 1; i < row.size(); i++) {
                    if (table.columns().get(i).saved()) {
                        out.comma();
                        out.value(row.get(i));
                    }
                }
            }
            inserts.end();
        }
    }

    private void entities() throws IOException {
        InsertWriter inserts = new InsertWriter(out, Layout.ENTITY, grouped);
        for (Rows.Entities rows = snapshot.entities(); rows.next(); ) {
            inserts.row(rows.id());
            out.whole(rows.id());
            out.comma();
            out.value(rows.label());
            out.comma();
            out.value(rows.active());
            out.comma();
            out.id(rows.assemblageId());
        }
        inserts.end();
    }

    private void links() throws IOException {
        InsertWriter inserts = new InsertWriter(out, Layout.LINK, grouped);
        for (LinkCursor links = new LinkCursor(snapshot); links.next(); ) {
            inserts.row(links.entityId());
            out.whole(links.entityId());
            out.comma();
            out.whole(links.componentId());
            out.comma();
            out.whole(links.entityId());
        }
        inserts.end();
    }

    private void knowledge(StoredComponent component) throws IOException {
        InsertWriter inserts = new InsertWriter(out, Layout.knowledgeTable(component), grouped);
        List<Field> fields = component.fields();
        for (Rows.Knowledge rows = snapshot.knowledge(component); rows.next(); ) {
            inserts.row(rows.id());
            out.whole(rows.id());
            for (int field = 0; field < fields.size(); field++) {
                out.comma();
                cell(rows, field, fields.get(field));
            }
        }
        inserts.end();
    }

    private void cell(Rows.Knowledge row, int position, Field field) throws IOException {
        if (field.optional()) {
            out.value(row.getObject(position));
            return;
        }
        switch (field.type()) {
            case INT -> out.whole(row.getInt(position));
            case LONG -> out.whole(row.getLong(position));
            case FLOAT -> out.value(row.getFloat(position));
            case DOUBLE -> out.value(row.getDouble(position));
            case BOOL -> out.value(row.getBool(position));
            case ENTITY -> out.id(row.getLong(position));
            case TEXT, ENUM, JSON, ENTITIES -> out.value(Layout.cell(row.getObject(position)));
        }
    }
}
