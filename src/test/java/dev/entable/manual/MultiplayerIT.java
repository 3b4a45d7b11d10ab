package dev.entable.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.testing.Browser;
import dev.entable.testing.Programs;
import dev.entable.testing.Slow;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

/** Follows the pages about several players on the jar, with two Chromiums and with Node. Screenshots go to target/screenshots. */
class MultiplayerIT {
    private static final String ADDRESS = "127.0.0.1:7070";
    private static final Path SCREENSHOTS = Path.of("target", "screenshots");

    /** What the TypeScript example has, and a slip that must not compile. */
    private static final Map<String, String> SLIPS = Map.of(
            "Player", "Playr",
            "player.coins", "player.coin",
            "'Join'", "'Joyn'",
            "('Join')", "('Join', { team: 1 })",
            "'Step'", "'Stap'",
            "dx: 1", "dz: 1",
            "{ dx: 1 }", "{ dx: 'far' }");

    @TempDir
    Path folder;

    @TempDir
    Path scratch;

    private Script script;
    private List<String> commands;

    @BeforeEach
    void readThePage() throws IOException {
        Programs.require("curl");
        script = new Script(folder, scratch);
        commands = follow("multiplayer.md", ADDRESS);
        assertThat(commands).hasSize(2);
    }

    @Test
    @Slow
    void twoBrowsersRaceForACoin() throws Exception {
        try (Script.Running server = serve(lastLine(commands.get(0)))) {
            assertThat(output("curl -s http://" + server.address() + "/games/coins/secret"))
                    .contains("not_found");
            List<URI> links = links(commands.get(1), server);
            play(links, "p", "ann: 0", "bob: 0", (ann, bob) -> {
                bob.press(Keys.ARROW_LEFT);
                ann.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_DOWN, Keys.ARROW_DOWN);

                bob.until("ann's coin", () -> bob.find("p").getText().matches("ann: [1-9], bob: .*"));
                bob.screenshot(SCREENSHOTS.resolve("coins.png"));

                // Two windows of one browser share its cache and its connections.
                bob.driver().switchTo().newWindow(WindowType.WINDOW);
                bob.open(links.get(0));
                bob.find("p", "bob: ");

                // Another link in the same window differs only after the #, which loads no page by itself.
                bob.open(links.get(0).resolve("#token="));
                bob.find("p", "The token is missing.");
            });
        }
    }

    @Test
    @Slow
    void twoBrowsersPlayBomberman() throws Exception {
        List<String> section = follow("games.md", ADDRESS).stream()
                .filter(block -> block.contains("secret"))
                .toList();
        try (Script.Running server = serve(lastLine(section.get(0)))) {
            String world = "curl -sSf -H \"Authorization: Bearer $(cat secret)\" http://" + server.address()
                    + "/api/v1/worlds/bomberman";
            script.output(world + "/entities?with=Bot -X DELETE");
            script.output(world + "/entities?with=Bomb -X DELETE");

            play(links(section.get(1), server), "#scores", "ann (you)", "bob (you)", (ann, bob) -> {
                ann.find("#scores", "bob");
                ann.find("#scores", "the host");

                // The portal behind ann leads to where bob stands.
                ann.press(Keys.ARROW_LEFT);
                ann.until(
                        "ann beside bob",
                        () -> output(world + "/entities?with=BombermanSeat\\&select=CellPosition")
                                .matches("(?s).*\"x\":13.*\"x\":13.*"));
                ann.screenshot(SCREENSHOTS.resolve("bomberman-ann.png"));
                bob.press(" ");
                ann.find("#latest", "ann fell to bob");
                bob.find("#latest", "bob fell to their own bomb");
                bob.screenshot(SCREENSHOTS.resolve("bomberman-bob.png"));

                bob.driver().navigate().refresh();
                bob.find("#scores tr", "bob (you)2111");

                output(world + "/entities?with=BombermanSeat -X DELETE");
                bob.find("#notice", "Press an arrow key to join.");
                bob.press(Keys.ARROW_UP);
                ann.find("#scores tr", "bob2100");

                ann.open(URI.create("http://" + server.address() + "/games/bomberman/#token=wrong"));
                ann.find("#notice", "Ask the host for a new one.");
                ann.screenshot(SCREENSHOTS.resolve("bomberman-refused.png"));
            });
        }
    }

    @Test
    void theTypeScriptExampleRunsAndItsMisspellingsDoNotCompile() throws Exception {
        Files.createSymbolicLink(scratch.resolve("tsc"), Programs.requireFromNpm("tsc"));
        try (Script.Running server = serve(lastLine(commands.get(0)))) {
            script.with(
                    "TOKEN", links(commands.get(1), server).get(0).getFragment().replace("token=", ""));
            List<String> steps = follow("client.md", server.address());

            assertThat(script.output(String.join("", steps))).isEqualTo("ann has 0 coins.\n");

            String right = Files.readString(folder.resolve("bot.ts"));
            for (Map.Entry<String, String> slip : SLIPS.entrySet()) {
                Files.writeString(folder.resolve("bot.ts"), right.replace(slip.getKey(), slip.getValue()));
                Script.Result result = script.run(steps.get(1));
                assertThat(result.out()).as(slip.getValue()).startsWith("bot.ts(");
                assertThat(result.status()).isNotZero();
            }
        } finally {
            Files.delete(scratch.resolve("tsc"));
        }
    }

    /** Writes a page's files, and gives its commands. */
    private List<String> follow(String page, String address) throws IOException {
        List<CodeBlock> blocks = CodeBlock.readAll(page);
        for (CodeBlock block : blocks) {
            if (!block.file().isEmpty()) {
                Files.writeString(folder.resolve(block.file()), block.text().replace(ADDRESS, address));
            }
        }
        return blocks.stream()
                .filter(block -> block.language().equals("sh"))
                .map(block -> block.text().replace(ADDRESS, address))
                .toList();
    }

    /** Makes the secret as the page does, and starts a server. */
    private Script.Running serve(String command) throws Exception {
        script.output(commands.get(0).lines().findFirst().orElseThrow());
        return script.serve("env " + command);
    }

    private List<URI> links(String loop, Script.Running server) {
        List<URI> links = output(loop.replace(ADDRESS, server.address()))
                .lines()
                .map(URI::create)
                .toList();
        assertThat(links).hasSize(2).allMatch(link -> link.getFragment().startsWith("token=ey"));
        return links;
    }

    /** Opens each link in a browser of its own, waits until each shows its text, and then plays. */
    private static void play(
            List<URI> links, String selector, String first, String second, BiConsumer<Browser, Browser> game) {
        Browser ann = Browser.shared();
        Browser bob = Browser.another();
        try {
            ann.open(links.get(0));
            ann.find(selector, first);
            bob.open(links.get(1));
            bob.find(selector, second);

            game.accept(ann, bob);

            for (Browser browser : List.of(ann, bob)) {
                assertThat(browser.errors()).isEmpty();
            }
        } finally {
            bob.driver().quit();
            ann.leave();
        }
    }

    private String output(String command) {
        try {
            return script.output(command);
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String lastLine(String block) {
        return block.strip().substring(block.strip().lastIndexOf('\n') + 1);
    }
}
