package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefinitionLayoutTest extends InspectorFixture {
    @ParameterizedTest
    @CsvSource({
        "components?name=Gun, .field-table td",
        "assemblages?name=Heavy, .child .field",
        "spawn?assemblage=Turret, .spawn .field"
    })
    void aViewFitsBesideAnEntity(String view, String lastToShow) {
        define("""
                components:
                  Gun: {fields: {damage: int, shell: {type: enum, values: [SOLID, SMOKE]}, owner: entity, bonus: json}}
                assemblages:
                  Turret: {components: {Gun: {damage: 50}}}
                  Tank: {children: {turret: {assemblage: Turret}}}
                  Heavy: {extends: Tank, children: {turret: {components: {Gun: {damage: 80}}}}}
                """);
        browser.resize(900, 800);
        open(view + "&id=1");
        browser.find(lastToShow);
        browser.find(".panel .card");

        Object cramped = browser.script("""
                const page = document.querySelector('main .page');
                const boxes = [page, ...page.querySelectorAll('th, .labelled > span, .check, .button')];
                const inputs = [...page.querySelectorAll('input:not([type=checkbox]), select')];
                return [
                  ...boxes.filter((box) => box.scrollWidth > box.clientWidth + 1),
                  ...inputs.filter((input) => input.checkVisibility() && input.offsetWidth < 60),
                ].map((element) => element.cloneNode().outerHTML).join();
                """);
        assertThat(cramped).isEqualTo("");
    }
}
