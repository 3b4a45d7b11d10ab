package dev.entable.sql.attachment;

import dev.entable.model.AuditEntry;
import dev.entable.model.AuditQuery;
import dev.entable.model.EntityId;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.sql.jdbc.Work;
import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.store.Table;
import dev.entable.store.Table.TableColumn;
import dev.entable.store.rows.AttachmentTables;
import dev.entable.text.Unicode;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads one page of {@code entable_audit}, newest first. */
public final class AuditReader {
    private static final int MAX_ROWS = 1_000;
    private static final long MAX_CHARACTERS = 1 << 20;

    /** No entry is earlier or later, and the databases do not have every {@link Instant}. */
    private static final Instant EARLIEST = Instant.EPOCH;

    private static final Instant LATEST = Instant.parse("9999-01-01T00:00:00Z");

    private record Size(long id, long characters) {}

    private final WorldSchema schema;
    private final String table;
    private final long millis;
    private final @Nullable OffsetDateTime since;

    /** H2 reads an index in its order only if ORDER BY names all its columns. */
    private final String order;

    private final StringBuilder conditions = new StringBuilder("TRUE");
    private final List<Object> values = new ArrayList<>();

    public AuditReader(WorldSchema schema, Limits limits, AuditQuery query) {
        this.schema = schema;
        table = schema.qualified(AttachmentTables.AUDIT.name());
        millis = limits.get(Limit.SELECT_MILLIS);
        since = query.since() == null ? null : within(query.since());
        order = (query.entity() != null ? "entity_id DESC, " : query.actor() != null ? "actor DESC, " : "")
                + "audit_id DESC";
        require("entity_id = ?", query.entity() == null ? null : query.entity().value());
        require("component = ?", query.component());
        require("actor = ?", query.actor());
        require("audit_id < ?", query.before());
        // Spelled so that no planner takes the index of times, from which it would have to sort every match.
        require("(changed_at >= ?) IS TRUE", since);
    }

    /** Empty only if nothing matches. The sizes are read first, because the drivers hold a whole result. */
    public List<AuditEntry> read() throws SQLException {
        if (since != null) {
            require("audit_id >= ?", firstId(since));
        }
        List<Size> sizes = select(
                "audit_id, COALESCE(CHAR_LENGTH(old_value), 0) + COALESCE(CHAR_LENGTH(new_value), 0)",
                row -> new Size(row.getLong(1), row.getLong(2)));
        if (sizes.isEmpty()) {
            return List.of();
        }
        int count = 0;
        for (long characters = 0; count < sizes.size() && characters < MAX_CHARACTERS; count++) {
            characters += sizes.get(count).characters;
        }
        require("audit_id <= ?", sizes.get(0).id);
        require("audit_id >= ?", sizes.get(count - 1).id);
        return select(Table.join(AttachmentTables.AUDIT.columns(), ", ", TableColumn::name), AuditReader::entry);
    }

    /** Where a search for entries since a time can end. It looks at many, because a clock may have been set back. */
    private long firstId(OffsetDateTime time) throws SQLException {
        String sql = """
                SELECT COALESCE(MIN(audit_id), %s) FROM
                (SELECT audit_id FROM %s WHERE changed_at >= ? ORDER BY changed_at, audit_id LIMIT 10000) earliest""";
        return schema.session()
                .queryWithin(millis, sql.formatted(Long.MAX_VALUE, table), row -> row.getLong(1), time)
                .get(0);
    }

    private void require(String condition, @Nullable Object value) {
        if (value instanceof String text && Unicode.flaw(text).isPresent()) {
            // No entry holds such a text, and PostgreSQL would refuse it.
            conditions.append(" AND FALSE");
        } else if (value != null) {
            conditions.append(" AND ").append(condition);
            values.add(value);
        }
    }

    private <T> List<T> select(String columns, Work.Query<ResultSet, T> reader) throws SQLException {
        String sql = "SELECT %s FROM %s WHERE %s ORDER BY %s LIMIT %s"
                .formatted(columns, table, conditions, order, MAX_ROWS);
        return schema.session().queryWithin(millis, sql, reader, values.toArray());
    }

    private static OffsetDateTime within(Instant time) {
        return (time.isBefore(EARLIEST) ? EARLIEST : time.isAfter(LATEST) ? LATEST : time).atOffset(ZoneOffset.UTC);
    }

    private static AuditEntry entry(ResultSet row) throws SQLException {
        return new AuditEntry(
                row.getLong("audit_id"),
                row.getLong("epoch"),
                row.getLong("tick"),
                row.getObject("changed_at", OffsetDateTime.class).toInstant(),
                row.getString("changed_by"),
                Optional.ofNullable(row.getString("actor")),
                Optional.ofNullable(row.getString("reason")),
                new EntityId(row.getLong("entity_id")),
                row.getString("component"),
                Optional.ofNullable(row.getString("field")),
                Optional.ofNullable(row.getString("old_value")).map(Json::parse),
                Optional.ofNullable(row.getString("new_value")).map(Json::parse));
    }
}
