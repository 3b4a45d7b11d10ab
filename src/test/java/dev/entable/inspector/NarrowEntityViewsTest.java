package dev.entable.inspector;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NarrowEntityViewsTest extends InspectorFixture {
    private static final String LONG_NAME = "GooeysQuests:dungeonCorridorRoomWithStairsDownAndUpAndAChestInTheCorner";

    /** The bars and labels whose content is wider than they are. */
    private static final String CUT = """
            return [...document.querySelectorAll('main, .toolbar, .statusbar, .legend, .panel > *, .origin span')]
                .filter((element) => element.scrollWidth > element.clientWidth + 1)
                .map((element) => element.className);
            """;

    @ParameterizedTest
    @CsvSource({
        "'entities?columns=Position,Velocity&orderBy=Position.x&with=Position', .grid td",
        "entities?layout=tree, .tree-row",
        "map?up=true, .legend li",
        "sql?, .sql-table"
    })
    void nothingIsCutBesideAnOpenEntity(String view, String content) {
        define("assemblages: {'" + LONG_NAME + "': {components: {Position: {}}}}");
        world.edit(transaction -> transaction.spawn(LONG_NAME));
        browser.resize(900, 700);
        open(view + "&id=3");
        browser.find(content);
        browser.find(".origin", LONG_NAME);

        browser.until("nothing to be cut", () -> ((List<?>) browser.script(CUT)).isEmpty());
    }
}
