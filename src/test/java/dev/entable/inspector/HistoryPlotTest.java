package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.world.Entity;
import org.junit.jupiter.api.Test;

class HistoryPlotTest extends InspectorFixture {
    /** The plot is redrawn as the world runs, so it is found and pressed in one step. */
    private static final String PRESS_THE_PLOT = """
            const plot = document.querySelector('.plot svg');
            plot.dispatchEvent(new PointerEvent('pointerdown', { clientX: plot.getBoundingClientRect().left }));
            """;

    @Test
    void pressingAPlotPausesTheWorldFirst() {
        world.step(20);
        world.run();
        open("entities?id=1");
        browser.click(named("History of Position.x"));
        browser.find(".plot svg");
        browser.script(PRESS_THE_PLOT);

        browser.find(".banner.past");
        assertThat(world.status().running()).isFalse();
    }

    @Test
    void theLinkToADestroyedEntityPausesTheWorldFirst() {
        world.setHistory(100_000);
        world.step(5);
        edit(2, Entity::destroy);
        world.run();
        open("entities?id=2");
        browser.find(".notice", "There is no entity 2");
        browser.click("a", "see it the tick before");

        awaitValue("Entity label", "rock");
        assertThat(world.status().running()).isFalse();
    }
}
