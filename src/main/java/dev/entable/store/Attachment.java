package dev.entable.store;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a commit stores beside the state of its world. Comparing two versions cannot find these, so they travel with
 * their version: into its journal frame, and into the transaction that takes the tables past it.
 */
public sealed interface Attachment {
    /** Roughly the memory that it holds. */
    long bytes();

    static long bytes(List<Attachment> all) {
        return all.stream().mapToLong(Attachment::bytes).sum();
    }

    /**
     * Audit entries that differ only in their entity, field and values.
     *
     * @param millis when they were made
     * @param changes a line for each entry, with its entity's id, its field, and its old and new value as JSON, between
     *     tabs. What is absent is empty. One text takes a seventh of the memory that objects would. Journals hold it
     */
    record AuditBatch(
            long epoch,
            long tick,
            long millis,
            String changedBy,
            @Nullable String actor,
            @Nullable String reason,
            String component,
            String changes)
            implements Attachment {
        @Override
        public long bytes() {
            return 128L + changes.length() + (reason == null ? 0 : reason.length());
        }
    }

    /**
     * The answer to a write that had an idempotency key.
     *
     * @param stamp microseconds since 1970, and higher than that of the answer before
     * @param key a hash of the key
     * @param request a hash of the request
     */
    record KeptAnswer(long stamp, UUID key, UUID request, String text) implements Attachment {
        public static final long LIFE_MICROS = 24 * 3_600 * 1_000_000L;

        @Override
        public long bytes() {
            return 224L + text.length();
        }
    }

    /** Forgets every earlier answer. It comes with a new epoch, so no journal holds it. */
    record ForgetAnswers() implements Attachment {
        @Override
        public long bytes() {
            return 0;
        }
    }
}
