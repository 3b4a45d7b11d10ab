package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.http.Server;
import dev.entable.http.ServerOptions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class ReadTokenTest extends InspectorFixture {
    @BeforeEach
    void requireATokenAndRunAFewTicks() {
        server.close();
        server = Server.bind(new ServerOptions("127.0.0.1", 0, "full-secret", "read-secret", List.of()))
                .serve(store);
        world.step(3);
    }

    @Test
    void theListOfWorldsOffersOnlyDownloadsUntilTheFullTokenIsGiven() {
        openPage("/");
        browser.type("[name=token]", "read-secret", Keys.ENTER);
        browser.find(".read-only");
        awaitEnabled("main", "Download a save of main");

        browser.click(".read-only");
        browser.type("[name=token]", "full-secret", Keys.ENTER);
        awaitNone("main :disabled");
        assertThat(browser.all(".read-only:not([hidden])")).isEmpty();
    }

    @Test
    void theWorkspaceOffersOnlyWhatReads() {
        open("systems?at=1");
        browser.type("[name=token]", "read-secret", Keys.ENTER);
        browser.find(".sidebar .read-only");
        browser.find(".systems");
        awaitEnabled(
                ".stage", "Timeline", "View the tick before", "View the tick after", "Download a save", "Back to live");

        browser.click(".nav", "Events");
        browser.find("button:disabled", "Send an event");
    }

    @Test
    void aLateRefusalDoesNotCostTheTokenThatWasGivenSince() {
        openPage("/");
        browser.find("[name=token]");
        Network.Held refusal = network.holdAnswer("GET", "/systems");
        browser.script("""
                import('/inspector/access.js')
                    .then(({ call }) => call('GET', '/worlds/main/systems'))
                    .then(() => (window.answered = true));
                """);
        refusal.await();
        browser.type("[name=token]", "full-secret", Keys.ENTER);
        awaitNone("dialog");
        refusal.release();

        browser.until("the answer", () -> browser.script("return window.answered") != null);
    }

    private void awaitEnabled(String within, String... names) {
        String read = """
                return [...document.querySelectorAll(`${arguments[0]} :enabled:not(option)`)]
                    .map((control) => control.ariaLabel ?? control.textContent);
                """;
        browser.until("only " + List.of(names), () -> List.of(names).equals(browser.script(read, within)));
    }
}
