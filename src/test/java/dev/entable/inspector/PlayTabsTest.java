package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.World;
import dev.entable.WorldOptions;
import dev.entable.http.Server;
import dev.entable.http.ServerOptions;
import dev.entable.world.Query;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.PointerInput.MouseButton;

/** A game's page among other tabs, and as it comes and goes. */
class PlayTabsTest extends InspectorFixture {
    private static final String TOKEN = "a-token-of-at-least-thirty-two-characters";
    private static final String ARENA = "/games/arena/";

    private World arena;
    private String firstTab;

    @BeforeEach
    void createTheArena() {
        firstTab = browser.driver().getWindowHandle();
        arena = store.create("arena", WorldOptions.DEFAULT.withGame("arena").withPopulate(false));
    }

    @AfterEach
    void closeOtherTabs() {
        if (firstTab == null) {
            return;
        }
        for (String tab : otherTabs()) {
            browser.driver().switchTo().window(tab).close();
        }
        browser.driver().switchTo().window(firstTab);
        browser.driver().resetInputState();
    }

    @Test
    void aSeventhTabPlaysAndTheFirstCatchesUpWhenItIsSeenAgain() {
        openPage(ARENA);
        browser.find("#tick", "tick 0");
        for (int tab = 2; tab <= 7; tab++) {
            browser.driver().switchTo().newWindow(WindowType.TAB);
            openPage(ARENA);
            browser.find("#tick", "tick 0");
        }
        arena.step(2);

        browser.driver().switchTo().window(firstTab);
        browser.find("#tick", "tick 2");
    }

    @Test
    void aGuestsHiddenTabGivesUpItsView() {
        World maze = createMaze();
        requireToken();
        openPage("/games/bomberman/#token=" + guestToken());
        browser.find("#scores", "(you)");
        browser.script("""
                const original = fetch;
                window.views = 0;
                window.fetch = (url, options) => (views += url.endsWith('/view'), original(url, options));
                """);
        browser.driver().switchTo().newWindow(WindowType.TAB);
        maze.step(2);

        browser.driver().switchTo().window(firstTab);
        browser.until("a new view", () -> Boolean.TRUE.equals(browser.script("return views > 0")));
        browser.find("#tick", "tick 2");
    }

    @Test
    void aPageWhoseStreamHasToWaitSaysWhy() {
        openPage(ARENA + "?world=late");
        Network.Held stream = network.hold("GET", "/changes");
        store.create("late", WorldOptions.DEFAULT.withGame("arena"));
        browser.find("#notice", "six windows");

        stream.release();
        browser.find("#notice", "paused");
    }

    @ParameterizedTest
    @EnumSource(names = {"LEFT", "MIDDLE"})
    void aPageOpenedFromTheInspectorHasItsToken(MouseButton button) {
        inspectWithTheToken();
        Actions actions = new Actions(browser.driver()).moveToElement(browser.find("a", "Play"));
        PointerInput mouse = actions.getActivePointer();
        actions.tick(mouse.createPointerDown(button.asArg()))
                .tick(mouse.createPointerUp(button.asArg()))
                .perform();
        browser.until("a second tab", () -> !otherTabs().isEmpty());
        browser.driver().switchTo().window(otherTabs().get(0));

        browser.find("#tick", "tick 0");
        assertThat(browser.driver().getCurrentUrl()).endsWith(ARENA + "?world=arena");
        assertThat(browser.script("return opener")).isNull();
    }

    @Test
    void copyingTheLinkLeavesNoTokenForALaterPage() {
        inspectWithTheToken();
        browser.script("arguments[0].dispatchEvent(new MouseEvent('contextmenu'))", browser.find("a", "Play"));
        browser.driver().switchTo().newWindow(WindowType.TAB);
        openPage(ARENA);

        browser.find("#notice", "needs a token");
        assertThat(browser.script("return sessionStorage.length")).isEqualTo(0L);
    }

    @Test
    void aGuestsLinkInTheHostsTabForgetsTheHostsToken() {
        createMaze();
        inspectWithTheToken();
        openPage("/games/bomberman/#token=" + guestToken());

        browser.find("#scores", "(you)");
        assertThat(browser.script("return sessionStorage.length")).isEqualTo(0L);
    }

    @Test
    void aWrongTokenIsCalledWrong() {
        requireToken();
        openPage(ARENA);
        browser.type("#notice input", "wrong", Keys.ENTER);
        browser.find("#notice", "does not accept this token");
        browser.type("#notice input", TOKEN, Keys.ENTER);
        browser.find("#notice", "paused");
    }

    @Test
    void aReloadLetsGoOfAHeldKey() {
        World maze = createMaze();
        maze.edit(transaction -> transaction.spawn("Player"));
        maze.run();
        openPage("/games/bomberman/");
        browser.find("#tick", "tick");
        new Actions(browser.driver()).keyDown(Keys.ARROW_LEFT).perform();
        browser.until("the player to move", () -> goesLeft(maze));

        browser.driver().navigate().refresh();
        browser.until("the player to stop", () -> !goesLeft(maze));
    }

    @Test
    void leavingLetsGoOfAGuestsKey() {
        World maze = createMaze();
        maze.run();
        requireToken();
        openPage("/games/bomberman/#token=" + guestToken());
        browser.find("#scores", "(you)");
        new Actions(browser.driver()).keyDown(Keys.ARROW_LEFT).perform();
        browser.until("the guest to move", () -> goesLeft(maze));

        browser.leave();
        browser.until("the guest to stop", () -> !goesLeft(maze));
    }

    private void inspectWithTheToken() {
        requireToken();
        openPage("/#/w/arena/systems");
        browser.type("[name=token]", TOKEN, Keys.ENTER);
        awaitNone("dialog");
    }

    private Object guestToken() {
        openPage("/");
        return browser.script("""
                const rules = {subject: 'ann', me: 'BombermanSeat.name = :subject', call: ['Join'], send: ['Move'],
                  see: [{select: ['BombermanSeat', 'Score']}]};
                const request = {method: 'POST', headers: {Authorization: `Bearer ${arguments[0]}`}, body: JSON.stringify(rules)};
                return fetch('/api/v1/worlds/bomberman/tokens', request).then(async (answer) => (await answer.json()).token);
                """, TOKEN);
    }

    private static boolean goesLeft(World maze) {
        return maze.view().query(Query.all().where("PlayerInput.held = 'LEFT'")).count() > 0;
    }

    private World createMaze() {
        return store.create(
                "bomberman", WorldOptions.DEFAULT.withGame("bomberman").withPopulate(false));
    }

    private List<String> otherTabs() {
        return browser.driver().getWindowHandles().stream()
                .filter(tab -> !tab.equals(firstTab))
                .toList();
    }

    private void requireToken() {
        server.close();
        server = Server.bind(new ServerOptions("127.0.0.1", 0, TOKEN, null, List.of()))
                .serve(store);
    }
}
