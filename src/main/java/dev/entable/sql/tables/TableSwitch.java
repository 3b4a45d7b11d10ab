package dev.entable.sql.tables;

import dev.entable.model.EntableException;
import dev.entable.sql.jdbc.Session;
import dev.entable.sql.jdbc.TableHandover;
import dev.entable.sql.jdbc.TablePlan;
import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.store.Table;
import dev.entable.store.rows.Layout;
import dev.entable.text.LazyLogger;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Creates, replaces and drops tables of a live world, all or nothing, although H2 commits on every such statement and
 * PostgreSQL cannot lock thousands of tables at once.
 *
 * <p>New tables are built beside the old under staged names. The transaction that makes the change then lists, in
 * {@code entable_pending}, what is to be dropped and renamed. Once that has committed, the rest can be repeated after
 * a crash; until then, staged tables count for nothing, and recovery drops them.
 *
 * <p>A table that the {@link TableHandover} keeps is not listed. It takes the shape and the rows of its staged table
 * in that same transaction, after which the staged table is dropped.
 */
public final class TableSwitch {
    private static final System.Logger LOG = new LazyLogger(TableSwitch.class);
    private static final String STAGED = "entable_new_";

    private record Pending(String table, @Nullable String staged) {
        /** Whether this step is still to be done, and safe: its names go into SQL, and anyone can edit the table. */
        boolean isDue(Set<String> tables) {
            if (staged == null) {
                return TablePlan.isKnowledgeTable(table);
            }
            return table.matches("\\w+") && isStaged(staged) && tables.contains(staged);
        }
    }

    private final WorldSchema schema;
    private final Session session;
    private final Map<String, Pending> pending = new LinkedHashMap<>();

    /** The staged table of each table that is kept. */
    private final Map<String, String> sources = new LinkedHashMap<>();

    private final TablePlan plan;
    private final TableHandover handover;

    public TableSwitch(WorldSchema schema, TablePlan plan) throws SQLException {
        this.schema = schema;
        this.session = schema.session();
        this.plan = plan;
        handover = session.handover(schema, plan);
    }

    /** Finishes the switch that had committed, and sweeps up after one that had not. */
    public static void recover(WorldSchema schema) throws SQLException {
        TableSwitch interrupted = new TableSwitch(schema, TablePlan.NONE);
        Session session = schema.session();
        Set<String> tables = schema.tables();
        if (!tables.contains(Layout.PENDING.name())) {
            // A user may have dropped it because it was empty.
            session.create(schema, Layout.PENDING, false);
        }
        session.allowPublishing(schema, List.of(Layout.PENDING.name()));
        List<Pending> rows = session.query(
                "SELECT table_name, staged_name FROM " + schema.qualified(Layout.PENDING.name()),
                row -> new Pending(row.getString(1), row.getString(2)));
        if (!rows.isEmpty()) {
            interrupted.finish(rows.stream().filter(row -> row.isDue(tables)).toList());
        }
        Set<String> left = rows.isEmpty() ? tables : schema.tables();
        schema.dropTables(left.stream().filter(TableSwitch::isStaged).toList());
    }

    private static boolean isStaged(String name) {
        return name.matches(STAGED + "\\d+");
    }

    /** Creates an empty table of this shape under a staged name. It takes the real name when the switch commits. */
    public Table stage(Table table, boolean oftenUpdated) throws SQLException {
        Table staged = new Table(STAGED + (pending.size() + sources.size() + 1), table.columns(), table.keyColumns());
        if (handover.keeps(table.name())) {
            sources.put(table.name(), staged.name());
            session.createScratch(schema, staged);
        } else {
            pending.put(table.name(), new Pending(table.name(), staged.name()));
            session.create(schema, staged, oftenUpdated);
        }
        return staged;
    }

    boolean isEmpty() {
        return pending.isEmpty() && plan.outdated().isEmpty();
    }

    /** Makes the staged tables ready to take over, and puts them on disk. */
    public void prepare() throws SQLException {
        session.guard(
                schema,
                pending.values().stream()
                        .map(Pending::staged)
                        .filter(Objects::nonNull)
                        .toList());
        session.commitToDisk();
    }

    /** Commits the open transaction together with the switch. A refusal commits nothing, and leaves no staged table. */
    public void commit() throws SQLException {
        List<String> losses;
        try {
            losses = handover.carryOut(sources);
        } catch (EntableException refusal) {
            recover(schema);
            session.commit();
            throw refusal;
        }
        plan.outdated().stream()
                .filter(table -> !handover.keeps(table))
                .forEach(table -> pending.putIfAbsent(table, new Pending(table, null)));
        SmallTables.insert(
                schema,
                Layout.PENDING,
                pending.values().stream()
                        .map(row -> Arrays.<@Nullable Object>asList(row.table(), row.staged()))
                        .toList());
        if (!session.transactionalDdl()) {
            session.commitToDisk();
        }
        finish(pending.values());
        report(losses);
        if (!sources.isEmpty()) {
            schema.dropTables(sources.values());
            session.guard(schema, sources.keySet());
            session.commit();
        }
    }

    /** Logs what users have lost with the tables. */
    public static void report(List<String> losses) {
        losses.forEach(loss -> LOG.log(System.Logger.Level.WARNING, loss));
    }

    private void finish(Collection<Pending> rows) throws SQLException {
        session.inPortions(rows, row -> {
            schema.dropTable(row.table());
            if (row.staged() != null) {
                schema.renameTable(row.staged(), row.table());
            }
        });
        session.execute("DELETE FROM " + schema.qualified(Layout.PENDING.name()));
        session.commitToDisk();
    }
}
