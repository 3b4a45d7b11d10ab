package dev.entable.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.testing.Postgres;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.function.Consumer;

/** An empty database for one test, with the access that a SQL tool has. */
record TestDatabase(String url) {
    /** The two databases. */
    enum Kind {
        H2,
        POSTGRES;

        TestDatabase create(Path folder) {
            return new TestDatabase(
                    this == H2
                            ? "jdbc:h2:" + folder.resolve(UUID.randomUUID().toString()) + ";USER=sa;MAX_COMPACT_TIME=0"
                            : Postgres.shared().newDatabase());
        }
    }

    Entable open() {
        return Entable.open(Options.database(url));
    }

    /** Opens the world {@code main}, and closes it again. */
    void with(Consumer<World> use) {
        try (Entable store = open()) {
            use.accept(store.world("main"));
        }
    }

    Connection connect() throws SQLException {
        return DriverManager.getConnection(url);
    }

    void execute(String... statements) {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        } catch (SQLException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    /** Each row's values, joined by spaces. */
    List<String> rows(String query) {
        try (Connection connection = connect();
                Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(query)) {
            List<String> rows = new ArrayList<>();
            while (result.next()) {
                StringJoiner row = new StringJoiner(" ");
                for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                    row.add(String.valueOf(result.getObject(column)));
                }
                rows.add(row.toString());
            }
            return rows;
        } catch (SQLException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    /** The tables made at run time in every schema, as {@code schema.table}. */
    List<String> runTimeTables() {
        return rows("""
                SELECT LOWER(table_schema || '.' || table_name) FROM information_schema.tables
                WHERE LOWER(table_name) LIKE 'k\\_%' OR LOWER(table_name) LIKE 'entable\\_new%'
                  OR LOWER(table_schema) LIKE 'entable\\_tmp%' ORDER BY 1""");
    }

    static String save(World world) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        world.save(world.view(), out);
        return out.toString(StandardCharsets.UTF_8);
    }

    static InputStream stream(String save) {
        return new ByteArrayInputStream(save.getBytes(StandardCharsets.UTF_8));
    }

    /** The message of the refusal that an action must meet. */
    static String refusal(ErrorCode code, Runnable action) {
        EntableException refusal = catchThrowableOfType(EntableException.class, action::run);
        assertThat(refusal).as("a refusal").isNotNull();
        assertThat(refusal.code()).as(refusal.getMessage()).isEqualTo(code);
        return refusal.getMessage();
    }
}
