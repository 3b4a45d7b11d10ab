package dev.entable.runtime.tick;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class TickTimerTest {
    private static final long SECOND = 1_000_000_000L;

    @Test
    void aMillionUnevenTicksDoNotDrift() {
        Random random = new Random(1);
        long start = Long.MAX_VALUE - SECOND;
        long now = start;
        TickTimer schedule = new TickTimer(60, now);
        for (int tick = 0; tick < 1_200_000 - 1; tick++) {
            now += Math.max(0, schedule.remaining(now)) + random.nextInt(3_000_000);
            assertThat(schedule.begin(now)).isFalse();
        }
        assertThat(now + schedule.remaining(now) - start).isEqualTo(20_000 * SECOND);
    }

    @Test
    void aShortStallIsCaughtUp() {
        assertThat(ticksDueAfter(SECOND / 10)).isEqualTo(6);
    }

    @Test
    void aLongStallIsNotOwed() {
        assertThat(ticksDueAfter(30 * SECOND)).isEqualTo(1);
    }

    private static int ticksDueAfter(long stall) {
        TickTimer schedule = new TickTimer(60, 0);
        int ticks = 0;
        for (; schedule.remaining(stall) <= 0; ticks++) {
            schedule.begin(stall);
        }
        return ticks;
    }
}
