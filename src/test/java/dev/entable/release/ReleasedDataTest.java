package dev.entable.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.model.ChildOf;
import dev.entable.model.EntityId;
import dev.entable.model.Values;
import dev.entable.store.Header;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.View;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What each released format stored opens whole, and goes on working. */
@ParameterizedClass
@MethodSource("formats")
class ReleasedDataTest {
    /** What built-in games have gained since the first release. An older world gets the definition as it opens. */
    private static final Map<String, List<String>> LATER_COMPONENTS = Map.of("bomberman", List.of("BombermanSeat"));

    /** The assemblages that built-in games have made transient since, which an older world follows too. */
    private static final Map<String, List<String>> LATER_TRANSIENT = Map.of("arena", List.of("Particle"));

    private final Fixture fixture;

    @TempDir
    Path scratch;

    ReleasedDataTest(int format) {
        fixture = Fixture.of(format);
    }

    /** The newest format has no fixture until it is released. */
    static IntStream formats() {
        return IntStream.rangeClosed(1, Header.FORMAT_VERSION)
                .filter(format -> format < Header.FORMAT_VERSION
                        || Files.exists(Fixture.of(format).folder()));
    }

    @Test
    void theH2DatabaseOpens() throws Exception {
        assertOpens(fixture.h2(scratch));
    }

    @Test
    void thePostgresDumpRestoresAndOpens() throws Exception {
        assertOpens(fixture.postgres(scratch));
    }

    @Test
    void theSavesLoadWithNoRepair() throws Exception {
        try (Entable store = Entable.inMemory()) {
            for (String name : fixture.worlds()) {
                try (InputStream save = Files.newInputStream(fixture.save(name))) {
                    assertThat(store.load(name, save).repairs()).isEmpty();
                }
            }
            assertWhole(store);
        }
    }

    private void assertOpens(Options database) throws IOException {
        try (Entable store = Entable.open(database)) {
            assertWhole(store);
        }
        try (Entable store = Entable.open(database)) {
            View zoo = store.existing(Specimen.ZOO).view();
            assertThat(zoo.tick()).isEqualTo(5);
            assertThat(zoo.query(Query.all().includingInactive()).stream()
                            .map(it -> it.id().value()))
                    .containsExactly(5L, 7L, 8L, 9L, 11L);
            assertThat(entity(zoo, 5).get("Every").getEntity("entity")).isEmpty();
        }
    }

    private void assertWhole(Entable store) throws IOException {
        assertThat(store.worldNames())
                .containsExactlyInAnyOrderElementsOf(fixture.worlds())
                .contains(Specimen.ZOO, "arena", "bomberman", "bounce", "life");
        World zoo = store.existing(Specimen.ZOO);
        assertHardestValues(zoo.view());
        for (String name : fixture.worlds()) {
            assertCensus(store.existing(name), fixture.census(name));
        }
        zoo.edit(transaction -> entity(transaction, 1).destroy());
    }

    /** The world is as recorded, and can tick. */
    static void assertCensus(World world, Path census) throws IOException {
        String recorded = Files.readString(census);
        assertThat(withoutLaterDefinitions(Surface.lines(Census.take(world)), world.name(), recorded))
                .as(world.name())
                .isEqualTo(recorded);
        world.step(2);
    }

    private static String withoutLaterDefinitions(String census, String world, String recorded) {
        String rest = census;
        for (String component : LATER_COMPONENTS.getOrDefault(world, List.of())) {
            String start = "component=\"" + component + "\"";
            assertThat(census).contains(start);
            rest = recorded.contains(start) ? rest : rest.replaceFirst("(?m)^" + start + ".*\n( .*\n)*", "");
        }
        for (String assemblage : LATER_TRANSIENT.getOrDefault(world, List.of())) {
            Pattern marked = Pattern.compile("(?m)^(assemblage=\"" + assemblage + "\".*\n)  transient=true\n");
            assertThat(census).containsPattern(marked);
            rest = marked.matcher(recorded).find() ? rest : marked.matcher(rest).replaceFirst("$1");
        }
        return rest;
    }

    /** Stated here as well, so that a census that was recorded wrong cannot vouch for itself. */
    private static void assertHardestValues(View zoo) {
        Values tank = entity(zoo, 1).get("Every");
        assertThat(tank.getInt("int")).isEqualTo(2);
        assertThat(tank.getLong("long")).isEqualTo(9007199254740993L);
        assertThat(tank.getDouble("double")).isNaN();
        assertThat(tank.getText("text")).isEqualTo(Specimen.AWKWARD_TEXT);
        assertThat(tank.getJson("json")).hasToString(Specimen.AWKWARD_JSON);
        assertThat(tank.getEntity("entity")).contains(new EntityId(2));
        assertThat(entity(zoo, 1).components()).containsOnlyKeys("Every", "Beginner's Magic");
        assertThat(entity(zoo, 3).get(ChildOf.COMPONENT).parent()).isEqualTo(new EntityId(2));
        assertThat(entity(zoo, 5).get("Every").getFloat("float")).isEqualTo(Float.MIN_VALUE);
        assertThat(entity(zoo, 5).get("Every").getDouble("double")).isEqualTo(Double.MIN_VALUE);
        assertThat(entity(zoo, 6).active()).isFalse();
        assertThat(entity(zoo, 6).label()).contains("");
        assertThat(entity(zoo, 7).get("minecraft:health.max").asMap())
                .containsAllEntriesOf(Map.of("value", 1, "Value", 2, "knowledge_id", 3));
    }

    private static Entity entity(View view, long id) {
        return view.entity(new EntityId(id));
    }
}
