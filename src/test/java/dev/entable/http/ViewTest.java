package dev.entable.http;

import static dev.entable.http.Town.HOST;
import static dev.entable.http.Town.PATH;
import static dev.entable.http.Town.POSITION;
import static dev.entable.http.Town.bearer;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.entable.CommitMode;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.http.Town.Account;
import dev.entable.http.Town.Position;
import dev.entable.http.Town.Wallet;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.Json;
import dev.entable.world.Entity;
import dev.entable.world.Event;
import dev.entable.world.Game;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import dev.entable.world.Transaction;
import dev.entable.world.View;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ViewTest {
    private static final List<String> PLAYERS = List.of("ann", "bob", "o'neil");
    private static final Component<Account> ACCOUNT = Component.of(Account.class);
    private static final String GRANT = """
            'me': 'Account.name = :subject', 'hear': ['Hit', 'Storm', 'Bell'],
            'see': [{'where': 'id = @me', 'select': ['Position', 'Wallet']},
                    {'where': 'distance(Position, @me) < 30', 'select': ['Position', 'Flag']},
                    {'where': 'not id = @me and Wallet.gold > 8', 'select': ['Flag']},
                    {'where': 'Wallet.gold = 0', 'select': ['Account']}]""";

    record Flag() {}

    record Hit(EntityId by, Optional<EntityId> victim) {}

    record Strike(EntityId at) {}

    record Storm(List<Strike> strikes) {}

    record Whisper(String hidden) {}

    private static final Game GAME = Game.named("field")
            .components(ACCOUNT, POSITION, Town.WALLET, Component.of(Flag.class), Component.of(Whisper.class))
            .system("chaos", ViewTest::chaos)
            .build();

    /** Every state that the world has had, by its epoch and tick. */
    private final Map<List<Long>, List<View>> states = new HashMap<>();

    private final Map<String, List<JsonNode>> audible = new HashMap<>();
    private View last;

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Long.getLong("entable.seeds", 6));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void eachReplicaIsWhatItsRulesSayAtEveryTickShown(long seed, @TempDir Path folder) throws Exception {
        Random random = new Random(seed);
        Options options = Options.folder(folder).withCommitMode(CommitMode.values()[(int) (seed % 3)]);
        try (Town town = new Town(options.withGame(GAME))) {
            town.api.delete(PATH, HOST).is(204);
            town.api
                    .post(Api.WORLDS, "{'name': 'town', 'game': 'field', 'history': 999, 'seed': " + seed + "}", HOST)
                    .is(201);
            World world = town.api.store.existing("town");
            note(world.view());
            world.onTick(this::ticked);
            Map<String, Follower> views = new LinkedHashMap<>();
            for (String player : PLAYERS) {
                views.put(player, town.view(town.token(player, GRANT)));
                audible.put(player, new ArrayList<>());
            }
            Path save = folder.resolve("save.sql");
            world.save(save);
            for (int round = 0; round < 30; round++) {
                switch (random.nextInt(10)) {
                    case 0 -> world.load(save);
                    case 1 -> world.rewind(random.nextLong(world.status().oldestTick(), last.tick() + 1));
                    case 2 -> world.save(save);
                    default -> {}
                }
                note(world.view());
                // After a load or a rewind, this gives ids to others than had them before.
                world.edit(tx -> change(tx, random));
                note(world.view());
                world.step(1 + random.nextInt(12));
                for (String player : PLAYERS) {
                    follow(player, views.get(player));
                }
            }
            // The last message read may be a snapshot, whose events follow it.
            world.step();
            for (String player : PLAYERS) {
                Follower view = views.get(player);
                follow(player, view);
                assertThat(view.messages.stream()
                                .flatMap(
                                        message -> message.data().path("events").valueStream()))
                        .isNotEmpty()
                        .containsExactlyElementsOf(audible.get(player));
                assertThat(view.messages.toString()).doesNotContain("hidden", "Whisper", "label", "assemblage");
                view.close();
            }
        }
    }

    private void follow(String player, Follower view) throws IOException {
        List<Long> moment;
        do {
            JsonNode data = view.next().data();
            moment = List.of(data.get("epoch").asLong(), data.get("tick").asLong());
            assertThat(states.get(moment).stream().map(state -> naive(player, state)))
                    .as(player + " at " + moment)
                    .contains(view.items());
        } while (!moment.equals(List.of(last.epoch(), last.tick())));
    }

    private void note(View state) {
        states.computeIfAbsent(List.of(state.epoch(), state.tick()), moment -> new ArrayList<>())
                .add(state);
        last = state;
    }

    private void ticked(View state, List<Event> events) {
        for (String player : PLAYERS) {
            List<Long> seen = Stream.of(last, state)
                    .flatMap(each -> naive(player, each).valueStream())
                    .map(entity -> entity.get("id").asLong())
                    .toList();
            events.stream()
                    .filter(event -> !event.is(Whisper.class) && seen.containsAll(named(event)))
                    .map(event -> Answer.json("{'type': '%s', 'tick': %d, 'data': %s}"
                            .formatted(event.type(), event.tick(), event.data())))
                    .forEach(audible.get(player)::add);
        }
        note(state);
    }

    /** Every number in these events is an id. */
    private static List<Long> named(Event event) {
        return Stream.of(event.data().toString().split("\\D+"))
                .filter(digits -> !digits.isEmpty())
                .map(Long::valueOf)
                .toList();
    }

    private static JsonNode naive(String player, View state) {
        List<Entity> all = state.query(Query.all().includingInactive()).stream().toList();
        Entity me = all.stream()
                .filter(entity -> entity.find(ACCOUNT).equals(Optional.of(new Account(player))))
                .findFirst()
                .orElse(null);
        List<Object> items = new ArrayList<>();
        for (Entity entity : all) {
            long gold = entity.find(Town.WALLET).map(Wallet::gold).orElse(-1L);
            List<String> shown = new ArrayList<>();
            if (entity.equals(me)) {
                shown.addAll(List.of("Position", "Wallet"));
            }
            if (me != null && isNear(me, entity)) {
                shown.addAll(List.of("Position", "Flag"));
            }
            if (me != null && !entity.equals(me) && gold > 8) {
                shown.add("Flag");
            }
            if (gold == 0) {
                shown.add("Account");
            }
            Map<String, Object> components = new HashMap<>();
            shown.stream()
                    .filter(entity::has)
                    .forEach(name -> components.put(name, entity.get(name).asMap()));
            if (!shown.isEmpty()) {
                items.add(Map.of("id", entity.id().value(), "active", entity.active(), "components", components));
            }
        }
        return Answer.parse(new ObjectMapper().valueToTree(items).toString());
    }

    private static boolean isNear(Entity one, Entity other) {
        if (!one.has(POSITION) || !other.has(POSITION)) {
            return false;
        }
        double dx = one.get(POSITION).x() - other.get(POSITION).x();
        double dy = one.get(POSITION).y() - other.get(POSITION).y();
        return dx * dx + dy * dy < 900;
    }

    private static void chaos(Tick tick) {
        RandomGenerator random = tick.random();
        for (int i = 0; i < 6; i++) {
            change(tick, random);
        }
        tick.emit(new Hit(
                any(tick, random).id(), Optional.of(any(tick, random).id()).filter(id -> random.nextBoolean())));
        tick.emit(new Storm(List.of(new Strike(any(tick, random).id()))));
        tick.emit(new Whisper("hidden"));
        if (random.nextInt(5) == 0) {
            tick.emit("Bell", Json.NULL);
        }
    }

    private static void change(Transaction tx, RandomGenerator random) {
        Entity entity = any(tx, random);
        switch (random.nextInt(12)) {
            case 0, 1 -> entity.destroy();
            case 2 -> spawn(tx, random).set(new Account(PLAYERS.get(random.nextInt(PLAYERS.size()))));
            case 3 -> entity.set(new Wallet(random.nextInt(11)));
            case 4 -> entity.set(new Flag());
            case 5 ->
                entity.remove(List.of("Flag", "Position", "Wallet", "Account").get(random.nextInt(4)));
            case 6 -> entity.setActive(!entity.active());
            case 7 -> entity.setLabel("hidden " + random.nextInt(9)).set(new Whisper("hidden " + random.nextInt(9)));
            default -> entity.set(somewhere(random));
        }
    }

    private static Entity any(Transaction tx, RandomGenerator random) {
        List<Entity> all = tx.query(Query.all().includingInactive()).stream().toList();
        return all.size() < 12 ? spawn(tx, random) : all.get(random.nextInt(all.size()));
    }

    private static Entity spawn(Transaction tx, RandomGenerator random) {
        return tx.spawn(somewhere(random), new Wallet(random.nextInt(11)));
    }

    private static Position somewhere(RandomGenerator random) {
        return new Position(random.nextInt(12) * 6, random.nextInt(4) * 6);
    }

    @Test
    void aChangeOfDefinitionsGivesASnapshotOrEndsTheViewWithoutANameInIt() throws Exception {
        try (Town town = new Town()) {
            String hat = PATH + "/components/Hat";
            town.api
                    .put(hat, "{'fields': {'size': 'int', 'colour': 'text'}}", HOST)
                    .is(201);
            town.api.put(PATH + "/components/Hats", "{}", HOST).is(201);
            town.api.put(PATH + "/entities/1/components/Hat", "{}", HOST);
            String token = town.token(
                    "ann",
                    "'me': 'has(Hat)', 'send': ['Move'], 'call': ['Buy'], 'see': [{'where': 'id = @me', 'select': ['Hat']}]");
            try (Follower view = town.view(token)) {
                view.next();
                town.api
                        .put(hat + "?force=true", "{'fields': {'size': 'int'}}", HOST)
                        .is(200);
                view.reach(Answer.json("[{'id': 1, 'active': true, 'components': {'Hat': {'size': 0}}}]"));
                town.move(token, 1).is(202);
                town.api.delete(hat + "?force=true", HOST).is(204);

                assertThat(view.next().toString())
                        .contains("error", "unauthorized")
                        .doesNotContain("Hat");
            }
            assertThat(town.api
                            .get(PATH + "/view", bearer(token))
                            .refused(401, "unauthorized", "no longer fit")
                            .body())
                    .doesNotContain("Hat");
            town.buy(token, 1).refused(401, "unauthorized", "no longer fit");
            assertThat(town.world.stepWith(tick -> {}))
                    .singleElement()
                    .matches(move -> move.sender().entity().isEmpty());
        }
    }

    @Test
    void aViewTakesNoFiltersAndEndsWithItsWorld() throws Exception {
        try (Town town = new Town()) {
            String token = town.token("ann");
            town.api.get(PATH + "/view?select=Account", bearer(token)).refused(400, "invalid_request", "select");
            try (Follower view = town.view(token)) {
                view.next();
                town.api.delete(PATH, HOST).is(204);
                assertThat(view.next().event()).isEqualTo("error");
            }
        }
    }
}
