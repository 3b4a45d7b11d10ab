package dev.entable.store.rows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.store.Table;
import dev.entable.store.Table.TableColumn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayoutTest {
    private static final String TABLES = """
            SELECT LOWER(table_name) FROM information_schema.tables
            WHERE table_schema = 'PUBLIC'""";
    private static final String COLUMNS = """
            SELECT LOWER(column_name) || ' ' || data_type || ' ' || is_nullable || ' ' || COALESCE(column_default, 'none')
            FROM information_schema.columns WHERE table_schema = 'PUBLIC' AND LOWER(table_name) = ? ORDER BY ordinal_position""";
    private static final String KEY = """
            SELECT LOWER(column_name) FROM information_schema.key_column_usage
            WHERE LOWER(table_name) = ? ORDER BY ordinal_position""";

    @Test
    void theFixedTablesAreThoseOfTheMigrations() throws Exception {
        try (Connection h2 = DriverManager.getConnection("jdbc:h2:mem:");
                Stream<Path> migrations = Files.list(Path.of("db/migrations"))) {
            for (Path migration : migrations.sorted().toList()) {
                h2.createStatement().execute(Files.readString(migration));
            }

            List<Table> tables = Stream.concat(Layout.fixedTables().stream(), Stream.of(Layout.PENDING))
                    .toList();
            assertThat(query(h2, TABLES))
                    .hasSameElementsAs(tables.stream().map(Table::name).toList());
            for (Table table : tables) {
                assertThat(query(h2, COLUMNS, table.name()))
                        .isEqualTo(table.columns().stream()
                                .map(LayoutTest::describe)
                                .toList());
                assertThat(query(h2, KEY, table.name()))
                        .isEqualTo(table.columns().stream()
                                .limit(table.keyColumns())
                                .map(TableColumn::name)
                                .toList());
            }
        }
    }

    @Test
    void theManualNamesEveryTableAndColumn() throws IOException {
        String manual = Files.readString(Path.of("docs/tables.md"));

        for (Table table : Layout.fixedTables()) {
            assertThat(manual).contains("### `" + table.name() + "`");
            String section = manual.substring(manual.indexOf("### `" + table.name() + "`"))
                    .split("\n#", 2)[0];
            table.columns().forEach(column -> assertThat(section).contains("`" + column.name() + "`"));
        }
    }

    private static String describe(TableColumn column) {
        String type = switch (column.type()) {
            case DOUBLE -> "DOUBLE PRECISION";
            case TEXT -> "CHARACTER VARYING";
            default -> column.type().name();
        };
        Object value = column.defaultValue();
        String literal = value instanceof String
                ? "'" + value + "'"
                : String.valueOf(value).toUpperCase(Locale.ROOT).replace(".0", "");
        return String.join(
                " ", column.name(), type, column.nullable() ? "YES" : "NO", value == null ? "none" : literal);
    }

    private static List<String> query(Connection connection, String sql, String... parameters) throws SQLException {
        List<String> values = new ArrayList<>();
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < parameters.length; i++) {
                statement.setString(i + 1, parameters[i]);
            }
            for (ResultSet rows = statement.executeQuery(); rows.next(); ) {
                values.add(rows.getString(1));
            }
        }
        return values;
    }
}
