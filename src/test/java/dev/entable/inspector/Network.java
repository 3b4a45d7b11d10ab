package dev.entable.inspector;

import dev.entable.testing.Browser;

/** Delays and loses chosen requests of the open page. Each answer that does arrive is the real server's. */
final class Network {
    private static final String HOLD = """
            const [method, part, answer] = arguments;
            const held = {};
            const verdict = new Promise((release, lose) => Object.assign(held, { release, lose }));
            const original = fetch;
            let taken = false;
            window.fetch = async (url, options = {}) => {
              if (taken || (options.method ?? 'GET') !== method || !`${url}$`.includes(part)) {
                return original(url, options);
              }
              taken = true;
              const response = answer && await original(url, options);
              held.waiting = true;
              await verdict;
              return response || original(url, options);
            };
            return (window.heldRequests ??= []).push(held) - 1;
            """;

    private final Browser browser;

    Network(Browser browser) {
        this.browser = browser;
    }

    /** Keeps the next request with this method, and this in its URL, from leaving. A {@code $} is the URL's end. */
    Held hold(String method, String urlPart) {
        return new Held(browser.script(HOLD, method, urlPart, false));
    }

    /** Lets the next such request reach the server, and keeps its answer from the page. */
    Held holdAnswer(String method, String urlPart) {
        return new Held(browser.script(HOLD, method, urlPart, true));
    }

    final class Held {
        private final Object index;

        private Held(Object index) {
            this.index = index;
        }

        /** Waits until the request, or its answer, is being held. */
        void await() {
            browser.until(
                    "a request to hold",
                    () -> browser.script("return heldRequests[arguments[0]].waiting", index) != null);
        }

        void release() {
            await();
            browser.script("heldRequests[arguments[0]].release()", index);
        }

        /** Fails the request as a cut connection does. */
        void lose() {
            await();
            browser.script("heldRequests[arguments[0]].lose(new TypeError('Failed to fetch'))", index);
        }
    }
}
