package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.testing.Browser;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The main flows in a second engine, which differs in focus, dialogs and streams. */
class FirefoxSmokeTest extends InspectorFixture {
    @Override
    Browser startBrowser() {
        return Browser.firefox();
    }

    @Override
    void stopBrowser() {
        browser.driver().quit();
    }

    @Test
    void editsSpawnsStepsAndShowsEveryView() {
        openPage("/");
        browser.click("a", "main");
        browser.script("""
                window.faults = [];
                for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation']) {
                  addEventListener(type, (event) => faults.push(String(event.message ?? event.reason ?? event.blockedURI)));
                }
                """);
        browser.click(".grid td", "ship");
        enter("Position.y", "2.5");
        browser.click("button", "Step");
        awaitValue("Position.x", "1.0");
        assertThat(entity(1).get(POSITION)).isEqualTo(new Position(1, 2.5));

        browser.type(named("Velocity.dx"), "4");
        edit(1, ship -> ship.remove(VELOCITY));
        browser.find(".toast.failed", "Velocity.dx was not set");
        browser.click(".toast " + named("Dismiss"));

        browser.click(named("Fork this world"));
        Network.Held fork = network.hold("POST", "/worlds");
        browser.click("dialog [type=submit]");
        fork.await();
        browser.press(Keys.ESCAPE, Keys.ESCAPE);
        fork.lose();
        browser.find("dialog[open] .problem");
        browser.click("dialog button", "Cancel");

        for (Object view : (List<?>)
                browser.script("return [...document.querySelectorAll('a.nav[data-key]')].map((a) => a.dataset.key)")) {
            browser.click("a.nav[data-key='" + view + "']");
            browser.find("a.nav[data-key='" + view + "'][aria-current]");
            browser.find("main.view *");
        }

        browser.script("location.hash = '#/w/main/spawn?assemblage=Ship'");
        awaitValue("Velocity.dx", "1.0");
        browser.click("main [type=submit]");
        browser.find(".panel h2", "#3");
        assertThat(entity(1).has(VELOCITY)).isFalse();
        assertThat(browser.script("return faults")).isEqualTo(List.of());
    }
}
