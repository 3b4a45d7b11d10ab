package dev.entable.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.WorldOptions;
import dev.entable.http.Server;
import dev.entable.http.ServerOptions;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.Values;
import dev.entable.testing.Browser;
import dev.entable.testing.Slow;
import dev.entable.world.Query;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** Plays both pages in Chromium against a real server. Screenshots go to target/screenshots. */
@Slow
class PagesTest {
    private static final Path SCREENSHOTS = Path.of("target", "screenshots");
    private static final String MARKUP = "<img src=x>";

    private final Browser browser = Browser.shared();
    private final Entable store = Entable.inMemory();
    private Server server;

    @AfterEach
    void stop() {
        List<String> errors = browser.errors();
        browser.driver().resetInputState();
        browser.leave();
        server.close();
        store.close();
        assertThat(errors).isEmpty();
    }

    @Test
    void theArenaIsPlayedWithKeys() {
        World world =
                store.create("arena", WorldOptions.DEFAULT.withGame("arena").withPopulate(false));
        world.define(Component.named("Loot", Field.of("items", FieldType.JSON)));
        EntityId player = world.write(tx -> tx.spawn("Player")
                .setLabel(MARKUP)
                .patch("Loot", Values.of("items", Json.parse("[9007199254740993]")))
                .patch("Flying", Values.of("seconds", 1e6))
                .id());
        open("arena/", ServerOptions.LOOPBACK);
        browser.find("#tick", "tick 0");

        new Actions(browser.driver())
                .moveToElement(browser.find("canvas"))
                .click()
                .perform();
        browser.find("#name", MARKUP);
        browser.find("#components", "PlayerInput");
        browser.find("#components", "[9007199254740993]");
        browser.click("#notice button", "Run");
        browser.find("#pause");

        new Actions(browser.driver())
                .keyDown(Keys.ARROW_RIGHT)
                .keyDown(Keys.ARROW_UP)
                .perform();
        browser.until(
                "the top right corner",
                () -> values(world, player, "Position")
                        .equals(Values.of("x", 886.0).with("y", 14.0)));
        new Actions(browser.driver())
                .keyUp(Keys.ARROW_RIGHT)
                .keyUp(Keys.ARROW_UP)
                .perform();
        browser.until(
                "a standstill",
                () -> values(world, player, "Velocity")
                        .equals(Values.of("dx", 0.0).with("dy", 0.0)));

        press("1");
        browser.find("#systems tr", "ai1");
        press("a");
        browser.find("#systems tr", "ai0");
        press("a");
        browser.find("#systems tr", "ai1");
        press("H");
        browser.find("#components", "hp\u00a080");

        browser.click("#pause");
        browser.find("#notice", "paused");
        press("2");
        browser.until("the particles", () -> {
            world.step();
            return world.view().query(Query.all().from("Particle")).count() == 24;
        });
        browser.find("#systems tr", "lifetime24");
        browser.until("their yellow on the canvas", () -> Boolean.TRUE.equals(browser.script("""
                const canvas = document.querySelector('canvas');
                const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
                return new Uint32Array(data.buffer).includes(0xff47e0fd);
                """)));
    }

    @Test
    void aKeyThatIsStillHeldSteersTheNextPlayer() {
        World world =
                store.create("arena", WorldOptions.DEFAULT.withGame("arena").withPopulate(false));
        EntityId first = world.write(tx -> tx.spawn("Player").id());
        world.run();
        open("arena/", ServerOptions.LOOPBACK);
        browser.find("#tick", "tick");
        new Actions(browser.driver()).keyDown(Keys.ARROW_LEFT).perform();
        browser.until(
                "the first to move", () -> values(world, first, "PlayerInput").getInt("dx") == -1);
        EntityId next = world.write(tx -> {
            tx.entity(first).destroy();
            return tx.spawn("Player").id();
        });
        browser.until(
                "the next to move", () -> values(world, next, "PlayerInput").getInt("dx") == -1);
    }

    @Test
    void bombermanIsPlayedWithKeys() {
        World world =
                store.create("mine", WorldOptions.DEFAULT.withGame("bomberman").withPopulate(false));
        EntityId player = world.write(tx -> tx.spawn("Player").setLabel(MARKUP).id());
        world.edit(tx -> {
            tx.spawn("Crate").set("CellPosition", cell(4, 1));
            tx.spawn("Wall").set("CellPosition", cell(5, 1));
        });
        world.run();
        open("bomberman/?world=mine", ServerOptions.LOOPBACK);
        browser.find("#scores", MARKUP);

        new Actions(browser.driver()).keyDown(Keys.ARROW_RIGHT).perform();
        browser.until(
                "the cell before the crate",
                () -> values(world, player, "CellPosition").equals(cell(3, 1)));
        press("j");
        browser.until(
                "the top of the crate",
                () -> values(world, player, "CellPosition").equals(cell(4, 1)));
        new Actions(browser.driver()).keyUp(Keys.ARROW_RIGHT).perform();
        press(" ");
        browser.find("#latest", MARKUP + " fell to their own bomb");
        assertThat(values(world, player, "Score").getInt("deaths")).isEqualTo(1);
        assertThat(browser.all("img")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"arena", "bomberman"})
    void aPageAsksForTheTokenAndOffersToCreateItsWorld(String game) {
        String token = "a-token-for-this-test";
        open(game + "/", new ServerOptions("127.0.0.1", 0, token, null, List.of()));
        browser.type("#notice input", token, Keys.ENTER);
        browser.click("#notice button", "Create and run");
        browser.find("#tick", "tick");
        browser.find("#pause");
        assertThat(store.existing(game).status().running()).isTrue();
        assertThat(browser.script("return sessionStorage.getItem('entable.token')"))
                .isEqualTo(token);

        browser.until("a few seconds of play", () -> store.existing(game).view().tick() > 150);
        browser.screenshot(SCREENSHOTS.resolve(game + ".png"));
    }

    @Test
    void aPageSaysWhenItsWorldRunsAnotherGame() {
        store.world("plain");
        open("arena/?world=plain", ServerOptions.LOOPBACK);
        browser.find("#notice", "The world 'plain' does not run arena.");
    }

    @Test
    void oddValuesDoNotStopTheDrawing() {
        World world =
                store.create("arena", WorldOptions.DEFAULT.withGame("arena").withPopulate(false));
        world.edit(tx -> {
            for (String kind : List.of("Player", "TankEnemy", "Tank", "HealingTotem", "Wings")) {
                for (Object radius : List.of(-5, "NaN", "Infinity")) {
                    tx.spawn(kind).patch("Sprite", Values.of("radius", radius).with("color", MARKUP));
                }
            }
            tx.spawn("Player");
        });
        open("arena/", ServerOptions.LOOPBACK);
        browser.until(
                "the player's colour in the middle of the field",
                () -> browser.script("""
                const canvas = document.querySelector('canvas');
                return canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2 + 8, 1, 1).data.join();
                """).equals("56,189,248,255"));
    }

    private void open(String page, ServerOptions options) {
        server = Server.bind(options).serve(store);
        browser.open(server.address().resolve("/games/" + page));
    }

    private void press(String key) {
        new Actions(browser.driver()).sendKeys(key).perform();
    }

    private static Values values(World world, EntityId id, String component) {
        return world.view().entity(id).get(component);
    }

    private static Values cell(int x, int y) {
        return Values.of("x", x).with("y", y);
    }
}
