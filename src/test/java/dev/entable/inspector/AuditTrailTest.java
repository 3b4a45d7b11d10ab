package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Options;
import dev.entable.model.Actor;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AuditTrailTest extends InspectorFixture {
    private static final String NEWEST = ".audit li:first-child";

    @Override
    Options storage() {
        return Options.folder(folder.resolve("data"));
    }

    @BeforeEach
    void defineWallets() {
        define("components: {Wallet: {audited: true, fields: {gold: long}}}");
    }

    @Test
    void saysWhoChangedWhatAndWhenAlsoOnceTheEntityIsDestroyed() {
        world.setHistory(0);
        pay(100);
        world.step(3);
        new Actor("shop", "a <b>sword</b>").run(() -> pay(9007199254740993L));
        openTheTrail();

        awaitTexts(".audit .what", "Wallet.gold 100 → 9007199254740993", "Wallet.gold null → 100");
        awaitTexts(".audit .who", "shop through api · a <b>sword</b>", "api");
        browser.find(NEWEST, "tick 3");
        assertThat(browser.find(NEWEST + " time").getDomAttribute("datetime")).endsWith("Z");

        edit(2, Entity::destroy);
        browser.find(".panel .notice", "There is no entity 2");
        browser.find(NEWEST, "9007199254740993 → null");
        browser.click(".grid td", "ship");
        browser.find(".audit", "Nothing is recorded");
    }

    @Test
    void turnsPagesAlsoAfterALostAnswer() {
        IntStream.rangeClosed(1, 22).forEach(this::pay);
        openTheTrail();
        browser.find(NEWEST, "21 → 22");

        Network.Held page = network.hold("GET", "after=");
        browser.click(".audit button", "Older");
        page.lose();
        awaitTexts(".audit .what", "Wallet.gold 1 → 2", "Wallet.gold null → 1");
        awaitTexts(".audit button:disabled", "Older");
        awaitNone(".audit .problem");
        browser.click(".audit button", "Newer");
        browser.find(NEWEST, "21 → 22");
    }

    /** Waits for all that loads above it, which would move it away under the click. */
    private void openTheTrail() {
        open("entities?id=2");
        awaitValue("Entity label", "rock");
        browser.find(".changes li, .panel .section p.muted");
        browser.click("summary", "Audit trail");
    }

    private void pay(long gold) {
        edit(2, rock -> rock.set("Wallet", Values.of("gold", gold)));
    }
}
