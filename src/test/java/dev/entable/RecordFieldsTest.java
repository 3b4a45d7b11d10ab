package dev.entable;

import static dev.entable.Fixtures.HEALTH;
import static dev.entable.Fixtures.POSITION;
import static dev.entable.Fixtures.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.Fixtures.Frozen;
import dev.entable.Fixtures.Health;
import dev.entable.Fixtures.Position;
import dev.entable.model.ChildOf;
import dev.entable.model.Column;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Values;
import dev.entable.world.Chunk;
import dev.entable.world.Doubles;
import dev.entable.world.Entity;
import dev.entable.world.Lookup;
import dev.entable.world.Query;
import dev.entable.world.Referrer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Enum, entity and text fields go straight into their columns. What is refused on the way must change nothing. */
class RecordFieldsTest {
    enum Mood {
        CALM,
        ANGRY,
        ASLEEP
    }

    record Mind(int age, Mood mood, EntityId foe, String name) {
        Mind {
            if (age < 0) {
                throw new IllegalArgumentException("Too young.");
            }
        }
    }

    private static final Component<Mind> MIND = Component.of(Mind.class);
    private static final Column.OfEnum<Mood> MOOD = MIND.enumField("mood", Mood.class);
    private static final Column.OfEntity FOE = MIND.entityField("foe");
    private static final Column.OfDouble X = POSITION.doubleField("x");
    private static final EntityId FIRST = new EntityId(1);
    private static final EntityId SECOND = new EntityId(2);
    private static final Mind CALM = new Mind(1, Mood.CALM, null, "Ox");

    private final World world =
            Fixtures.inMemory(Fixtures.game().components(MIND).populate(tick -> {
                tick.spawn(CALM, new Position(1, 0), new Health(5));
                tick.spawn(CALM, new Position(2, 0), new Health(6), new Frozen());
            }));

    private static Component<Values> mindWith(String... moods) {
        return Component.named(
                "Mind",
                Field.of("name", FieldType.TEXT),
                Field.of("foe", FieldType.ENTITY),
                Field.ofEnum("mood", List.of(moods)),
                Field.of("age", FieldType.INT));
    }

    private void inChunk(Consumer<Chunk> callback) {
        world.edit(tx -> tx.chunks(Query.of(MIND), callback));
    }

    @Test
    void aRefusedRecordChangesNoFieldAndAddsNoComponent() {
        world.edit(tx -> {
            Entity bare = tx.spawn();
            for (Entity entity : List.of(tx.entity(FIRST), bare)) {
                refusal(ErrorCode.INVALID_VALUE, () -> entity.set(new Mind(9, null, SECOND, "Yak")));
                refusal(ErrorCode.UNKNOWN_ENTITY, () -> entity.set(new Mind(9, Mood.ANGRY, new EntityId(99), "Yak")));
                refusal(ErrorCode.INVALID_VALUE, () -> entity.set(new Mind(9, Mood.ANGRY, SECOND, null)));
                refusal(ErrorCode.INVALID_VALUE, () -> entity.set(new Mind(9, Mood.ANGRY, SECOND, "\0")));
            }
            refusal(ErrorCode.INVALID_VALUE, () -> tx.update(MIND, mind -> new Mind(9, null, null, "Ox")));

            assertThat(tx.entity(FIRST).get(MIND)).isEqualTo(CALM);
            assertThat(bare.has(MIND)).isFalse();
        });
    }

    @Test
    void aRecordThatRefusesItsStoredValuesIsNamed() {
        world.edit(tx -> tx.entity(SECOND).patch(MIND, Values.of("age", -1)));

        assertThat(refusal(
                        ErrorCode.INVALID_VALUE,
                        () -> world.view().entity(SECOND).get(MIND)))
                .hasMessageContainingAll("Record Mind", "Too young.");
        assertThat(refusal(ErrorCode.INVALID_VALUE, () -> world.edit(tx -> tx.update(MIND, mind -> mind))))
                .hasMessageContainingAll("Record Mind", "Too young.");
    }

