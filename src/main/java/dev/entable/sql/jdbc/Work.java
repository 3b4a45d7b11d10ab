package dev.entable.sql.jdbc;

import java.sql.SQLException;

/** Something done on a database that gives a result. */
@FunctionalInterface
public interface Work<T> {
    T call() throws SQLException;

    /** Something done on a database for its effect. */
    @FunctionalInterface
    interface Step {
        void run() throws SQLException;
    }

    /** Something done on a database with one value, for its effect. */
    @FunctionalInterface
    interface Action<V> {
        void accept(V value) throws SQLException;
    }

    /** Something done on a database with one value that gives a result. */
    @FunctionalInterface
    interface Query<V, R> {
        R apply(V value) throws SQLException;
    }

    static Work<Boolean> of(Step step) {
        return () -> {
            step.run();
            return true;
        };
    }
}
