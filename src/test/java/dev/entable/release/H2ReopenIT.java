package dev.entable.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.testing.Slow;
import org.junit.jupiter.api.Test;

@Slow
class H2ReopenIT extends ReopenChecks {
    @Test
    void asManyWideEntitiesAsFit() throws Exception {
        comesBack(SMALL_HEAP, server -> {
            server.accepts("PUT /main/components/Wide", Bodies.component(50));
            assertThat(fill(server, i -> "{`count`: 5000, `components`: {`Wide`: {}}}"))
                    .isGreaterThan(12);
        });
    }

    @Test
    void spawnsThatShareTheTextsOfTheirTemplates() throws Exception {
        comesBack(256, server -> {
            server.accepts("PUT /main/components/Note", NOTE);
            String page = "{`components`: {`Note`: {`text`: `%s`}}}";
            server.accepts("PUT /main/assemblages/Back", page.formatted("b".repeat(10_000)));
            server.accepts(
                    "PUT /main/assemblages/Leaf",
                    "{`children`: {`back`: {`assemblage`: `Back`}}, "
                            + page.formatted("f".repeat(10_000)).substring(1));
            repeat(server, 9, "{`count`: 1500, `assemblage`: `Leaf`}");
        });
    }

    @Override
    String newDatabase(String name) {
        return "jdbc:h2:" + folder.resolve(name);
    }
}
