package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.Json;
import dev.entable.model.Values;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Optional fields, lists of entities, merging fields and what is transient. */
class FieldKindsTest extends InspectorFixture {
    @BeforeEach
    void defineBox() {
        define("""
                components:
                  Box:
                    transient: true
                    fields:
                      code: {type: int, optional: true, default: 7}
                      note: {type: text, optional: true}
                      open: {type: bool, optional: true}
                      key: {type: enum, values: [RED, BLUE], optional: true}
                      items: entities
                      style: {type: json, merge: true}
                assemblages:
                  Crate: {components: {Box: {style: {a: 1, b: 2, c: 3}}}}
                  Chest:
                    extends: [Crate]
                    transient: true
                    components: {Box: {items: ['@lid'], style: {a: null}}}
                    children: {lid: {transient: true}}
                """);
    }

    @Test
    void savingADefinitionKeepsWhatWasNotEdited() {
        Component<?> box = world.view().component("Box").definition();
        open("components?name=Box");
        browser.type("[name=description]", "Holds things.");
        browser.click("[type=submit]");
        browser.find(".toast", "Saved Box");
        assertThat(world.view().component("Box").definition()).isEqualTo(box.withDescription("Holds things."));

        open("assemblages?name=Chest");
        awaitValue("Box.items", "@lid");
        browser.find(".index a[title=Chest] .mark", "transient");
        enter("Box.style", "{\"c\": 3, \"d\": 4}");
        Assemblage chest = world.view().assemblage("Chest");
        assertThat(chest.isTransient()).isTrue();
        assertThat(chest.children().get("lid").orElseThrow().isTransient()).isTrue();
        assertThat(chest.components().get("Box").orElseThrow().getJson("style"))
                .isEqualTo(Json.parse("{\"a\":null,\"b\":null,\"d\":4}"));
        world.edit(transaction -> transaction.spawn("Chest"));
        assertThat(box().getEntities("items")).containsExactly(new EntityId(4));
    }

    @Test
    void anEntityGetsTheValuesThatTheFormsShow() {
        open("spawn?assemblage=Crate");
        awaitValue("Box.code", "7");
        browser.type(named("Box.code"), "1", Keys.BACK_SPACE, Keys.ENTER);
        enter("Box.items", "[2, 1]");
        enter("Box.style", "{\"a\": 1, \"b\": {\"x\": 1, \"y\": 2}}");
        browser.click("[type=submit]");
        browser.find(".panel h2", "#3");
        Values spawned = Values.of("code", null)
                .with("note", null)
                .with("open", null)
                .with("key", null)
                .with("items", List.of(new EntityId(2), new EntityId(1)))
                .with("style", Json.parse("{\"a\":1,\"b\":{\"x\":1,\"y\":2}}"));
        assertThat(box()).isEqualTo(spawned);

        open("entities?id=3&columns=Box");
        awaitValue("Box.items", "2, 1");
        assertThat(List.of("code", "note", "open", "key"))
                .map(field -> valueOf("Box." + field))
                .containsOnly("");
        enter("Box.note", "null");
        enter("Box.style", "{\"b\": {\"y\": 2}}");
        choose(named("Box.open"), "false");
        Values edited = spawned.with("note", "null").with("style", Json.parse("{\"b\":{\"y\":2}}"));
        browser.until("the edits", () -> box().equals(edited.with("open", false)));
        choose(named("Box.open"), "(null)");
        browser.until("null again", () -> box().equals(edited));
    }

    @Test
    void anOptionalTextCanBeEmptyOrNull() {
        world.edit(transaction -> transaction.spawn("Crate").patch("Box", Values.of("note", "a")));
        open("entities?id=3");
        browser.find(".card .mark", "transient");
        enter("Box.note", "");
        assertThat(box().getText("note")).isEmpty();

        browser.click(named("Set Box.note to null"));
        browser.find(named("Box.note") + "[placeholder=null]");
        assertThat(box().asMap()).containsEntry("note", null);
    }

    @Test
    void aListOfEntitiesIsTypedPlainlyAndLinksToEach() {
        world.edit(transaction -> transaction.spawn("Crate"));
        open("entities?id=3");
        browser.type(named("Box.items"), "1, 99", Keys.ENTER);
        browser.find(".editor .problem", "99");
        enter("Box.items", "#2 1,");
        assertThat(box().getEntities("items")).containsExactly(new EntityId(2), new EntityId(1));

        browser.click(".editor .links a", "#2");
        awaitValue("Entity label", "rock");
    }

    private Values box() {
        return entity(3).get("Box");
    }
}
