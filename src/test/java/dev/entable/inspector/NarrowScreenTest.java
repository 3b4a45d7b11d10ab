package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NarrowScreenTest extends InspectorFixture {
    /** The page if it is wider than the screen, and the parts of the frame that their content does not fit. */
    private static final String OVERFLOWING = """
            const parts = 'html, .sidebar, .views, .nav, .transport, .clock, .track, .banner, .panel, .world-card';
            return [...document.querySelectorAll(parts)]
                .filter((part) => part.scrollWidth > part.clientWidth || part.getBoundingClientRect().width > innerWidth)
                .map((part) => part.className || 'the page');
            """;

    @ParameterizedTest
    @ValueSource(ints = {390, 900})
    void noViewIsWiderThanTheScreen(int width) {
        world.step(1200);
        browser.resize(width, 800);
        openPage("/");
        browser.find(".world-card");
        assertFits("the list of worlds");

        open("entities?at=1000&id=1");
        awaitValue("Position.x", "1000.0");
        assertFits("an entity");
        if (width < 720) {
            browser.click(".panel > header [data-key=escape]");
        }
        for (Object view :
                (List<?>) browser.script("return [...document.querySelectorAll('.views a')].map(a => a.title)")) {
            browser.click(".views [title='" + view + "']");
            browser.find(".views [aria-current][title='" + view + "']");
            browser.until("its content", () -> !browser.find("main").getText().isBlank());
            assertFits(view);
        }
    }

    private void assertFits(Object place) {
        assertThat((List<?>) browser.script(OVERFLOWING)).as("in %s", place).isEmpty();
    }
}
