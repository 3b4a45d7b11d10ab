package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Options;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.world.Game;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class StuckWorldViewTest extends InspectorFixture {
    @Override
    Options storage() {
        return Options.inMemory().withLimits(Limits.DEFAULT.with(Limit.TICK_MILLIS, 1000));
    }

    @Test
    void aStuckWorldNamesItsSystemUntilTheTickEnds() {
        CompletableFuture<Boolean> released = new CompletableFuture<>();
        Game jam =
                Game.named("jam").system("pathfinding", tick -> released.join()).build();
        store.world("jam", jam).run();
        try {
            openPage("/");
            browser.find(named("jam") + " .state", "stuck");
            browser.find(named("jam") + " .problem", "pathfinding");
            browser.click(named("jam") + " a", "Inspect");
            assertThat(browser.find(".banner", "Stuck.").getText())
                    .contains("pathfinding")
                    .doesNotContain("--");
        } finally {
            released.complete(true);
        }
        awaitNone(".banner");
    }
}
