package dev.entable.sql.attachment;

import dev.entable.sql.jdbc.RowBatch;
import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.store.Attachment;
import dev.entable.store.Attachment.KeptAnswer;
import dev.entable.store.rows.AttachmentTables;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.ObjLongConsumer;

/** The table {@code entable_answer}. Its key is the time, so rows are only ever added at one end and deleted at the other. */
public record AnswerTable(WorldSchema schema) {
    private static final int KEYS_AT_ONCE = 10_000;

    /** Hands on the hash and the stamp of each key, oldest first. */
    public void readKeys(ObjLongConsumer<UUID> keys) throws SQLException {
        String page =
                "SELECT stamp, key_hash FROM " + table() + " WHERE stamp > ? ORDER BY stamp LIMIT " + KEYS_AT_ONCE;
        for (long last = Long.MIN_VALUE, count = KEYS_AT_ONCE; count == KEYS_AT_ONCE; ) {
            List<Map.Entry<Long, String>> rows =
                    schema.session().query(page, row -> Map.entry(row.getLong(1), row.getString(2)), last);
            for (Map.Entry<Long, String> row : rows) {
                last = row.getKey();
                keys.accept(UUID.fromString(row.getValue()), last);
            }
            count = rows.size();
        }
    }

    public Optional<KeptAnswer> find(long stamp) throws SQLException {
        return schema
                .session()
                .query(
                        "SELECT key_hash, request_hash, answer FROM " + table() + " WHERE stamp = ?",
                        row -> new KeptAnswer(
                                stamp,
                                UUID.fromString(row.getString(1)),
                                UUID.fromString(row.getString(2)),
                                row.getString(3)),
                        stamp)
                .stream()
                .findFirst();
    }

    void write(List<Attachment> attachments) throws SQLException {
        RowBatch batch = schema.session().insert(schema, AttachmentTables.ANSWERS);
        for (Attachment attachment : attachments) {
            if (attachment instanceof KeptAnswer answer) {
                batch.putLong(answer.stamp());
                batch.put(answer.key().toString());
                batch.put(answer.request().toString());
                batch.put(answer.text());
                batch.endRow();
            } else if (attachment instanceof Attachment.ForgetAnswers) {
                batch.flush();
                schema.session().execute("DELETE FROM " + table());
            }
        }
        batch.flush();
    }

    int expire() throws SQLException {
        return schema.session()
                .change(
                        "DELETE FROM %1$s WHERE stamp IN (SELECT stamp FROM %1$s WHERE stamp < ? ORDER BY stamp LIMIT %2$s)"
                                .formatted(table(), AttachmentStore.EXPIRED_AT_ONCE),
                        System.currentTimeMillis() * 1_000 - KeptAnswer.LIFE_MICROS);
    }

    private String table() {
        return schema.qualified(AttachmentTables.ANSWERS.name());
    }
}