    @Test
    void aWorldMayHaveOtherEnumValuesThanTheRecord() {
        World other = Entable.inMemory().world("main");
        other.define(mindWith("BORED", "ANGRY", "CALM"));
        other.edit(tx -> tx.spawn(CALM));

        assertThat(other.view().entity(FIRST).get(MIND)).isEqualTo(CALM);
        refusal(ErrorCode.INVALID_VALUE, () -> other.edit(tx -> tx.spawn(new Mind(1, Mood.ASLEEP, null, ""))));
        refusal(
                ErrorCode.INVALID_VALUE,
                () -> other.edit(tx ->
                        tx.chunks(Query.of(MIND), chunk -> chunk.write(MOOD).set(0, Mood.ASLEEP))));
        other.edit(tx -> tx.entity(FIRST).patch(MIND, Values.of("mood", "BORED")));
        assertThat(refusal(
                        ErrorCode.INVALID_VALUE,
                        () -> other.view().entity(FIRST).get(MIND)))
                .hasMessageContaining("BORED");
    }

    @Test
    void reorderedEnumValuesKeepTheirMeaningInTheTables(@TempDir Path folder) {
        try (Entable store = Entable.open(Options.folder(folder).withCommitMode(CommitMode.BACKGROUND))) {
            World stored = store.world("main");
            stored.define(mindWith("CALM", "ANGRY", "ASLEEP"));
            stored.edit(tx -> List.of(CALM, new Mind(1, Mood.ANGRY, null, "")).forEach(tx::spawn));
            stored.stepWith(tick -> tick.entity(SECOND).patch(MIND, Values.of("mood", "ASLEEP")));
            stored.define(mindWith("CALM", "ASLEEP", "ANGRY"));
        }
        try (Entable store = Entable.open(folder)) {
            assertThat(store.world("main").view().query(MIND).stream()
                            .map(entity -> entity.get(MIND).mood()))
                    .containsExactly(Mood.CALM, Mood.ASLEEP);
        }
    }

    @Test
    void updateTakesAQueryAndTwoSources() {
        world.stepWith(tick -> tick.update(
                Query.all().without(Fixtures.FROZEN),
                HEALTH,
                MIND,
                POSITION,
                (health, mind, at) -> new Health(health.points() + 10 * mind.age() + 100 * (int) at.x())));
        world.edit(tx -> tx.entity(SECOND).update(HEALTH, health -> new Health(-health.points())));

        assertThat(world.view().query(HEALTH).stream()
                        .map(entity -> entity.get(HEALTH).points()))
                .containsExactly(115, -6);
        refusal(ErrorCode.MISSING_COMPONENT, () -> world.edit(tx -> tx.spawn().update(HEALTH, health -> health)));
        assertThatThrownBy(() -> world.edit(tx -> tx.entity(FIRST).update(HEALTH, health -> null)))
                .hasMessageContaining("returned null");
    }

    @Test
    void anEntityColumnTakesOnlyLiveIdsAndNoCycleOfParents() {
        inChunk(chunk -> {
            refusal(ErrorCode.UNKNOWN_ENTITY, () -> chunk.write(FOE).set(0, 99));
            refusal(ErrorCode.INVALID_VALUE, () -> chunk.write(FOE).set(0, -1));
            refusal(ErrorCode.INVALID_VALUE, () -> chunk.write(MOOD).set(0, null));
            chunk.write(FOE).set(0, chunk.id(1));
        });
        assertThat(world.view().entity(SECOND).referrers()).containsExactly(new Referrer(FIRST, "Mind", "foe"));

        world.define(ChildOf.COMPONENT);
        world.edit(tx -> tx.entity(FIRST).set(new ChildOf(SECOND)));
        Column.OfEntity parent = ChildOf.COMPONENT.entityField("parent");
        refusal(
                ErrorCode.CYCLE,
                () -> world.edit(tx -> tx.chunks(
                        Query.of(ChildOf.COMPONENT),
                        chunk -> chunk.write(parent).set(0, 1))));
    }

    @Test
    void aLookupSaysHowItWasMisused() {
        List<Doubles> kept = new ArrayList<>();
        inChunk(chunk -> {
            Lookup positions = chunk.lookup(POSITION);
            kept.add(positions.read(X));

            assertThat(kept.get(0).get(positions.indexOf(2))).isEqualTo(2);
            assertThat(List.of(0L, 3L, -1L, Long.MIN_VALUE, Long.MAX_VALUE))
                    .allMatch(id -> positions.indexOf(id) == -1);
            assertThatThrownBy(() -> kept.get(0).get(-1)).hasMessageContaining("skip the entity");
            assertThatThrownBy(() -> positions.read(FOE)).hasMessageContainingAll("Mind.foe", "Position");
        });

        assertThatThrownBy(() -> kept.get(0).get(0)).hasMessageContaining("chunk has ended");
        assertThat(refusal(ErrorCode.INVALID_VALUE, () -> MIND.enumField("mood", Thread.State.class)))
                .hasMessageContainingAll("CALM", "State");
    }
}
