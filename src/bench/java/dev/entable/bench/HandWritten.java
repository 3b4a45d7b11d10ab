package dev.entable.bench;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Movers kept in plain arrays and written to one table by hand-written JDBC, each tick in one synced transaction. */
final class HandWritten implements AutoCloseable {
    /** The ways to write a tick. The last computes it in SQL, as no Java system could. */
    enum Way {
        BATCH,
        ARRAYS,
        SET_BASED
    }

    private static final int BATCH_ROWS = 1000;

    private final Connection connection;
    private final boolean h2;
    private final Way way;
    private final PreparedStatement write;
    private final PreparedStatement progress;
    private final double[] x;
    private final double[] y;

    HandWritten(String url, Way way, int movers) throws SQLException {
        this.way = way;
        connection = DriverManager.getConnection(url);
        h2 = url.startsWith("jdbc:h2");
        x = IntStream.range(0, movers).asDoubleStream().toArray();
        y = new double[movers];
        String ids = h2 ? "SYSTEM_RANGE(1, " + movers + ") AS r(id)" : "generate_series(1, " + movers + ") AS r(id)";
        execute("CREATE TABLE world (tick BIGINT)");
        execute("INSERT INTO world VALUES (0)");
        execute("CREATE TABLE k_position (knowledge_id BIGINT PRIMARY KEY, x DOUBLE PRECISION, y DOUBLE PRECISION)"
                + (h2 ? "" : " WITH (fillfactor = 50)"));
        execute("CREATE TABLE k_velocity (knowledge_id BIGINT PRIMARY KEY, dx DOUBLE PRECISION, dy DOUBLE PRECISION)");
        execute("INSERT INTO k_position SELECT id, id - 1, 0 FROM " + ids);
        execute("INSERT INTO k_velocity SELECT id, 1 + MOD(id - 1, 7), 1 FROM " + ids);
        execute("ANALYZE");
        connection.setAutoCommit(false);
        progress = connection.prepareStatement("UPDATE world SET tick = tick + 1");
        write = connection.prepareStatement(statement());
    }

    private String statement() {
        String merge =
                "MERGE INTO k_position p USING %s ON p.knowledge_id = n.knowledge_id WHEN MATCHED THEN UPDATE SET %s";
        String update = "UPDATE k_position p SET %2$s FROM %1$s WHERE p.knowledge_id = n.knowledge_id";
        String arrays =
                "UNNEST(CAST(? AS BIGINT ARRAY), CAST(? AS DOUBLE PRECISION ARRAY), CAST(? AS DOUBLE PRECISION ARRAY))";
        return switch (way) {
            case BATCH -> "UPDATE k_position SET x = ?, y = ? WHERE knowledge_id = ?";
            case ARRAYS -> (h2 ? merge : update).formatted(arrays + " AS n(knowledge_id, x, y)", "x = n.x, y = n.y");
            case SET_BASED -> (h2 ? merge : update).formatted("k_velocity n", "x = p.x + n.dx * ?, y = p.y + n.dy * ?");
        };
    }

    void tick() throws SQLException {
        for (int i = 0; i < x.length; i++) {
            x[i] += Contender.speed(i) * Contender.DT;
            y[i] += Contender.DT;
        }
        switch (way) {
            case BATCH -> writeBatches();
            case ARRAYS -> writeArrays();
            case SET_BASED -> {
                write.setDouble(1, Contender.DT);
                write.setDouble(2, Contender.DT);
                write.executeUpdate();
            }
        }
        progress.executeUpdate();
        commit();
    }

    /** Sets one x, in a synced transaction of its own. Needs {@link Way#BATCH}. */
    synchronized void patch(long id, double value) throws SQLException {
        write.setDouble(1, value);
        write.setDouble(2, 0);
        write.setLong(3, id);
        write.executeUpdate();
        commit();
    }

    /** The stored x and y, by ascending id. */
    double[] stored() throws SQLException {
        double[] values = new double[2 * x.length];
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery("SELECT x, y FROM k_position ORDER BY knowledge_id")) {
            for (int i = 0; rows.next(); i += 2) {
                values[i] = rows.getDouble(1);
                values[i + 1] = rows.getDouble(2);
            }
        }
        return values;
    }

    private void writeBatches() throws SQLException {
        for (int i = 0; i < x.length; i++) {
            write.setDouble(1, x[i]);
            write.setDouble(2, y[i]);
            write.setLong(3, i + 1);
            write.addBatch();
            if ((i + 1) % BATCH_ROWS == 0 || i + 1 == x.length) {
                write.executeBatch();
            }
        }
    }

    private void writeArrays() throws SQLException {
        // H2's arrays end at 65,536 elements, and it takes only boxed ones.
        int most = h2 ? BATCH_ROWS : x.length;
        for (int from = 0; from < x.length; from += most) {
            int to = Math.min(x.length, from + most);
            LongStream ids = LongStream.rangeClosed(from + 1, to);
            write.setObject(1, h2 ? ids.boxed().toArray() : ids.toArray());
            write.setObject(2, h2 ? Arrays.stream(x, from, to).boxed().toArray() : x);
            write.setObject(3, h2 ? Arrays.stream(y, from, to).boxed().toArray() : y);
            write.executeUpdate();
        }
    }

    private void commit() throws SQLException {
        connection.commit();
        if (h2) {
            execute("CHECKPOINT SYNC");
        }
    }

    private void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
