package dev.entable;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Fixtures.Push;
import dev.entable.model.Json;
import dev.entable.testing.Logs;
import dev.entable.world.Event;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Events from outside that do not fit the record that a system or a listener asks for. */
class UnfitInputTest {
    @Test
    void aFloodOfThemIsSkippedAndLoggedInAFewLines() {
        List<Push> heard = new ArrayList<>();
        World world = Fixtures.inMemory(Fixtures.game().system("push", tick -> heard.addAll(tick.events(Push.class))));
        world.on(Push.class, heard::add);

        List<String> log = logOf(() -> {
            for (int i = 0; i < 1000; i++) {
                world.send(Event.of("Push", Json.parse("{\"dx\": \"far" + i + "\"}")));
                world.step();
            }
            world.send(new Push(1));
            world.step();
        });

        assertThat(heard).containsExactly(new Push(1), new Push(1));
        assertThat(log.size()).isEqualTo(4);
        assertThat(log.get(0)).contains("World 'main'", "'Push'", "far0", ".input(Push.class)");
        assertThat(log.get(3)).contains("1,000 times");
    }

    private static List<String> logOf(Runnable work) {
        return Logs.during(work).lines().filter(line -> line.contains("Push")).toList();
    }
}
