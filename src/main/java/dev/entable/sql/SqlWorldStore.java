package dev.entable.sql;

import dev.entable.catalog.Catalog;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limits;
import dev.entable.model.SqlResult;
import dev.entable.sql.generated.Tables;
import dev.entable.store.Delta;
import dev.entable.store.Import;
import dev.entable.store.Imported;
import dev.entable.store.Layout;
import dev.entable.store.Snapshot;
import dev.entable.store.Table;
import dev.entable.store.WorldStore;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** One claimed world, on the session that holds the claim. */
final class SqlWorldStore implements WorldStore {
    private final Database database;
    private final Session session;
    private final Schema schema;
    private final Schema unfinished;
    private final Batches batches;
    private final Selects selects;
    private final Limits limits;
    private final Consumer<SqlWorldStore> onClose;
    private final AtomicBoolean closed = new AtomicBoolean();

    SqlWorldStore(
            Database database,
            Session session,
            String world,
            Selects selects,
            Limits limits,
            Consumer<SqlWorldStore> onClose) {
        this.database = database;
        this.session = session;
        this.schema = Schema.of(session, world);
        this.unfinished = Schema.unfinished(session, world);
        this.batches = new Batches(schema);
        this.selects = selects;
        this.limits = limits;
        this.onClose = onClose;
    }

    @Override
    public Optional<Imported> load() {
        return transact(() -> recover() ? Optional.of(read()) : Optional.empty());
    }

    @Override
    public long replace(Snapshot snapshot) {
        return transact(() -> recover() ? overwrite(snapshot) : create(snapshot));
    }

    @Override
    public long commit(Delta delta) {
        return database.call(() -> write(() -> new DeltaWriter(schema, batches, delta).commit(selects)));
    }

    @Override
    public void delete() {
        transact(() -> {
            unfinished.dropIfExists();
            if (schema.exists()) {
                Migrations.version(schema);
                batches.clear();
                selects.without(() -> schema.renameTo(unfinished));
                unfinished.dropIfExists();
            }
            return true;
        });
    }

    @Override
    public void verify() {
        database.run(session::ping);
    }

    @Override
    public SqlResult select(String sql, Catalog catalog) {
        return database.call(() -> selects.run(sql, catalog));
    }

    @Override
    public void close() {
        if (closed.compareAndSet(false, true)) {
            database.run(session::close);
            onClose.accept(this);
        }
    }

    /** Drops what an interrupted creation or deletion left. */
    void sweep() {
        transact(((Work.Step) unfinished::dropIfExists).asWork());
    }

    /** Does work and leaves no transaction open, which would keep old row versions alive. */
    private <T> T transact(Work<T> work) {
        return database.call(() -> write(() -> {
            T result = work.call();
            session.commit();
            return result;
        }));
    }

    /** After a failure nothing may commit the rest of its transaction; only a refusal leaves the session usable. */
    private <T> T write(Work<T> work) throws SQLException {
        try {
            return work.call();
        } catch (EntableException refusal) {
            session.rollback();
            batches.clear();
            throw refusal;
        } catch (SQLException | RuntimeException | Error failure) {
            session.close();
            throw failure;
        }
    }

    /** Leaves the world wholly there, at this release's version, or wholly absent; says which. */
    private boolean recover() throws SQLException {
        unfinished.dropIfExists();
        if (!schema.exists()) {
            return false;
        }
        int version = Migrations.version(schema);
        TableSwitch.recover(schema);
        if (version < Migrations.LATEST) {
            Migrations.apply(schema);
        }
        return true;
    }

    private Imported read() throws SQLException {
        Set<String> present = schema.tables();
        Import rows = new Import(limits, ErrorCode.INVALID_TABLES);
        read(FixedTables.small(), present, rows);
        Catalog catalog = rows.catalog();
        // Dumps may leave triggers out. Adding one waits for the edits that it would have refused.
        session.guard(
                schema.name(),
                FixedTables.namesWith(catalog).stream()
                        .filter(present::contains)
                        .toList());
        read(List.of(Layout.ENTITY, Layout.LINK), present, rows);
        read(catalog.components().stream().map(Layout::knowledgeTable).toList(), present, rows);
        return rows.finish();
    }

    private void read(List<Table> tables, Set<String> present, Import rows) throws SQLException {
        session.inPortions(tables, table -> {
            if (!present.contains(table.name())) {
                throw TableReader.missing(schema, table.name());
            }
            new TableReader(schema, table).read(rows.into(table));
        });
    }

    private long create(Snapshot snapshot) throws SQLException {
        unfinished.create();
        Migrations.apply(unfinished);
        SnapshotWriter writer = new SnapshotWriter(unfinished, snapshot);
        for (Table table : Layout.fixedTables()) {
            writer.fillFixed(table, table);
        }
        writer.buildKnowledge(snapshot.catalog().components(), table -> table);
        session.guard(unfinished.name(), FixedTables.namesWith(snapshot.catalog()));
        unfinished.renameTo(schema);
        return writer.rows();
    }

    /** Replaces the tables, not the schema, which may hold a user's own tables and grants. */
    private long overwrite(Snapshot snapshot) throws SQLException {
        List<String> former = formerKnowledgeTables();
        TableSwitch tables = new TableSwitch(schema);
        SnapshotWriter writer = new SnapshotWriter(schema, snapshot);
        for (Table table : Layout.fixedTables()) {
            Table staged = tables.stage(table);
            session.create(schema.name(), staged, false);
            writer.fillFixed(table, staged);
        }
        writer.buildKnowledge(snapshot.catalog().components(), tables::stage);
        former.forEach(tables::drop);
        tables.prepare();
        batches.clear();
        selects.without(tables::commit);
        return writer.rows();
    }

    /** The tables that {@code component} names, whatever else is wrong with it. */
    private List<String> formerKnowledgeTables() throws SQLException {
        Set<String> present = schema.tables();
        if (!present.contains(Tables.COMPONENT.getName())) {
            return List.of();
        }
        String column = Tables.COMPONENT.KNOWLEDGE_TABLE_NAME.getName();
        String select = session.sql().selectAll(schema.name(), Tables.COMPONENT.getName());
        return session.query(select, row -> textOrEmpty(row, column)).stream()
                .filter(table -> TableSwitch.isKnowledgeTable(table) && present.contains(table))
                .toList();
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
