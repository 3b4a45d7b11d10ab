package dev.entable.sql.tables;

import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.store.rows.Layout;
import java.sql.ResultSet;
import java.sql.SQLException;

/** The column {@code world.closed}. It is no part of a world's state, so no save, dump or journal brings it along. */
public record ClosedMark(WorldSchema schema) {
    private static final String COLUMN = "closed";

    /** False also where the table or the column is missing, as in an older format or after a bad edit. */
    public boolean isSet() throws SQLException {
        return schema.hasTable(Layout.WORLD.name())
                && schema.session()
                        .query("SELECT * FROM " + table(), ClosedMark::isSetIn)
                        .contains(true);
    }

    /** Returns once the change is on disk. */
    public void set(boolean closed) throws SQLException {
        schema.session().change("UPDATE " + table() + " SET " + COLUMN + " = ?", closed);
        schema.session().commitToDisk();
    }

    private String table() {
        return schema.qualified(Layout.WORLD.name());
    }

    private static boolean isSetIn(ResultSet row) throws SQLException {
        for (int place = 1; place <= row.getMetaData().getColumnCount(); place++) {
            if (row.getMetaData().getColumnLabel(place).equalsIgnoreCase(COLUMN)) {
                return Boolean.TRUE.equals(row.getObject(place));
            }
        }
        return false;
    }
}
