package dev.entable.store.rows;

import dev.entable.store.Table;
import dev.entable.store.Table.SqlType;
import dev.entable.store.Table.TableColumn;
import java.util.List;

/** The tables of the audit and of idempotency keys. They hold no state of the world, so a save has none of them. */
public final class AttachmentTables {
    public static final Table AUDIT = new Table(
            "entable_audit",
            List.of(
                    required("audit_id", SqlType.BIGINT),
                    required("epoch", SqlType.BIGINT),
                    required("tick", SqlType.BIGINT),
                    required("changed_at", SqlType.TIMESTAMP),
                    required("changed_by", SqlType.TEXT),
                    optionalText("actor"),
                    optionalText("reason"),
                    required("entity_id", SqlType.BIGINT),
                    required("component", SqlType.TEXT),
                    optionalText("field"),
                    optionalText("old_value"),
                    optionalText("new_value")),
            1);

    /** The highest {@code audit_id} as of the last expiry, so that ids go on rising after every entry has gone. */
    public static final Table AUDIT_MARK =
            new Table("entable_audit_mark", List.of(required("audit_id", SqlType.BIGINT)), 1);

    public static final Table ANSWERS = new Table(
            "entable_answer",
            List.of(
                    required("stamp", SqlType.BIGINT),
                    required("key_hash", SqlType.TEXT),
                    required("request_hash", SqlType.TEXT),
                    required("answer", SqlType.TEXT)),
            1);

    private AttachmentTables() {}

    private static TableColumn required(String name, SqlType type) {
        return new TableColumn(name, type, false, null, true);
    }

    private static TableColumn optionalText(String name) {
        return new TableColumn(name, SqlType.TEXT, true, null, true);
    }
}
