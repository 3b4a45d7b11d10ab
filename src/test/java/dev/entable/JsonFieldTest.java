package dev.entable;

import static dev.entable.Fixtures.refusal;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Named;
import dev.entable.model.RenamedFrom;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import dev.entable.world.Event;
import dev.entable.world.View;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A json field keeps the Java value that it was given. To a game it must look as if it had kept the text. */
class JsonFieldTest {
    enum Tint {
        RED,
        BLUE
    }

    record Gem(
            Tint tint,
            @Named("wéight\"") @RenamedFrom("mass") double weight,
            String name,
            EntityId maker) {}

    record Node(Integer size, List<Node> below, Map<Tint, List<Long>> marks, Json notes) {}

    record Hoard(List<Gem> gems, List<List<Integer>> tiles, Map<String, Node> nodes, Gem best, Node root) {}

    record Names(List<String> all) {}

    record Counted(int number) {
        static final AtomicInteger BUILT = new AtomicInteger();

        Counted {
            BUILT.incrementAndGet();
        }
    }

    record Shelf(List<Counted> items, int dust) {}

    private static final Component<Hoard> HOARD = Component.of(Hoard.class);
    private static final Component<Names> NAMES = Component.of(Names.class);
    private static final Component<Shelf> SHELF = Component.of(Shelf.class);
    private static final EntityId FIRST = new EntityId(1);

    private final World world = world(Options.inMemory());
    private Random random = new Random(0);

    private static World world(Options options) {
        World world = Entable.open(options).world("main");
        world.define(HOARD, NAMES, SHELF);
        world.edit(tx -> tx.spawn());
        return world;
    }

    private Entity first() {
        return world.view().entity(FIRST);
    }

    private void set(Record knowledge) {
        world.edit(tx -> tx.entity(FIRST).set(knowledge));
    }

    @Test
    void anyValueHasTheTextAndReadsBackAsIfItHadBeenWrittenAsText() {
        for (int seed = 0; seed < 300; seed++) {
            random = new Random(seed);
            Hoard given = hoard();
            Values text = HOARD.valuesOf(given);
            set(given);

            assertThat(first().get(HOARD))
                    .as("seed %d", seed)
                    .isEqualTo(HOARD.create(text))
                    .hasToString(HOARD.create(text).toString());
            assertThat(first().get("Hoard")).as("seed %d", seed).isEqualTo(text);
            for (String field : text.asMap().keySet()) {
                Json kept = first().get("Hoard").getJson(field);
                assertThat(kept.depth()).isEqualTo(text.getJson(field).depth());
                if (kept.objectBytes() > 0) {
                    assertThat(kept.objectBytes()).isGreaterThan(kept.toString().getBytes(UTF_8).length);
                }
            }
        }
    }

    @Test
    void changingWhatWasReadOrWrittenActsAsOnPlainCollectionsAndChangesNoVersion() {
        for (int seed = 0; seed < 300; seed++) {
            random = new Random(seed);
            Hoard given = hoard();
            Values text = HOARD.valuesOf(given);
            world.edit(tx -> {
                if (random.nextBoolean()) {
                    tx.entity(FIRST).set(given);
                } else {
                    tx.entity(FIRST).set(HOARD, text);
                }
            });
            View before = world.view();
            Hoard read = first().get(HOARD);
            Hoard plain = HOARD.create(text);

            for (Hoard hoard : List.of(given, read, plain)) {
                random = new Random(-seed);
                change(hoard);
            }
            set(read);
            change(read);

            assertThat(before.entity(FIRST).get(HOARD)).as("seed %d", seed).isEqualTo(HOARD.create(text));
            assertThat(before.entity(FIRST).get("Hoard")).as("seed %d", seed).isEqualTo(text);
            assertThat(first().get("Hoard")).as("seed %d", seed).isEqualTo(HOARD.valuesOf(plain));
        }
    }

    @Test
    void storedTextIsParsedOnceAndAnUnchangedListIsNotCopied() {
        world.edit(tx -> tx.entity(FIRST).set(SHELF, Values.of("items", Json.parse("[{\"number\": 4}]"))));
        Counted item = first().get(SHELF).items().get(0);
        int built = Counted.BUILT.get();

        world.stepWith(tick -> tick.update(SHELF, shelf -> new Shelf(shelf.items(), 1)));
        Json json = first().get("Shelf").getJson("items");
        world.stepWith(tick -> tick.update(SHELF, shelf -> new Shelf(shelf.items(), 2)));

        assertThat(first().get(SHELF).items().get(0)).isSameAs(item);
        assertThat(first().get("Shelf").getJson("items")).isSameAs(json);
        assertThat(Counted.BUILT).hasValue(built);
    }

    @Test
    void writingWhatWasReadGivesOldTextTheNewNames() {
        world.edit(tx -> tx.entity(FIRST).set(HOARD, Values.of("best", Json.parse("{\"mass\": 2}"))));

        world.stepWith(tick -> tick.update(HOARD, hoard -> hoard));

        assertThat(first().get("Hoard").getJson("best").members()).containsKey("wéight\"");
    }

    @Test
    void aNullJsonMemberReadsAsItWillAfterAReopening() {
        record Note(Json extra) {}
        record Noted(Note note) {}
        world.define(Component.of(Noted.class));

        set(new Noted(new Note(null)));

        assertThat(first().get(Component.of(Noted.class)).note().extra()).isEqualTo(Json.NULL);
    }

