package dev.entable.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Limits;
import dev.entable.store.Attachment.KeptAnswer;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class IdempotencyKeysTest {
    private static final long DAY = Duration.ofDays(1).toMillis();

    private final AtomicLong millis = new AtomicLong(10 * DAY);
    private final IdempotencyKeys keys = new IdempotencyKeys(Limits.DEFAULT, false, millis::get);

    private UUID add() {
        UUID key = UUID.randomUUID();
        keys.add(new KeptAnswer(keys.nextStamp(), key, key, "answer"));
        return key;
    }

    @Test
    void aKeyLastsADayAndThenFreesItsMemory() {
        UUID key = add();
        millis.addAndGet(DAY);
        assertThat(keys.stampOf(key)).isNotNull();
        assertThat(keys.bytes()).isPositive();
        millis.addAndGet(2);
        assertThat(keys.stampOf(key)).isNull();
        assertThat(keys.bytes()).isZero();
    }

    @Test
    void aClockThatWasSetBackExpiresNothingEarly() {
        UUID first = add();
        millis.addAndGet(-2 * DAY);
        UUID second = add();
        millis.addAndGet(2 * DAY);

        assertThat(keys.stampOf(second)).isGreaterThan(keys.stampOf(first));
    }
}
