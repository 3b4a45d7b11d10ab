package dev.entable.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Options;
import dev.entable.testing.Browser;
import dev.entable.testing.Slow;
import java.io.IOException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PageRoutesTest {
    private static Api api;

    @BeforeAll
    static void start() {
        api = Api.start(Options.inMemory().withGame(Counting.GAME));
    }

    @AfterAll
    static void stop() {
        api.close();
    }

    @ParameterizedTest
    @CsvSource({
        "/?anything=goes, text/html",
        "/inspector/api.js, text/javascript",
        "/docs, text/html",
        "/docs/, text/html",
        "/docs/swagger-ui/swagger-ui.css, text/css",
        "/openapi.yaml, application/yaml",
        "/games/counting/, text/html",
        "/games/counting/art/big%20dot.svg, image/svg+xml"
    })
    void aPageComesWithItsTypeAndAStrictPolicy(String path, String type) {
        Answer page = api.get(path).is(200);

        assertThat(page.header("Content-Type")).startsWith(type);
        assertThat(page.header("Content-Security-Policy"))
                .contains("default-src 'self'", "frame-ancestors 'none'")
                .doesNotContain("unsafe");
        assertThat(page.header("X-Content-Type-Options")).isEqualTo("nosniff");
        Answer known = api.get(path, "If-None-Match", page.header("ETag")).is(304);
        assertThat(known.headers().map()).doesNotContainKey("content-length");
    }

    @Test
    void aGamesPageGetsItsSlash() {
        assertThat(api.get("/games/counting?world=a").is(308).header("Location"))
                .isEqualTo("/games/counting/?world=a");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/games/chess/",
                "/games/life/",
                "/games/counting/none.js",
                "/games/counting/art",
                "/games/counting/secret.yaml",
                "/games/counting/../docs/start.js",
                "/games/counting/..%2Fdocs%2Fstart.js",
                "/games/counting/%2E%2E/docs/start.js",
                "/games/counting/art/..%5C..%5Cdocs%5Cstart.js",
                "/games/counting/%252E%252E/docs/start.js",
                "/games/counting/..;/docs/start.js",
                "/games/counting/%2Findex.html",
                "/games/counting/file:index.html",
                "/inspector/..%2Fhttp%2Fdocs%2Fstart.js",
                "/inspector/..%2FEntable.class"
            })
    void nothingButWebFilesInAPagesFolderIsServed(String path) throws IOException {
        assertThat(RawClient.send(api, "GET", path, "Host: localhost").status()).isIn(400, 404);
    }

    @Test
    @Slow
    void theApiBrowserWorksUnderThePolicy() {
        Browser browser = Browser.shared();
        try {
            browser.open(api.server.address().resolve("/docs"));
            browser.click("#operations-Worlds-listWorlds .opblock-summary-control");
            browser.click(".try-out__btn");
            browser.click(".execute");

            assertThat(browser.find(".live-responses-table", "committedTick").getText())
                    .contains("main");
            assertThat(browser.errors()).isEmpty();
        } finally {
            browser.leave();
        }
    }
}
