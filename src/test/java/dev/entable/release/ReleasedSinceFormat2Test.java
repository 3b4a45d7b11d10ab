package dev.entable.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.WorldStatus;
import dev.entable.model.AuditEntry;
import dev.entable.model.AuditQuery;
import dev.entable.model.EntityId;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.world.Query;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What the first format could not store: journals, the audit, idempotency keys, closed worlds and partial saves. */
@ParameterizedClass
@MethodSource("formats")
class ReleasedSinceFormat2Test {
    private final Fixture fixture;

    @TempDir
    Path scratch;

    ReleasedSinceFormat2Test(int format) {
        fixture = Fixture.of(format);
    }

    static IntStream formats() {
        return ReleasedDataTest.formats().filter(format -> format >= 2);
    }

    @Test
    void theKilledH2DatabaseReplaysItsJournals() throws Exception {
        // Any connection mends an H2 file, so Entable gets a copy of its own.
        assertRecovers(fixture.killedH2(scratch.resolve("looked-at")), fixture.killedH2(scratch.resolve("opened")));
    }

    @Test
    void theKilledPostgresDatabaseReplaysItsJournals() throws Exception {
        String url = fixture.killedPostgres(scratch);
        assertRecovers(url, url);
    }

    @Test
    void thePartialSaveMerges() {
        try (Entable store = Entable.inMemory()) {
            World world = store.world("main");
            world.edit(transaction -> transaction.spawn());
            assertThatThrownBy(() -> world.load(fixture.part())).hasMessageContaining("Merge it instead");
            world.merge(fixture.part());

            assertThat(world.view().query(Query.all().where("Purse.gold = 100")).first())
                    .hasValueSatisfying(owner -> assertThat(owner.get("Bag").getEntities("items"))
                            .map(item -> world.view().entity(item).label().orElse(""))
                            .containsExactly("", Specimen.AWKWARD_TEXT));
        }
    }

    private void assertRecovers(String tablesUrl, String url) throws Exception {
        fixture.assertOnlyJournaled(tablesUrl);
        long identity = KilledSpecimen.inTables(tablesUrl, "SELECT world_id FROM world_zoo.world");
        Limits keepingTheAudit = Limits.DEFAULT.with(Limit.AUDIT_DAYS, Long.MAX_VALUE);
        try (Entable store = Entable.open(Options.database(url).withLimits(keepingTheAudit))) {
            World zoo = store.existing(Specimen.ZOO);
            assertThat(zoo.identity())
                    .as("what players' tokens name")
                    .isNotZero()
                    .isEqualTo(identity);
            assertThat(zoo.audit(AuditQuery.ALL.withEntity(new EntityId(9))).map(ReleasedSinceFormat2Test::describe))
                    .containsExactlyInAnyOrder(
                            "Purse 70 40 api shop for journaled",
                            "Vip true false api - -",
                            "Purse 100 70 api shop for stored",
                            "Vip false true api - -",
                            "Purse - 100 api - -");
            assertThat(KilledSpecimen.pay(zoo, "stored", 70)).isEqualTo(new World.Once("paid 70", true));
            assertThat(KilledSpecimen.pay(zoo, "journaled", 40)).isEqualTo(new World.Once("paid 40", true));
            assertThat(zoo.status().speed()).isEqualTo(0.5);
            assertThat(zoo.status().history()).isEqualTo(10);
            assertThat(fixture.killedWorlds()).contains(Specimen.ZOO, "arena");
            for (String name : fixture.killedWorlds()) {
                ReleasedDataTest.assertCensus(store.existing(name), fixture.killedCensus(name));
            }

            assertThat(store.worlds())
                    .filteredOn(WorldStatus::closed)
                    .map(WorldStatus::name)
                    .containsExactly(KilledSpecimen.CLOSED);
            assertThat(store.openWorld(KilledSpecimen.CLOSED).status())
                    .extracting(WorldStatus::tick, WorldStatus::speed)
                    .containsExactly(3L, 2.0);
        }
    }

    private static String describe(AuditEntry entry) {
        return Stream.of(
                        Optional.of(entry.component()),
                        entry.from(),
                        entry.to(),
                        Optional.of(entry.changedBy()),
                        entry.actor(),
                        entry.reason())
                .map(part -> part.map(Object::toString).orElse("-"))
                .collect(Collectors.joining(" "));
    }
}
