package dev.entable;

import static dev.entable.Fixtures.FOLLOWS;
import static dev.entable.Fixtures.FROZEN;
import static dev.entable.Fixtures.HEALTH;
import static dev.entable.Fixtures.MOVING;
import static dev.entable.Fixtures.POSITION;
import static dev.entable.Fixtures.VELOCITY;
import static dev.entable.Fixtures.WEATHER;
import static dev.entable.Fixtures.game;
import static dev.entable.Fixtures.ids;
import static dev.entable.Fixtures.inMemory;
import static dev.entable.Fixtures.refusal;
import static dev.entable.Fixtures.spawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.Fixtures.Follows;
import dev.entable.Fixtures.Frozen;
import dev.entable.Fixtures.Health;
import dev.entable.Fixtures.Needs;
import dev.entable.Fixtures.Position;
import dev.entable.Fixtures.Velocity;
import dev.entable.Fixtures.Weather;
import dev.entable.model.Assemblage;
import dev.entable.model.Column;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Named;
import dev.entable.model.Values;
import dev.entable.world.Doubles;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Selection;
import dev.entable.world.Transaction;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TransactionTest {
    private static final Column.OfDouble X = POSITION.doubleField("x");

    private final World world = inMemory(game());

    @Test
    void nothingFromATransactionWorksAfterItsEnd() {
        Entity entity = world.write(tx -> tx.spawn(new Position(1, 2)));
        Selection selection = world.write(tx -> tx.query(POSITION));
        Transaction transaction = world.write(tx -> tx);
        for (Runnable late : List.<Runnable>of(
                () -> entity.set(new Frozen()),
                () -> entity.get(POSITION),
                entity::destroy,
                selection::count,
                transaction::spawn)) {
            assertThatThrownBy(late::run).hasMessageContaining("has ended");
        }
    }

    @Test
    void anEntityFromAViewOnlyReads() {
        EntityId id = spawn(world, new Health(1));
        assertThatThrownBy(() -> world.view().entity(id).set(new Health(2))).hasMessageContaining("only reads");
        assertThatThrownBy(() -> world.view().entity(id).destroy()).hasMessageContaining("only reads");
    }

    @Test
    void aTransactionRefusesOtherThreadsAndNestedWrites() {
        world.edit(tx -> {
            assertThatThrownBy(() -> CompletableFuture.runAsync(tx::spawn, work -> new Thread(work).start())
                            .join())
                    .hasMessageContaining("another thread");
            assertThatThrownBy(() -> spawn(world)).hasMessageContaining("Use the transaction");
            assertThatThrownBy(world::step).hasMessageContaining("Use the transaction");
        });
    }

    @Test
    void aChunkRefusesWhatWouldGoUnnoticed() {
        spawn(world, new Position(1, 2), new Velocity(0, 0));
        List<Doubles.Writable> kept = new ArrayList<>();
        world.edit(tx -> tx.chunks(Query.of(POSITION), chunk -> {
            assertThatThrownBy(tx::spawn).hasMessageContaining("Inside chunks");
            assertThatThrownBy(() -> ((Doubles.Writable) chunk.read(X)).set(0, 5))
                    .hasMessageContaining("reading only");
            assertThatThrownBy(() -> chunk.write(X).set(1, 5)).isInstanceOf(IndexOutOfBoundsException.class);
            assertThatThrownBy(() -> chunk.read(VELOCITY.doubleField("dx")))
                    .hasMessageContaining("Add it to the query");
            kept.add(chunk.write(X));
        }));
        assertThatThrownBy(() -> kept.get(0).set(0, 5)).hasMessageContaining("has ended");
        assertThat(world.view().entity(new EntityId(1)).get(POSITION)).isEqualTo(new Position(1, 2));
    }

    @Test
    void anEntityReadInsideAChunkShowsWhatTheChunkWrote() {
        spawn(world, new Position(0, 0));
        spawn(world, new Position(0, 0), new Velocity(0, 0));
        world.edit(tx -> tx.chunks(MOVING, chunk -> {
            chunk.write(X).set(0, 5);
            assertThat(chunk.entity(0).get(POSITION).x()).isEqualTo(5);
            chunk.entity(0).destroy();
        }));
        assertThat(ids(world.view().query(POSITION))).containsExactly(1L);
    }

    @Test
    void twoLoopsOverOnePageKeepTheColumnsThatTheyOpenedFirst() {
        World pair = Fixtures.inMemory(Fixtures.game());
        Fixtures.spawn(pair, new Position(0, 0), new Velocity(2, 3));
        Fixtures.spawn(pair, new Position(0, 0), new Velocity(2, 3), new Fixtures.Frozen());

        pair.edit(tx -> {
            for (Query half : List.of(MOVING.with(Fixtures.FROZEN), MOVING.without(Fixtures.FROZEN))) {
                tx.chunks(half, chunk -> {
                    Doubles.Writable x = chunk.write(POSITION.doubleField("x"));
                    double dx = chunk.read(VELOCITY.doubleField("dx")).get(0);
                    chunk.write(POSITION.doubleField("y")).set(0, 7);
                    x.set(0, dx);
                });
            }
        });

        assertThat(pair.view().query(POSITION))
                .extracting(entity -> entity.get(POSITION))
                .containsExactly(new Position(2, 7), new Position(2, 7));
    }

    @Test
    void chunksServeEveryPrimitiveTypeOfAComponentWithNoClass() {
        Component<Values> mixed = Component.named(
                "mod:Mixed",
                Field.of("i", FieldType.INT),
                Field.of("l", FieldType.LONG),
                Field.of("f", FieldType.FLOAT),
                Field.of("b", FieldType.BOOL));
        world.define(mixed);
        world.edit(tx -> {
            tx.spawn(new Frozen()).add(mixed);
            tx.spawn().add(mixed);
            tx.chunks(Query.of(mixed).without(FROZEN), chunk -> {
                chunk.write(mixed.intField("i"))
                        .set(0, chunk.read(mixed.intField("i")).get(0) + 1);
                chunk.write(mixed.longField("l"))
                        .set(0, chunk.read(mixed.longField("l")).get(0) + 2);
                chunk.write(mixed.floatField("f"))
                        .set(0, chunk.read(mixed.floatField("f")).get(0) + 3);
                chunk.write(mixed.boolField("b"))
                        .set(0, !chunk.read(mixed.boolField("b")).get(0));
            });
            tx.update(mixed, values -> values.with("i", values.getInt("i") * 7));
        });
        assertThat(world.view().query(mixed).stream()
                        .map(entity -> entity.get(mixed).toString()))
                .containsExactly("{i=0, l=0, f=0.0, b=false}", "{i=7, l=2, f=3.0, b=true}");
    }

    @Test
    void negativeZeroIsZeroHoweverItIsWritten() {
        EntityId id = spawn(world, new Position(-0.0, 0), new Velocity(0, 0));
        for (Consumer<Transaction> write : List.<Consumer<Transaction>>of(
                tx -> {},
                tx -> tx.update(POSITION, p -> new Position(-0.0, 0)),
                tx -> tx.chunks(MOVING, chunk -> chunk.write(X).set(0, -0.0)),
                tx -> tx.entity(id).patch(POSITION, Values.of("x", "-0.0")))) {
            world.edit(write);
            assertThat(Double.doubleToRawLongBits(
                            world.view().entity(id).get(POSITION).x()))
                    .isZero();
        }
    }

    @Test
    void setResetsUnnamedFieldsAndPatchKeepsThem() {
        EntityId id = spawn(world, new Position(1, 2));
        world.edit(tx -> tx.entity(id).patch(POSITION, Values.of("x", 5)).add(HEALTH));
        assertThat(world.view().entity(id).components()).hasToString("{Position={x=5.0, y=2.0}, Health={points=10}}");
        world.edit(tx -> tx.entity(id).set(POSITION, Values.of("x", 6)));
        assertThat(world.view().entity(id).get(POSITION)).isEqualTo(new Position(6, 0));
    }

    @Test
    void refusalsNameCulpritAndFix() {
        EntityId id = spawn(world, new Position(1, 2));
        Entity entity = world.view().entity(id);
        assertThat(refusal(ErrorCode.UNKNOWN_COMPONENT, () -> entity.get("Helth")))
                .hasMessage("Component 'Helth' is not defined. Did you mean 'Health'?");
        assertThat(refusal(ErrorCode.MISSING_COMPONENT, () -> entity.get(HEALTH)))
                .hasMessageContaining("It has Position");
        assertThat(refusal(
                        ErrorCode.UNKNOWN_FIELD,
                        () -> world.edit(tx -> tx.entity(id).patch(POSITION, Values.of("z", 1)))))
                .hasMessage("Component 'Position' has no field 'z'. Its fields are x, y.");
        refusal(ErrorCode.UNKNOWN_ENTITY, () -> spawn(world, new Follows(new EntityId(99))));
        refusal(ErrorCode.INVALID_VALUE, () -> spawn(world, new Weather("a\0")));
        refusal(ErrorCode.INVALID_VALUE, () -> world.edit(tx -> tx.entity(id).setLabel("\ud800")));
        assertThat(world.view().entityCount()).isEqualTo(1);
    }

    @Test
    void aRecordThatDoesNotFitTheWorldsComponentIsRefused() {
        @Named("Position")
        record Flat(float x) {}
        assertThat(refusal(ErrorCode.INVALID_DEFINITION, () -> spawn(world, new Flat(1))))
                .hasMessageContainingAll("x: float", "x: double, y: double");
    }

    @Test
    void aSingletonCanMoveButNotDouble() {
        EntityId first = spawn(world, new Weather("rain"));
        refusal(ErrorCode.SINGLETON_TAKEN, () -> spawn(world, new Weather("snow")));
        refusal(ErrorCode.SYSTEM_FAILED, () -> world.stepWith(tick -> tick.spawn(new Weather("snow"))));
        world.stepWith(tick -> {
            tick.spawn(new Weather("sun"));
            tick.entity(first).destroy();
        });
        assertThat(world.view().singleton(WEATHER).sky()).isEqualTo("sun");
    }

    @Test
    void aRingOfAHundredThousandLinksIsDestroyedWithoutOverflow() {
        EntityId watcher = world.write(tx -> {
            Entity first = tx.spawn();
            EntityId last = first.id();
            for (int i = 0; i < 100_000; i++) {
                last = tx.spawn(new Needs(last)).id();
            }
            first.set(new Needs(last));
            return tx.spawn(new Follows(last)).id();
        });
        world.edit(tx -> tx.entity(new EntityId(500)).destroy());
        assertThat(world.view().entityCount()).isEqualTo(1);
        assertThat(world.view().entity(watcher).get(FOLLOWS).leader()).isNull();
    }

    @Test
    void aThreeLevelTemplateSpawnsEachChildOnceAndDiesTogether() {
        world.define(
                Assemblage.named("Barrel").with(FOLLOWS, Values.of("leader", "@parent")),
                Assemblage.named("Turret").withChild(Assemblage.named("barrel").extending("Barrel")),
                Assemblage.named("Tank")
                        .with(FOLLOWS, Values.of("leader", "@flag"))
                        .withChild(Assemblage.named("turret").extending("Turret"))
                        .withChild(Assemblage.named("flag").with(FOLLOWS, Values.of("leader", "@turret"))));
        world.edit(tx -> tx.spawn("Tank"));
        assertThat(world.view().query(Query.all()).stream()
                        .map(entity -> entity.label().orElse("-") + entity.components()))
                .containsExactly(
                        "-{Follows={leader=4}}",
                        "turret{ChildOf={parent=1}}",
                        "barrel{Follows={leader=2}, ChildOf={parent=2}}",
                        "flag{Follows={leader=2}, ChildOf={parent=1}}");
        world.stepWith(tick -> {
            tick.labelled("barrel").orElseThrow().destroy();
            tick.entity(new EntityId(1)).destroy();
        });
        assertThat(world.view().entityCount()).isZero();
    }

    @Test
    void aSelectionPagesAcrossBlocks() {
        world.edit(tx -> IntStream.range(0, 2100).forEach(i -> tx.spawn(new Health(i % 2))));
        Selection odd = world.view().query(Query.all().where("Health.points = 0"));
        assertThat(ids(odd.after(new EntityId(2095)))).containsExactly(2097L, 2099L);
        assertThat(odd.after(new EntityId(1024)).count()).isEqualTo(538);
        assertThat(odd.after(new EntityId(EntityId.MAX)).first()).isEmpty();
    }
}
