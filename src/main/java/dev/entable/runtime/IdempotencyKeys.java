package dev.entable.runtime;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.store.Attachment.KeptAnswer;
import dev.entable.store.Heap;
import dev.entable.text.Advice;
import dev.entable.text.Wording;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The keys that a world's writes have had in the last 24 hours, so that a new key costs no query. Only the latest
 * answers are kept here; the tables have the others. It is used under the world's write lock.
 */
final class IdempotencyKeys {
    /** What an entry of {@link #stamps} costs. */
    private static final long KEY_BYTES = 104;

    private static final long RECENT_BYTES = Math.min(4 << 20, Heap.STEP);

    private final Limits limits;
    private final long maxAnswerBytes;
    private final LongSupplier millis;

    /** Both are in the order of the stamps. */
    private final Map<UUID, Long> stamps = new LinkedHashMap<>();

    private final Map<Long, KeptAnswer> answers = new LinkedHashMap<>();
    /** How many keys each {@link #owner} has. */
    private final Map<Integer, Integer> counts = new HashMap<>();

    private long answerBytes;
    private long lastStamp;
    private volatile long bytes;

    /** Without tables, every answer stays here. */
    IdempotencyKeys(Limits limits, boolean hasTables, LongSupplier millis) {
        this.limits = limits;
        this.millis = millis;
        maxAnswerBytes = hasTables ? RECENT_BYTES : Long.MAX_VALUE;
    }

    /** The first 32 bits of a stored key tell its owner, so that each player's keys can be counted after a restart too. */
    private static int owner(UUID key) {
        return (int) (key.getMostSignificantBits() >> 32);
    }

    static UUID ofHost(UUID hash) {
        return new UUID(hash.getMostSignificantBits() >>> 32, hash.getLeastSignificantBits());
    }

    static UUID ofPlayer(UUID subject, UUID hash) {
        long owner = (long) (owner(subject) | 1) << 32;
        return new UUID(owner | hash.getMostSignificantBits() >>> 32, hash.getLeastSignificantBits());
    }

    /** The stamp of the key's answer, unless the key is new. */
    @Nullable
    Long stampOf(UUID key) {
        long oldest = millis.getAsLong() * 1_000 - KeptAnswer.LIFE_MICROS;
        for (var each = stamps.entrySet().iterator(); each.hasNext(); each.remove()) {
            Map.Entry<UUID, Long> entry = each.next();
            if (entry.getValue() >= oldest) {
                break;
            }
            dropAnswer(entry.getValue());
            counts.computeIfPresent(owner(entry.getKey()), (owner, count) -> count == 1 ? null : count - 1);
        }
        measure();
        return stamps.get(key);
    }

    @Nullable
    KeptAnswer recent(long stamp) {
        return answers.get(stamp);
    }

    /** Refuses if there is no room for a new key. */
    void checkRoom(UUID key) {
        if (owner(key) != 0 && counts.getOrDefault(owner(key), 0) >= limits.get(Limit.PLAYER_KEYS)) {
            throw new EntableException(
                    ErrorCode.BUSY,
                    "This player has used " + Wording.number(limits.get(Limit.PLAYER_KEYS)) + " idempotency keys in 24"
                            + " hours. Try again later, or raise " + Advice.limit(Limit.PLAYER_KEYS) + ".");
        }
        long most = limits.get(Limit.IDEMPOTENCY_KEYS);
        if (stamps.size() >= most) {
            throw new EntableException(
                    ErrorCode.BUSY,
                    "The world is at its limit of " + Wording.number(most) + " idempotency keys, and keeps each for 24"
                            + " hours. Try again later, or raise " + Advice.limit(Limit.IDEMPOTENCY_KEYS) + ".");
        }
        try (Heap.Claim claim = new Heap.Claim()) {
            claim.keep(KEY_BYTES, "The world with its idempotency keys");
        }
    }

    /** The present time, unless the clock has been set back: no key may go early. */
    long nextStamp() {
        return Math.max((millis.getAsLong() + 1) * 1_000, lastStamp + 1);
    }

    void add(UUID key, long stamp) {
        // The tables may still hold an expired use of the same key.
        if (stamps.remove(key) == null) {
            counts.merge(owner(key), 1, Integer::sum);
        }
        stamps.put(key, stamp);
        lastStamp = stamp;
        measure();
    }

    void add(KeptAnswer answer) {
        answers.put(answer.stamp(), answer);
        answerBytes += answer.bytes();
        while (answerBytes > maxAnswerBytes) {
            dropAnswer(answers.keySet().iterator().next());
        }
        add(answer.key(), answer.stamp());
    }

    /** Roughly the memory that it holds. Any thread may ask. */
    long bytes() {
        return bytes;
    }

    private void dropAnswer(long stamp) {
        KeptAnswer dropped = answers.remove(stamp);
        answerBytes -= dropped == null ? 0 : dropped.bytes();
    }

    private void measure() {
        bytes = KEY_BYTES * stamps.size() + answerBytes;
    }
}
