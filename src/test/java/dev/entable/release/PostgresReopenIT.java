package dev.entable.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.testing.Postgres;
import dev.entable.testing.Slow;
import org.junit.jupiter.api.Test;

@Slow
class PostgresReopenIT extends ReopenChecks {
    @Test
    void wideEntities() throws Exception {
        comesBack(256, server -> {
            server.accepts("PUT /main/components/Wide", Bodies.component(50));
            repeat(server, 4, "{`count`: 45000, `components`: {`Wide`: {}}}");
        });
    }

    @Test
    void asManyMoversAsFit() throws Exception {
        comesBack(SMALL_HEAP, server -> {
            server.accepts("PUT /main/components/Position", Bodies.component(2));
            server.accepts("PUT /main/components/Velocity", Bodies.component(2));
            String movers = "{`count`: 50000, `components`: {`Position`: {}, `Velocity`: {}}}";
            assertThat(fill(server, i -> movers)).isGreaterThan(12);
        });
    }

    @Test
    void asManyChildrenAsFit() throws Exception {
        comesBack(SMALL_HEAP, server -> {
            server.accepts("POST /main/definitions", Bodies.multiplying(2, 10));
            fill(server, i -> "{`count`: 50, `assemblage`: `A2`}");
        });
    }

    @Override
    String newDatabase(String name) {
        return Postgres.shared().newDatabase();
    }
}