    @Test
    void whatWasReadCanBeSerialized() throws Exception {
        record Board(List<Integer> cells, Map<String, List<Long>> scores) implements Serializable {}
        Board board = new Board(List.of(1, 500), Map.of("a", List.of(2L)));
        world.define(Component.of(Board.class));
        set(board);

        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new ObjectOutputStream(bytes).writeObject(first().get(Component.of(Board.class)));

        assertThat(new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject())
                .isEqualTo(board);
    }

    @Test
    void anEventThatCannotBeWrittenIsRefusedWhenItIsMade() {
        record Shout(String words) {}

        refusal(ErrorCode.INVALID_VALUE, () -> Event.of(new Shout("a".repeat(20_000_001))));
    }

    @Test
    void whatCannotBeStoredIsRefusedAtOnce() {
        World small = world(Options.inMemory()
                .withLimits(Limits.DEFAULT.with(Limit.VALUE_BYTES, 100).with(Limit.NESTING, 3)));
        Consumer<Record> set = knowledge -> small.edit(tx -> tx.entity(FIRST).set(knowledge));
        Node deep = new Node(1, List.of(new Node(2, List.of(), null, null)), null, null);
        List<Node> below = new ArrayList<>();
        below.add(new Node(1, below, null, null));

        set.accept(new Names(List.of("a".repeat(96))));
        refusal(ErrorCode.OVER_LIMIT, () -> set.accept(new Names(List.of("a".repeat(97)))));
        refusal(ErrorCode.OVER_LIMIT, () -> set.accept(new Hoard(null, null, null, null, deep)));
        refusal(ErrorCode.INVALID_VALUE, () -> set.accept(new Names(List.of("\ud800"))));
        refusal(ErrorCode.INVALID_VALUE, () -> set.accept(new Hoard(null, null, null, null, below.get(0))));
        refusal(
                ErrorCode.INVALID_VALUE,
                () -> set(new Hoard(null, null, Map.of("k".repeat(60_000), deep), null, null)));
    }

    private void change(Hoard hoard) {
        for (int i = random.nextInt(3); i > 0; i--) {
            switch (random.nextInt(4)) {
                case 0 -> change(hoard.gems(), this::gem);
                case 1 -> {
                    if (random.nextBoolean()) {
                        change(hoard.tiles(), this::row);
                    } else if (hoard.tiles() != null && !hoard.tiles().isEmpty()) {
                        change(hoard.tiles().get(random.nextInt(hoard.tiles().size())), random::nextInt);
                    }
                }
                case 2 -> change(hoard.nodes());
                default -> change(hoard.root());
            }
        }
    }

    private void change(Map<String, Node> nodes) {
        String key = "k" + random.nextInt(3);
        switch (nodes == null ? -1 : random.nextInt(5)) {
            case 0 -> nodes.put(key, node(1));
            case 1 -> nodes.remove(key);
            case 2 -> change(nodes.get(key));
            case 3 -> nodes.keySet().removeIf(key::equals);
            case 4 -> nodes.forEach((name, node) -> change(name.equals(key) ? node : null));
            default -> {}
        }
    }

    private void change(Node node) {
        if (node != null && random.nextBoolean()) {
            change(node.below(), () -> node(0));
        } else if (node != null && node.marks() != null) {
            change(node.marks().get(Tint.RED), random::nextLong);
        }
    }

    private <T> void change(List<T> list, Supplier<T> item) {
        switch (list == null ? -1 : list.isEmpty() ? 0 : random.nextInt(8)) {
            case 0 -> list.add(item.get());
            case 1 -> list.set(random.nextInt(list.size()), item.get());
            case 2 -> list.removeIf(any -> random.nextBoolean());
            case 3 -> list.subList(0, 1).clear();
            case 4 -> Collections.reverse(list);
            case 6 -> list.addAll(list.subList(0, 1));
            case 7 -> list.retainAll(new ArrayList<>(list.subList(0, 1)));
            case 5 -> list.sort(Comparator.comparing(any -> any == null));
            default -> {}
        }
    }

    private Hoard hoard() {
        Map<String, Node> nodes = random.nextBoolean() ? new HashMap<>() : new LinkedHashMap<>();
        list(() -> nodes.put("k" + random.nextInt(3), maybe(node(1))));
        nodes.put(text(), null);
        return new Hoard(maybe(list(this::gem)), list(this::row), maybe(nodes), gem(), maybe(node(2)));
    }

    private Node node(int depth) {
        Map<Tint, List<Long>> marks = new HashMap<>();
        list(() -> marks.put(pick(Tint.values()), maybe(list(random::nextLong))));
        Json notes = maybe(Json.parse(pick("1.50", "[[\"é\"]]", "null", "{\"b\":1,\"a\":2}")));
        return new Node(maybe(random.nextInt()), depth == 0 ? null : list(() -> node(depth - 1)), maybe(marks), notes);
    }

    private List<Integer> row() {
        return maybe(list(() -> maybe(pick(0, -128, 127, 128, Integer.MIN_VALUE))));
    }

    private Gem gem() {
        double weight = pick(-0.0, Double.NaN, Double.NEGATIVE_INFINITY, -Double.MIN_NORMAL, random.nextDouble());
        return maybe(new Gem(maybe(pick(Tint.values())), weight, maybe(text()), maybe(new EntityId(EntityId.MAX))));
    }

    private String text() {
        return pick("", "axe", "\"\\\n\u0001", "\0", "日本語😀", "x".repeat(11_000));
    }

    private <T> List<T> list(Supplier<T> item) {
        return new ArrayList<>(Stream.generate(item).limit(random.nextInt(4)).toList());
    }

    private <T> T maybe(T value) {
        return random.nextInt(6) == 0 ? null : value;
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
