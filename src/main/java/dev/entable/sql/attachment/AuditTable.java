package dev.entable.sql.attachment;

import dev.entable.sql.jdbc.RowBatch;
import dev.entable.sql.jdbc.Session;
import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.store.Attachment;
import dev.entable.store.Attachment.AuditBatch;
import dev.entable.store.rows.AttachmentTables;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;

/** Adds rows to {@code entable_audit}, and deletes the old ones. */
final class AuditTable {
    /** A thousand years, so that the time is one that the databases have. */
    private static final long MAX_DAYS = 365_000;

    private final WorldSchema schema;
    private final Session session;
    private final String table;
    private final String markTable;

    /** Read on first use. A transaction that is refused leaves a gap. */
    private long lastId = -1;

    AuditTable(WorldSchema schema) {
        this.schema = schema;
        session = schema.session();
        table = schema.qualified(AttachmentTables.AUDIT.name());
        markTable = schema.qualified(AttachmentTables.AUDIT_MARK.name());
    }

    static void createIndexes(WorldSchema schema) throws SQLException {
        // An audit that a user has renamed, to keep it as an archive, still has its indexes and their names.
        String create = "CREATE INDEX entable_audit_by_%s_" + Long.toHexString(System.nanoTime()) + " ON "
                + schema.qualified(AttachmentTables.AUDIT.name()) + " (%s)";
        schema.session().execute(create.formatted("entity", "entity_id, audit_id"));
        schema.session().execute(create.formatted("actor", "actor, audit_id"));
        schema.session().execute(create.formatted("time", "changed_at, audit_id"));
    }

    void write(List<Attachment> attachments) throws SQLException {
        RowBatch rows = session.insert(schema, AttachmentTables.AUDIT);
        for (Attachment attachment : attachments) {
            if (attachment instanceof AuditBatch batch) {
                write(batch, rows);
            }
        }
        rows.flush();
    }

    private void write(AuditBatch batch, RowBatch rows) throws SQLException {
        String time = Instant.ofEpochMilli(batch.millis()).toString();
        for (String line : batch.changes().lines().toList()) {
            String[] cells = line.split("\t", 4);
            lastId = lastId() + 1;
            rows.putLong(lastId);
            rows.putLong(batch.epoch());
            rows.putLong(batch.tick());
            rows.put(time);
            rows.put(batch.changedBy());
            rows.put(batch.actor());
            rows.put(batch.reason());
            rows.putLong(Long.parseLong(cells[0]));
            rows.put(batch.component());
            for (int i = 1; i < cells.length; i++) {
                rows.put(cells[i].isEmpty() ? null : cells[i]);
            }
            rows.endRow();
        }
    }

    int expire(long days) throws SQLException {
        long newest = lastId();
        int deleted = session.change(
                """
                DELETE FROM %1$s WHERE audit_id IN
                (SELECT audit_id FROM %1$s WHERE changed_at < ? ORDER BY changed_at LIMIT %2$s)""".formatted(table, AttachmentStore.EXPIRED_AT_ONCE),
                OffsetDateTime.now(ZoneOffset.UTC).minusDays(Math.min(days, MAX_DAYS)));
        if (deleted > 0) {
            session.execute("DELETE FROM " + markTable);
            session.change("INSERT INTO " + markTable + " VALUES (?)", newest);
        }
        return deleted;
    }

    private long lastId() throws SQLException {
        if (lastId < 0) {
            lastId = Math.max(highestIn(table), highestIn(markTable));
        }
        return lastId;
    }

    private long highestIn(String name) throws SQLException {
        return session.query("SELECT MAX(audit_id) FROM " + name, row -> row.getLong(1))
                .get(0);
    }
}
