package dev.entable.sql.attachment;

import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.store.Attachment;
import dev.entable.store.Table;
import dev.entable.store.rows.AttachmentTables;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/** Writes a claimed world's {@link Attachment}s in the transaction of their change, and deletes those that expire. */
public final class AttachmentStore {
    /** Few enough that a commit hardly notices, and more than a commit adds unless the tables are far behind. */
    static final int EXPIRED_AT_ONCE = 20_000;

    private static final long EXPIRY_PERIOD_NANOS = Duration.ofMinutes(1).toNanos();
    private static final List<Table> TABLES =
            List.of(AttachmentTables.AUDIT, AttachmentTables.AUDIT_MARK, AttachmentTables.ANSWERS);

    private final AuditTable audit;
    private final AnswerTable answers;
    private final long auditDays;
    private long nextExpiry = System.nanoTime() + EXPIRY_PERIOD_NANOS;

    public AttachmentStore(WorldSchema schema, Limits limits) {
        audit = new AuditTable(schema);
        answers = new AnswerTable(schema);
        auditDays = limits.get(Limit.AUDIT_DAYS);
    }

    /**
     * Creates the tables that are missing. No migration does, since a user may drop them to clear them, and a load
     * writes to them before it migrates. It may commit.
     */
    public static void create(WorldSchema schema) throws SQLException {
        Set<String> present = schema.tables();
        for (Table table : TABLES) {
            if (!present.contains(table.name())) {
                schema.session().create(schema, table, false);
                if (table.is(AttachmentTables.AUDIT)) {
                    AuditTable.createIndexes(schema);
                }
            }
        }
        schema.session().guard(schema, TABLES.stream().map(Table::name).toList());
    }

    public void write(List<Attachment> attachments) throws SQLException {
        audit.write(attachments);
        answers.write(attachments);
    }

    /** Whether {@link #expire} should be called. */
    public boolean expiryIsDue() {
        return System.nanoTime() - nextExpiry >= 0;
    }

    /** Deletes some of what has expired, in the open transaction. If there may be more, it stays due. */
    public void expire() throws SQLException {
        int deleted = Math.max(audit.expire(auditDays), answers.expire());
        nextExpiry = System.nanoTime() + (deleted < EXPIRED_AT_ONCE ? EXPIRY_PERIOD_NANOS : 0);
    }
}
