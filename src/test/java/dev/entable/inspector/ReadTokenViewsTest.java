package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.http.Server;
import dev.entable.http.ServerOptions;
import dev.entable.world.Entity;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class ReadTokenViewsTest extends InspectorFixture {
    @Test
    void anEntityAndAnEmptyTableOfferNoChange() {
        world.setHistory(0);
        openWithReadToken("entities?id=1");
        browser.find(named("Position.x") + "[readonly]");
        browser.find(named("Destroy this entity") + ":disabled");
        browser.find(named("Save this entity with its children") + ":enabled");
        browser.find(".panel .section p:not(:has(button))", "History is off");

        edit(1, Entity::destroy);
        edit(2, Entity::destroy);
        browser.find(".overlay .notice", "This token may only look");
        assertThat(browser.all(".overlay .button")).isEmpty();
    }

    @Test
    void theSqlConsoleSaysThatItNeedsTheFullToken() {
        openWithReadToken("sql");
        browser.find(".notice", "SQL needs the full token");
        assertThat(browser.all(named("SQL"))).isEmpty();
    }

    private void openWithReadToken(String view) {
        server.close();
        server = Server.bind(new ServerOptions("127.0.0.1", 0, "full-secret", "read-secret", List.of()))
                .serve(store);
        open(view);
        browser.type("[name=token]", "read-secret", Keys.ENTER);
    }
}
