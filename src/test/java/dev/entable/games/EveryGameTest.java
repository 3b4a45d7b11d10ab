package dev.entable.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.WorldOptions;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.Json;
import dev.entable.model.Values;
import dev.entable.testing.Programs;
import dev.entable.testing.Slow;
import dev.entable.world.Entity;
import dev.entable.world.Event;
import dev.entable.world.Game;
import dev.entable.world.Query;
import dev.entable.world.Transaction;
import dev.entable.world.View;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EveryGameTest {
    private static final List<String> GAMES = List.of("arena", "bomberman", "bounce", "life");
    private static final List<Object> ODD_FRACTIONS =
            List.of("NaN", "Infinity", "-Infinity", 0, -1, 0.01, 3, 400, 1e30, -1e30);
    private static final List<Object> ODD_INTEGERS =
            List.of(Integer.MIN_VALUE, -1, 0, 1, 1, 2, 3, 7, Integer.MAX_VALUE);

    private final Entable store = Entable.inMemory();

    static List<String> games() {
        return GAMES;
    }

    @AfterEach
    void close() {
        store.close();
    }

    @Test
    void theServiceLoaderFindsThem() {
        assertThat(store.games()).extracting(Game::name).containsAll(GAMES);
    }

    @Test
    @Slow
    void aSaveLoadedInAnotherProcessGoesOnAsIfNothingHadHappened(@TempDir Path folder) throws Exception {
        for (String game : GAMES) {
            World world = store.create(game, WorldOptions.DEFAULT.withGame(game).withSeed(7));
            world.step(300);
            world.save(folder.resolve(game + ".sql"));
            world.step(900);
            world.save(folder.resolve(game + "-unbroken.sql"));
        }

        String java = Programs.JAVA;
        Path log = folder.resolve("log");
        Process resume = new ProcessBuilder(
                        java, "-cp", System.getProperty("java.class.path"), Resume.class.getName(), folder.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(resume.waitFor(5, TimeUnit.MINUTES)).isTrue();
            assertThat(resume.exitValue()).as(Files.readString(log)).isZero();
        } finally {
            resume.destroyForcibly();
        }

        for (String game : GAMES) {
            assertThat(folder.resolve(game + "-resumed.sql"))
                    .hasSameBinaryContentAs(folder.resolve(game + "-unbroken.sql"));
        }
    }

    /** The other process. */
    static final class Resume {
        public static void main(String[] arguments) {
            Path folder = Path.of(arguments[0]);
            try (Entable store = Entable.inMemory()) {
                for (String game : GAMES) {
                    World world = store.world(game);
                    world.load(folder.resolve(game + ".sql"));
                    world.step(900);
                    world.save(folder.resolve(game + "-resumed.sql"));
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void anEmptyWorldStaysEmpty(String game) {
        World world = store.create(game, WorldOptions.DEFAULT.withGame(game).withPopulate(false));
        world.step(600);
        assertThat(world.view().entityCount()).isZero();
    }

    @ParameterizedTest
    @MethodSource("games")
    void everyAssemblageCanBeSpawnedAsItIs(String game) {
        World world = store.create(game, WorldOptions.DEFAULT.withGame(game).withPopulate(false));
        world.edit(tx -> tx.definitions().assemblages().forEach(tx::spawn));
        world.step(200);
        assertThat(world.status().tick()).isEqualTo(200);
    }

    @ParameterizedTest
    @MethodSource("games")
    void noEditAndNoEventMakesASystemThrow(String game) {
        for (int seed = 0; seed < Integer.getInteger("games.seeds", 4); seed++) {
            Random random = new Random(seed);
            World world =
                    store.create("w" + seed, WorldOptions.DEFAULT.withGame(game).withPopulate(seed % 2 == 0));
            for (int round = 0; round < 100; round++) {
                world.edit(tx -> IntStream.range(0, 6).forEach(i -> meddle(tx, random)));
                send(world, random);
                world.step(2);
            }
            assertThat(world.status().tick()).isEqualTo(200);
            store.delete(world.name());
        }
    }

    private static void meddle(Transaction tx, Random random) {
        List<Entity> entities =
                tx.query(Query.all().includingInactive()).stream().toList();
        Entity entity = entities.isEmpty() || random.nextInt(4) == 0
                ? tx.spawn(pick(random, repeatable(tx)))
                : pick(random, entities);
        switch (random.nextInt(10)) {
            case 0 -> entity.destroy();
            case 1 -> entity.setActive(!entity.active());
            case 2 -> entity.remove(pick(random, tx.definitions().components()));
            default -> {
                for (int i = 0; i < 3; i++) {
                    Component<?> component = pick(random, tx.definitions().components());
                    Entity holder = component.singleton() ? tx.holder(component).orElse(entity) : entity;
                    if (!holder.destroyed()) {
                        holder.patch(
                                component,
                                oddValues(
                                        component,
                                        pick(random, entities.isEmpty() ? List.of(entity) : entities),
                                        random));
                    }
                }
            }
        }
    }

    private static List<Assemblage> repeatable(View view) {
        return view.definitions().assemblages().stream()
                .filter(kind -> kind.components().keySet().stream()
                        .noneMatch(name -> view.component(name).definition().singleton()))
                .toList();
    }

    private static Values oddValues(Component<?> component, Entity other, Random random) {
        Values values = Values.EMPTY;
        for (Field field : component.fields()) {
            Object value = switch (field.type()) {
                case INT -> pick(random, ODD_INTEGERS);
                case FLOAT, DOUBLE -> pick(random, ODD_FRACTIONS);
                case ENUM -> pick(random, field.values());
                case ENTITY -> other.isTransient() ? null : other.id();
                default -> "<b>";
            };
            values = random.nextBoolean() ? values.with(field.name(), value) : values;
        }
        return values;
    }

    private static void send(World world, Random random) {
        String type = pick(random, List.of("Move", "Command", "Jump", "LayBomb", "EntityDied", "Killed"));
        String data = pick(
                random,
                List.of(
                        "null",
                        "{}",
                        "[]",
                        "7",
                        "{\"dx\":-2147483648,\"dy\":9}",
                        "{\"direction\":\"DOWN\"}",
                        "{\"direction\":null}",
                        "{\"action\":\"TOGGLE_AI\"}",
                        "{\"action\":\"DAMAGE_ALL\"}",
                        "{\"action\":\"SPAWN_ENEMY\"}",
                        "{\"action\":\"SPAWN_PARTICLES\"}"));
        try {
            world.send(Event.of(type, Json.parse(data)));
        } catch (EntableException refused) {
            assertThat(refused.code()).isNotEqualTo(ErrorCode.SYSTEM_FAILED);
        }
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
