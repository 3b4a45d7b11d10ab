package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.WorldOptions;
import dev.entable.http.Server;
import dev.entable.http.ServerOptions;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.Json;
import dev.entable.testing.Browser;
import dev.entable.testing.Slow;
import dev.entable.world.Entity;
import dev.entable.world.Game;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.support.ui.Select;

/** A store, a server and the browser for each test, which also fails on any script error or policy violation. */
@Slow
abstract class InspectorFixture {
    record Position(double x, double y) {}

    record Velocity(double dx) {}

    record Frozen() {}

    record Fuse() {}

    record Honk(String by) {}

    static final Component<Position> POSITION = Component.of(Position.class);
    static final Component<Velocity> VELOCITY = Component.of(Velocity.class);
    static final Component<Frozen> FROZEN = Component.of(Frozen.class);
    static final Component<Fuse> FUSE = Component.of(Fuse.class);

    /** Entity 1, the ship, moves right by 1 a tick from (0, 0); entity 2, the rock, stays at (100, 50). */
    private static final Game DRIFT = Game.named("drift")
            .components(POSITION, VELOCITY, FROZEN, FUSE)
            .assemblages(Assemblage.named("Ship").with(POSITION).with(new Velocity(1)))
            .input(Honk.class)
            .system("move", Query.of(POSITION, VELOCITY).without(FROZEN), InspectorFixture::move)
            .system("explode", Query.of(FUSE), InspectorFixture::explode)
            .system("echo", tick -> tick.events(Honk.class).forEach(honk -> tick.emit("Echo", Json.of(honk))))
            .populate(tick -> {
                tick.spawn("Ship").setLabel("ship");
                tick.spawn(new Position(100, 50)).setLabel("rock");
            })
            .build();

    @TempDir
    Path folder;

    Browser browser;
    Network network;
    Entable store;
    Server server;
    World world;

    @BeforeEach
    void start() {
        browser = startBrowser();
        network = new Network(browser);
        store = Entable.open(storage().withGame(DRIFT));
        server = Server.bind(ServerOptions.LOOPBACK).serve(store);
        world = store.create("main", WorldOptions.DEFAULT.withGame("drift").withHistory(600));
    }

    @AfterEach
    void stop() {
        if (browser == null) {
            return;
        }
        try {
            stopBrowser();
        } finally {
            server.close();
            store.close();
        }
    }

    Browser startBrowser() {
        return Browser.shared();
    }

    void stopBrowser() {
        List<String> errors = browser.errors();
        browser.leave();
        assertThat(errors).isEmpty();
    }

    /** Pages cannot tell where worlds are kept, so only the tests of tables and saves pay for a database. */
    Options storage() {
        return Options.inMemory();
    }

    /** Opens a view of the world {@code main}, such as {@code entities?id=1}. */
    void open(String view) {
        openPage("/#/w/main/" + view);
    }

    void openPage(String path) {
        browser.open(server.address().resolve(path));
    }

    void define(String yaml) {
        world.apply(List.of(file("definitions.yaml", yaml)));
    }

    Path file(String name, String content) {
        try {
            return Files.writeString(folder.resolve(name), content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Entity entity(long id) {
        return world.view().entity(new EntityId(id));
    }

    void edit(long id, Consumer<Entity> change) {
        world.edit(transaction -> change.accept(transaction.entity(new EntityId(id))));
    }

    /** The selector of the control with this accessible name. */
    static String named(String label) {
        return "[aria-label=\"" + label + "\"]";
    }

    String valueOf(String label) {
        return browser.find(named(label)).getDomProperty("value");
    }

    void awaitValue(String label, String value) {
        browser.until(label + " to show " + value, () -> value.equals(valueOf(label)));
    }

    /** Types into an editor, presses Enter, and waits until the value is accepted. */
    void enter(String label, String text) {
        browser.type(named(label), text, Keys.ENTER);
        browser.find(named(label) + ":not(.edited)");
    }

    void pick(String picker, String name) {
        browser.type("input" + named(picker), name);
        browser.click("[role=option]", name);
    }

    void choose(String select, String option) {
        new Select(browser.find(select)).selectByVisibleText(option);
    }

    void confirm(String action) {
        browser.click("dialog[open]:last-of-type [type=submit]", action);
    }

    void awaitNone(String selector) {
        browser.until("no " + selector, () -> browser.all(selector).isEmpty());
    }

    void awaitUrl(String ending) {
        browser.until(
                "a URL ending in " + ending,
                () -> browser.driver().getCurrentUrl().endsWith(ending));
    }

    /** Waits until the matches of a selector have exactly these texts. */
    void awaitTexts(String selector, String... texts) {
        String read = "return [...document.querySelectorAll(arguments[0])].map((element) => element.textContent)";
        browser.until(
                selector + " to be " + List.of(texts), () -> List.of(texts).equals(browser.script(read, selector)));
    }

    private static void move(Tick tick) {
        for (Entity entity : tick.query(Query.of(POSITION, VELOCITY).without(FROZEN))) {
            Position at = entity.get(POSITION);
            entity.set(new Position(at.x() + entity.get(VELOCITY).dx(), at.y()));
        }
    }

    private static void explode(Tick tick) {
        if (tick.query(FUSE).count() > 0) {
            throw new IllegalStateException("The fuse is lit");
        }
    }
}
