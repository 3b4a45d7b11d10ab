package dev.entable;

import dev.entable.model.Limits;
import dev.entable.model.Limit;
import static dev.entable.Fixtures.FOLLOWS;
import static dev.entable.Fixtures.HEALTH;
import static dev.entable.Fixtures.POSITION;
import static dev.entable.Fixtures.game;
import static dev.entable.Fixtures.ids;
import static dev.entable.Fixtures.refusal;
import static dev.entable.Fixtures.spawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.Fixtures.Follows;
import dev.entable.Fixtures.Health;
import dev.entable.Fixtures.Position;
import dev.entable.model.Assemblage;
import dev.entable.model.ChildOf;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.View;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class HierarchyTest {
    private static final Query ALL = Query.all();
    private final Entable store = Entable.inMemory();
    private final World world = store.world("main", game().build());

    @Test
    void aWorldWithoutChildOfCanBeAskedAboutItAndStaysAsItIs() {
        EntityId id = spawn(world, new Health(1));
        String save = Fixtures.save(world);
        world.edit(tx -> tx.entity(id).remove(ChildOf.COMPONENT));

        View view = world.view();
        assertThat(view.entity(id).parent()).isEmpty();
        assertThat(view.entity(id).descendants()).isEmpty();
        assertThat(view.entity(id).has(ChildOf.COMPONENT)).isFalse();
        assertThat(view.query(ChildOf.COMPONENT)).isEmpty();
        assertThat(view.query(ALL.where("ChildOf.parent = ?", id))).isEmpty();
        assertThat(view.query(ALL.without(ChildOf.COMPONENT).parentsFirst())).hasSize(1);
        assertThat(Fixtures.save(world)).isEqualTo(save).doesNotContain("ChildOf");
    }

    @Test
    void atTheLimitOfComponentsOnlyAWriteOfChildOfIsRefused() {
        World full = Entable.open(Options.inMemory().withLimits(Limits.DEFAULT.with(Limit.COMPONENTS, 1)))
                .world("main");
        full.define(HEALTH);
        EntityId id = spawn(full);

        assertThat(full.view().entity(id).children()).isEmpty();
        assertThat(refusal(ErrorCode.OVER_LIMIT, () -> spawn(full, new ChildOf(id))))
                .hasMessageContaining("'ChildOf'");
    }

    @ParameterizedTest
    @EnumSource(CommitMode.class)
    void childOfIsDefinedByItsFirstWriteEvenInsideALoop(CommitMode mode, @TempDir Path folder) {
        Options options = Options.folder(folder).withCommitMode(mode);
        try (Entable stored = Entable.open(options)) {
            World main = stored.world("main", game().build());
            spawn(main, new Health(1));
            spawn(main, new Health(2));
            main.stepWith(tick -> {
                for (Entity parent : tick.query(Query.of(HEALTH).without(ChildOf.COMPONENT))) {
                    tick.spawn(new ChildOf(parent.id()));
                    tick.entity(new EntityId(2)).set(new ChildOf(new EntityId(1)));
                }
            });
        }
        try (Entable stored = Entable.open(options)) {
            World main = stored.world("main", game().build());
            assertThat(ids(main.view().entity(new EntityId(1)).children())).containsExactly(2L, 3L);
            main.define(Assemblage.named("Pair").withChild(Assemblage.named("other")));
            main.edit(tx -> tx.entity(new EntityId(1)).destroy());
            assertThat(main.view().entityCount()).isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 60, 3000})
    void walksAgreeWithANaiveForest(int size) {
        Random random = new Random(size);
        List<Long> order =
                new ArrayList<>(LongStream.rangeClosed(1, size).boxed().toList());
        Collections.shuffle(order, random);
        Map<Long, Long> parents = new HashMap<>();
        for (int i = 1; i < size; i++) {
            if (random.nextInt(10) > 0) {
                parents.put(order.get(i), order.get(random.nextInt(i)));
            }
        }
        world.edit(tx -> {
            order.forEach(id -> tx.spawn(random.nextBoolean() ? new Health(0) : new Position(0, 0)));
            parents.forEach((child, parent) -> tx.entity(new EntityId(child)).set(new ChildOf(new EntityId(parent))));
        });

        View view = world.view();
        for (long id : order.subList(0, Math.min(size, 5))) {
            Entity entity = view.entity(new EntityId(id));
            assertThat(entity.parent().map(parent -> parent.id().value()).orElse(null))
                    .isEqualTo(parents.get(id));
            assertThat(ids(entity.descendants())).isEqualTo(descendants(id, parents));
        }
        List<Long> sorted = ids(view.query(Query.of(HEALTH).parentsFirst()));
        assertThat(sorted.stream().sorted().toList()).isEqualTo(ids(view.query(HEALTH)));
        for (int place = 0; place < sorted.size(); place++) {
            for (Long above = parents.get(sorted.get(place)); above != null; above = parents.get(above)) {
                assertThat(sorted.indexOf(above)).isLessThan(place);
            }
        }
    }

    private static List<Long> descendants(long id, Map<Long, Long> parents) {
        List<Long> all = new ArrayList<>();
        parents.keySet().stream()
                .filter(child -> parents.get(child) == id)
                .sorted()
                .forEach(child -> {
                    all.add(child);
                    all.addAll(descendants(child, parents));
                });
        return all;
    }

    @Test
    void anUpdateWithParentsFirstCarriesAValueDownAChainOfAnyLength() {
        int length = 20_000;
        world.edit(tx -> {
            Entity child = tx.spawn(new Position(0, 0));
            for (int i = 1; i < length; i++) {
                Entity parent = tx.spawn(new Position(0, 0));
                child.set(new ChildOf(parent.id()));
                child = parent;
            }
        });

        world.edit(tx -> tx.update(
                ALL.parentsFirst(),
                POSITION,
                ChildOf.COMPONENT,
                (at, of) -> new Position(tx.entity(of.parent()).get(POSITION).x() + 1, 0)));

        assertThat(world.view().entity(new EntityId(1)).get(POSITION).x()).isEqualTo(length - 1);
        assertThat(world.view().entity(new EntityId(length)).descendants()).hasSize(length - 1);
        assertThatThrownBy(() -> world.edit(tx -> tx.chunks(ALL.parentsFirst(), chunk -> {})))
                .hasMessageContaining("Use update");
    }

    @Test
    void walksEndOnAStoredCycle() {
        EntityId first = spawn(world);
        spawn(world, new ChildOf(spawn(world, new ChildOf(first))));
        String edited = Fixtures.save(world)
                .replace(
                        "k_child_of (knowledge_id, parent) VALUES (2, 1)",
                        "k_child_of (knowledge_id, parent) VALUES (2, 3)");
        store.load("main", new ByteArrayInputStream(edited.getBytes(StandardCharsets.UTF_8)));

        assertThat(ids(world.view().entity(new EntityId(3)).descendants())).containsExactly(2L);
        assertThat(ids(world.view().query(ALL.parentsFirst()))).containsExactlyInAnyOrder(1L, 2L, 3L);
    }

    @Test
    void childrenAndReferrersIncludeTheInactiveButNotTheDestroyed() {
        EntityId leader = spawn(world);
        world.edit(tx -> {
            tx.spawn(new ChildOf(leader), new Follows(leader)).destroy();
            tx.spawn(new ChildOf(leader), new Follows(leader)).setActive(false);
            tx.spawn(new ChildOf(leader));

            assertThat(ids(tx.entity(leader).children())).containsExactly(3L, 4L);
            assertThat(ids(tx.entity(leader).referrers(FOLLOWS))).containsExactly(3L);
        });
        assertThat(refusal(
                        ErrorCode.INVALID_REQUEST,
                        () -> world.view().entity(leader).referrers(HEALTH)))
                .hasMessageContaining("no field that names an entity");
    }
}
