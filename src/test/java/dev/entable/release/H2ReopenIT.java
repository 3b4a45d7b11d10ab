package dev.entable.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.ErrorCode;
import dev.entable.testing.Postgres;
import dev.entable.testing.Slow;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
