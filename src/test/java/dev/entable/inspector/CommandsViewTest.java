package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.World;
import dev.entable.model.EntityId;
import dev.entable.model.Json;
import dev.entable.world.Caller;
import dev.entable.world.Game;
import dev.entable.world.Refusal;
import dev.entable.world.Transaction;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CommandsViewTest extends InspectorFixture {
    enum Item {
        SWORD,
        SHIELD
    }

    record Buy(Item item, long price, Json note, EntityId seller, List<EntityId> witnesses) {}

    record Bought(Item item, long price) {}

    private static final String SEND = named("Send Buy");

    private World shop;

    @BeforeEach
    void openTheShop() {
        shop = store.world(
                "shop",
                Game.named("shop").command(Buy.class, CommandsViewTest::buy).build());
        openPage("/#/w/shop/commands");
    }

    @Test
    void sendsWhatTheFormHoldsAndShowsTheResult() {
        choose(named("Buy.item"), "SHIELD");
        browser.type(named("Buy.price"), "9007199254740993");
        browser.click(SEND);

        assertThat(browser.find(".commands .note").getText()).contains("SHIELD", "9007199254740993");
    }

    @Test
    void refusalsAreShownAndTextThatCannotBeReadIsNotSent() {
        browser.type(named("Buy.price"), "-1");
        browser.click(SEND);
        browser.find("footer .problem", "Nobody pays you");
        browser.type(named("Buy.price"), "12,5");
        browser.click(SEND);
        browser.find("footer .problem", "12,5");

        enter("Buy.price", "3");
        browser.type(named("Buy.note"), "{");
        browser.click(SEND);
        browser.find(".editor .problem", "not JSON");
        enter("Buy.note", "{}");
        browser.click(SEND);
        browser.find(".commands .note");
        assertThat(shop.view().entityCount()).isEqualTo(1);
    }

    @Test
    void aDoubleClickAndAClickWhileItIsUnderWayRunItOnce() {
        Network.Held call = network.holdAnswer("POST", "/commands");
        browser.doubleClick(SEND, "");
        call.await();
        browser.find(SEND).click();
        call.release();

        browser.find(".commands .note");
        assertThat(shop.view().entityCount()).isEqualTo(1);
    }

    @Test
    void aLostAnswerIsFetchedAgainAndOnlyThenCanItRunAnew() {
        Network.Held call = network.holdAnswer("POST", "/commands");
        browser.click(SEND);
        call.lose();
        browser.find("footer .problem", "will not be done twice");

        browser.click(SEND);
        browser.find(".toast", "was not done again");
        assertThat(shop.view().entityCount()).isEqualTo(1);
        browser.click(".toast " + named("Dismiss"));
        browser.click(SEND);
        browser.until("a second purchase", () -> shop.view().entityCount() == 2);
    }

    @Test
    void aLostRequestIsDoneByTheNextTry() {
        Network.Held call = network.hold("POST", "/commands");
        browser.click(SEND);
        call.lose();
        browser.find("footer .problem");

        browser.click(SEND);
        browser.find(".commands .note");
        assertThat(shop.view().entityCount()).isEqualTo(1);
        assertThat(browser.all(".toast")).isEmpty();
    }

    @Test
    void aRefusalThatComesAfterLeavingIsStillShown() {
        Network.Held call = network.hold("POST", "/commands");
        browser.type(named("Buy.price"), "-1");
        browser.click(SEND);
        browser.click(".nav", "Systems");
        awaitNone(".commands");
        call.release();

        browser.find(".toast.failed", "Buy: Nobody pays you");
    }

    @Test
    void aGameWithoutCommandsSaysSo() {
        open("commands");
        browser.find(".notice", "The game drift declares none");
    }

    private static Bought buy(Transaction transaction, Caller caller, Buy buy) {
        if (buy.price() < 0) {
            throw new Refusal("Nobody pays you to take it.");
        }
        transaction.spawn();
        return new Bought(buy.item(), buy.price());
    }
}
