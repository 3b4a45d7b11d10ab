package dev.entable.engine.tick;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SystemRandomTest {
    private final SystemRandom dice = new SystemRandom(42, 7, "ai");

    /** Saved games replay by these numbers. They were worked out apart from this code and must never change. */
    @Test
    void theSequenceIsFixedForEver() {
        assertThat(dice.nextLong()).isEqualTo(-1893381312081750763L);
        assertThat(dice.nextDouble()).isEqualTo(0.03194065173575189);
        assertThat(dice.nextInt(1000)).isEqualTo(280);
    }

    @Test
    void boundedNumbersCoverTheirRangeAndNoMore() {
        assertThat(IntStream.range(0, 500)
                        .map(i -> dice.nextInt(-2, 3))
                        .distinct()
                        .sorted())
                .containsExactly(-2, -1, 0, 1, 2);
        assertThat(dice.nextLong(5, 6)).isEqualTo(5);
        assertThat(dice.nextDouble(1, Math.nextUp(1.0))).isEqualTo(1);
        assertThatThrownBy(() -> dice.nextInt(0)).hasMessageContaining("higher");
    }
}
