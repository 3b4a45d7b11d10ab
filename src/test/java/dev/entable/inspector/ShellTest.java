package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.http.Server;
import dev.entable.http.ServerOptions;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Values;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class ShellTest extends InspectorFixture {
    @Test
    void markupAndOddNamesShowAsTextInEveryView() {
        String markup = "<img src=x onerror=alert(1)> #?&%";
        Field numeric = Field.of("__proto__", FieldType.INT);
        world.define(Component.named(markup, Field.of(markup, FieldType.INT), numeric)
                .withDescription(markup));
        world.define(Component.named("constructor"));
        world.define(Assemblage.named(markup).with(markup, Values.EMPTY).with("constructor", Values.EMPTY));
        world.edit(transaction -> transaction.spawn(markup).setLabel(markup));
        String name = URLEncoder.encode(markup, StandardCharsets.UTF_8);

        for (String view : List.of(
                "entities?with=", "map?component=", "spawn?assemblage=", "components?name=", "assemblages?name=")) {
            open(view + name + "&id=3");
            awaitValue("Entity label", markup);
            browser.find("main", markup);
            assertThat(browser.all(".stage img")).isEmpty();
        }
        browser.type(".panel " + named(markup + ".__proto__"), "4", Keys.ENTER);
        browser.until("the value", () -> entity(3).get(markup).getInt("__proto__") == 4);
    }

    @Test
    void keysSwitchViewsJumpByNameAndCloseTheEntity() {
        open("entities");
        browser.find(".grid td", "ship");
        browser.press("6");
        browser.find("h1", "Systems");
        browser.press("g");
        browser.press("veloc", Keys.ENTER);
        browser.find("h1", "Velocity");
        browser.press("g");
        browser.press("2", Keys.ENTER);
        awaitValue("Entity label", "rock");
        browser.press(Keys.ESCAPE);
        awaitUrl("components?name=Velocity");
        browser.press("?");
        assertThat(browser.find("dialog").getText()).contains("Run or pause");
    }

    @Test
    void asksForATokenAndExplainsWhatTheReadTokenCannotDo() {
        server.close();
        server = Server.bind(new ServerOptions("127.0.0.1", 0, "full-secret", "read-secret", List.of()))
                .serve(store);
        open("entities");
        browser.type("[name=token]", "wrong", Keys.ENTER);
        browser.find("dialog .problem", "does not accept");
        browser.type("[name=token]", "read-secret", Keys.ENTER);
        browser.find(".grid td", "ship");
        browser.find("button:disabled", "Step");

        browser.click(named("Use another token"));
        browser.type("[name=token]", "full-secret", Keys.ENTER);
        awaitNone("dialog");
        browser.click("button", "Step");
        awaitTexts("#tick", "1");
        assertThat(browser.driver().getCurrentUrl()).doesNotContain("secret");
    }

    @Test
    void saysThatItIsDisconnectedAndRecoversByItself() {
        open("entities");
        browser.find(".grid td", "ship");
        int port = server.address().getPort();
        server.close();
        browser.find(".banner", "Check that it is running");
        world.step(7);
        server = Server.bind(new ServerOptions("127.0.0.1", port, null, null, List.of()))
                .serve(store);
        browser.find(".grid td", "7.00");
        awaitNone(".banner");
    }

    @Test
    void emptyAndUnknownPlacesSayWhatToDo() {
        store.world("bare");
        openPage("/#/w/bare/entities");
        browser.find(".notice a", "Define a component");
        browser.press("2");
        browser.find(".notice", "two numeric fields");
        browser.press("6");
        browser.find(".notice", "Systems come with a game");
        openPage("/#/w/missing/entities");
        browser.click("button", "See all worlds");
        awaitTexts(".world-card h2", "bare", "main");
    }

    @Test
    void followsTheSystemsColourSchemeUntilToldOtherwise() {
        openPage("/");
        String light = browser.find(".world-card").getCssValue("background-color");
        browser.preferDark(true);
        assertThat(browser.find(".world-card").getCssValue("background-color")).isNotEqualTo(light);
        browser.click(named("Switch between light and dark"));
        browser.driver().navigate().refresh();
        assertThat(browser.find(".world-card").getCssValue("background-color")).isEqualTo(light);
    }

    @Test
    void linksToAnApiBrowserThatRenders() {
        openPage("/");
        openPage(browser.find("a", "API browser").getDomAttribute("href"));
        assertThat(browser.find(".opblock", "rewind").getText()).contains("POST");
    }
}
