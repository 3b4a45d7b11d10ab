package dev.entable.sql.postgres;

import static dev.entable.sql.postgres.PostgresSession.quoted;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.sql.jdbc.DatabaseFailures;
import dev.entable.sql.jdbc.Session;
import dev.entable.sql.jdbc.TableHandover;
import dev.entable.sql.jdbc.TablePlan;
import dev.entable.sql.jdbc.Work;
import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.text.Wording;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Alters in place the tables that users have attached something to, and refuses rather than wait for other sessions'
 * locks. All that can be refused happens in one transaction, so a refusal leaves the world as it was.
 */
final class PostgresHandover implements TableHandover {
    /** Copying a table's rows is one statement, which may take longer than the URL's {@code socketTimeout}. */
    private static final int MAX_COPY_MILLIS = 600_000;

    private static final String HOLDER = """
            SELECT pid, relname FROM pg_locks JOIN pg_class c ON c.oid = relation
            WHERE database = (SELECT oid FROM pg_database WHERE datname = current_database())
              AND relnamespace = to_regnamespace(?) AND relname = ANY (?) AND granted AND pid <> pg_backend_pid()
            ORDER BY pid, relname LIMIT 1""";

    private final WorldSchema schema;
    private final Session session;
    private final TablePlan plan;
    private final Map<String, KeptTable> kept = new LinkedHashMap<>();
    private final Set<String> going;

    PostgresHandover(WorldSchema schema, TablePlan plan) throws SQLException {
        this.schema = schema;
        this.session = schema.session();
        this.plan = plan;
        going = new LinkedHashSet<>(plan.outdated());
        going.retainAll(schema.tables());
        Set<String> inUse = PostgresDependants.tablesInUse(schema);
        for (TablePlan.Successor successor : plan.successors()) {
            if (inUse.contains(successor.former())) {
                KeptTable.of(schema, successor).ifPresent(table -> kept.put(table.name(), table));
            }
        }
        kept.values().forEach(table -> going.remove(table.former()));
    }

    @Override
    public boolean keeps(String table) {
        return kept.containsKey(table);
    }

    @Override
    public List<String> losses() throws SQLException {
        List<String> losses = new ArrayList<>();
        for (String table : goingInUse()) {
            String what = "Dropping the table " + schema.name() + "." + table;
            losses.addAll(PostgresDependants.lostWith(schema, table, PostgresDependants.WHOLE_TABLE, what));
        }
        for (KeptTable table : kept.values()) {
            losses.addAll(table.losses());
        }
        return losses;
    }

    @Override
    public void lock() throws SQLException {
        refusable(Work.of(this::lockGoing));
    }

    @Override
    public List<String> carryOut(Map<String, String> staged) throws SQLException {
        return refusable(() -> {
            lockGoing();
            List<String> losses = losses();
            // These cannot wait for the later transactions of the switch: their dependants need locks too.
            for (String table : goingInUse()) {
                schema.dropTable(table);
            }
            renameKept();
            for (KeptTable table : kept.values()) {
                table.reshape(Objects.requireNonNull(staged.get(table.name())));
            }
            copyRows(staged);
            return losses;
        });
    }

    private List<String> goingInUse() throws SQLException {
        return going.isEmpty()
                ? List.of()
                : going.stream()
                        .filter(PostgresDependants.tablesInUse(schema)::contains)
                        .toList();
    }

    private void lockGoing() throws SQLException {
        session.execute(PostgresSession.WAIT_BRIEFLY);
        if (!going.isEmpty()) {
            session.execute(going.stream()
                    .map(table -> schema.name() + "." + quoted(table))
                    .collect(Collectors.joining(", ", "LOCK TABLE ", "")));
        }
    }

    /** Renames through temporary names, because two tables may swap their names. */
    private void renameKept() throws SQLException {
        List<KeptTable> renamed = kept.values().stream()
                .filter(table -> !table.former().equals(table.name()))
                .toList();
        for (int i = 0; i < renamed.size(); i++) {
            schema.renameTable(renamed.get(i).former(), "entable_renamed_" + i);
        }
        for (int i = 0; i < renamed.size(); i++) {
            schema.dropTable(renamed.get(i).name());
            schema.renameTable("entable_renamed_" + i, renamed.get(i).name());
        }
    }

    /** Knowledge is deleted before its entity and inserted after it, as a user's foreign key would want. */
    private void copyRows(Map<String, String> staged) throws SQLException {
        Connection connection = session.connection();
        int usual = connection.getNetworkTimeout();
        connection.setNetworkTimeout(Runnable::run, usual == 0 ? 0 : Math.max(usual, MAX_COPY_MILLIS));
        try {
            List<KeptTable> tables = List.copyOf(kept.values());
            for (int i = tables.size() - 1; i >= 0; i--) {
                tables.get(i)
                        .deleteRows(
                                Objects.requireNonNull(staged.get(tables.get(i).name())));
            }
            for (KeptTable table : tables) {
                table.copyRows(Objects.requireNonNull(staged.get(table.name())));
            }
            // A deferred constraint must object now, and not in the commit.
            session.execute("SET CONSTRAINTS ALL IMMEDIATE");
            for (KeptTable table : tables) {
                table.forbidNulls();
            }
        } finally {
            if (!connection.isClosed()) {
                connection.setNetworkTimeout(Runnable::run, usual);
            }
        }
    }

    private <T> T refusable(Work<T> work) throws SQLException {
        try {
            return work.call();
        } catch (SQLException e) {
            // These classes are failures of the connection or the server, and not objections to the change.
            if (e.getSQLState() == null || e.getSQLState().matches("(08|25|53|57|58|XX).*")) {
                throw e;
            }
            session.rollback();
            throw PostgresSession.gaveWay(e) ? held(e) : objected(e);
        }
    }

    private EntableException held(SQLException cause) throws SQLException {
        List<String> holders = session.query(
                HOLDER,
                row -> "The PostgreSQL session with the process id " + row.getInt(1) + " holds the table "
                        + schema.name() + "." + Wording.printable(row.getString(2), 64),
                schema.name(),
                plan.outdated().toArray(String[]::new));
        String culprit = holders.isEmpty() ? "Another PostgreSQL session held a table that this needs" : holders.get(0);
        return new EntableException(
                ErrorCode.BUSY,
                culprit + ", as a dump or an open transaction does, so nothing was changed. Try again when it has"
                        + " ended.",
                cause);
    }

    private EntableException objected(SQLException cause) {
        return new EntableException(
                ErrorCode.INVALID_TABLES,
                "Something that was added to the tables of " + schema.name() + " refuses this, so nothing was changed: "
                        + DatabaseFailures.reason(cause)
                        + ". Change or drop that constraint, index or trigger, and try again.",
                cause);
    }
}
