package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.http.Server;
import dev.entable.http.ServerOptions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** With the read token, the views of definitions offer nothing that would be refused. */
class ReadOnlyDefinitionsTest extends InspectorFixture {
    @BeforeEach
    void requireAToken() {
        define("""
                components: {Health: {fields: {hp: int}}}
                assemblages:
                  Tank: {components: {Health: {hp: 5}}, children: {driver: {components: {Health: {hp: 1}}}}}
                """);
        server.close();
        server = Server.bind(new ServerOptions("127.0.0.1", 0, "full-secret", "read-secret", List.of()))
                .serve(store);
    }

    @Test
    void aComponentCannotBeChanged() {
        look("components?name=Health");
        browser.find("[name=name]:disabled");
        assertThat(controls("button")).isEmpty();
    }

    @Test
    void anAssemblageCanOnlyBeDownloaded() {
        look("assemblages?name=Tank");
        browser.find(".child " + named("Health.hp") + "[readonly]");
        assertThat(controls("button, input, textarea")).containsExactly("Filter assemblages", "CSV");
    }

    @Test
    void spawnSaysWhyItIsOff() {
        look("spawn?assemblage=Tank");
        awaitValue("Health.hp", "5");
        browser.find(".spawn .note", "token");
        browser.find(".spawn [type=submit]:disabled");
    }

    private void look(String view) {
        open(view);
        browser.type("[name=token]", "read-secret", Keys.ENTER);
    }

    /** The names of the view's matching controls that can be used. */
    private List<Object> controls(String selector) {
        return List.copyOf((List<?>) browser.script("""
                return [...document.querySelector('main').querySelectorAll(arguments[0])]
                    .filter((control) => control.checkVisibility() && !control.matches(':disabled, [readonly]'))
                    .map((control) => control.ariaLabel ?? control.textContent);
                """, selector));
    }
}
