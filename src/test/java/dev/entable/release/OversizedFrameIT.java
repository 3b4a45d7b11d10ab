package dev.entable.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.testing.Slow;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A change whose frame would not fit in the heap goes to the tables, and the journal goes on after it. */
@Slow
class OversizedFrameIT {
    @Test
    void itIsInTheTablesWhenItIsAnswered(@TempDir Path folder) throws Exception {
        String digest;
        try (SmallServer server = new SmallServer(folder, 96, "--commit=journal")) {
            server.accepts("PUT /main/components/Wide", Bodies.component(50));
            server.accepts("POST /main/ticks", "{}");

            server.accepts("POST /main/entities", "{`count`: 20000, `components`: {`Wide`: {}}}");

            assertThat(server.log()).contains("too large for its journal");
            assertThat(server.accepts("GET /main", "").get("tableTick").asLong())
                    .isOne();
            server.accepts("POST /main/ticks", "{}");
            digest = server.digest("main");
        }
        try (SmallServer server = new SmallServer(folder, 96)) {
            assertThat(server.digest("main")).isEqualTo(digest);
        }
    }
}
