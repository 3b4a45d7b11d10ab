package dev.entable.engine.journal;

import dev.entable.store.Attachment;
import dev.entable.store.Attachment.AuditBatch;
import dev.entable.store.Attachment.KeptAnswer;
import java.util.UUID;

/** Writes and reads the records that come from an {@link Attachment}. */
final class AttachmentRecords {
    private AttachmentRecords() {}

    static void write(BitWriter out, Attachment attachment) {
        if (attachment instanceof AuditBatch audit) {
            RecordType.AUDIT.begin(out);
            out.signed(audit.epoch());
            out.number(audit.tick());
            out.signed(audit.millis());
            out.text(audit.changedBy());
            out.text(audit.actor());
            out.text(audit.reason());
            out.text(audit.component());
            out.text(audit.changes());
        } else {
            KeptAnswer answer = (KeptAnswer) attachment;
            RecordType.ANSWER.begin(out);
            out.signed(answer.stamp());
            write(out, answer.key());
            write(out, answer.request());
            out.text(answer.text());
        }
    }

    static AuditBatch readAudit(BitReader in) {
        return new AuditBatch(
                in.signed(),
                in.number(),
                in.signed(),
                in.text(),
                in.textOrNull(),
                in.textOrNull(),
                in.text(),
                in.text());
    }

    static KeptAnswer readAnswer(BitReader in) {
        return new KeptAnswer(
                in.signed(), new UUID(in.number(), in.number()), new UUID(in.number(), in.number()), in.text());
    }

    private static void write(BitWriter out, UUID hash) {
        out.number(hash.getMostSignificantBits());
        out.number(hash.getLeastSignificantBits());
    }
}
