package dev.entable.inspector;

import dev.entable.model.Values;
import dev.entable.world.Entity;
import org.junit.jupiter.api.Test;

/** The module that games' pages import. */
class ApiClientTest extends InspectorFixture {
    private static final String MIRROR = "return stringify([...entities.values()].map(({components}) => components))";

    @Test
    void followingTheStreamMirrorsTheWorldWithExactLongs() {
        define("components: {Gold: {fields: {amount: long}}}");
        openPage("/");
        browser.script("""
                return Promise.all([import('/inspector/api.js'), import('/inspector/json.js')]).then(([api, json]) => {
                  Object.assign(window, {entities: new Map(), stringify: json.stringify});
                  api.follow('main', {select: 'Velocity,Gold'}, {onMessage: (message) => api.apply(entities, message)});
                });
                """);
        awaitMirror("[{\"Velocity\":{\"dx\":1}},{}]");

        edit(1, ship -> ship.remove(VELOCITY).set("Gold", Values.of("amount", Long.MAX_VALUE)));
        edit(2, Entity::destroy);
        world.edit(transaction -> transaction.spawn(new Velocity(0.5)));
        awaitMirror("[{\"Gold\":{\"amount\":9223372036854775807}},{\"Velocity\":{\"dx\":0.5}}]");
    }

    @Test
    void aListenerThatThrowsLeavesNoConnectionOpen() {
        openPage("/");
        browser.script("""
                return import('/inspector/api.js').then((api) => {
                  Object.assign(window, {snapshots: 0, reportError() {}});
                  api.follow('main', {}, {onMessage() { snapshots++; throw new Error('A fault of the page'); }});
                });
                """);

        browser.until(
                "more connections than a browser keeps open at once",
                () -> Boolean.TRUE.equals(browser.script("return snapshots > 7")));
    }

    @Test
    void moreStreamsThanABrowserOpensHoldUpNoRequest() {
        openPage("/");
        browser.script("""
                return import('/inspector/api.js').then((api) => {
                  window.snapshots = 0;
                  for (let count = 0; count < 8; count++) api.follow('main', {}, {onMessage: () => snapshots++});
                });
                """);
        browser.until("six streams", () -> Boolean.TRUE.equals(browser.script("return snapshots >= 6")));

        store.world("later");
        awaitTexts(".world-card h2", "later", "main");
    }

    @Test
    void theReasonWhyAStreamEndsReachesThePage() {
        define("components: {Gold: {}}");
        openPage("/");
        browser.script("""
                return import('/inspector/api.js').then((api) => {
                  window.seen = [];
                  api.follow('main', {with: 'Gold'}, {
                    onMessage: ({kind}) => seen.push(kind),
                    onError: ({code}) => seen.push(code),
                  });
                });
                """);
        browser.until("the snapshot", () -> "snapshot".equals(browser.script("return seen[0]")));

        world.deleteComponent("Gold");

        browser.until("the reason", () -> "unknown_component".equals(browser.script("return seen[1]")));
    }

    private void awaitMirror(String expected) {
        browser.until(expected, () -> expected.equals(browser.script(MIRROR)));
    }
}
