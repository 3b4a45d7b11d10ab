package dev.entable;

import static dev.entable.Fixtures.FOLLOWS;
import static dev.entable.Fixtures.FROZEN;
import static dev.entable.Fixtures.HEALTH;
import static dev.entable.Fixtures.NEEDS;
import static dev.entable.Fixtures.POSITION;
import static dev.entable.Fixtures.VELOCITY;
import static dev.entable.Fixtures.WEATHER;
import static dev.entable.ModelRecords.BAG;
import static dev.entable.ModelRecords.MIND;
import static dev.entable.ModelRecords.SPOT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Fixtures.Follows;
import dev.entable.Fixtures.Frozen;
import dev.entable.Fixtures.Health;
import dev.entable.Fixtures.Needs;
import dev.entable.Fixtures.Position;
import dev.entable.Fixtures.Velocity;
import dev.entable.Fixtures.Weather;
import dev.entable.ModelRecords.Mind;
import dev.entable.ModelRecords.Mood;
import dev.entable.ModelRecords.Spot;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import dev.entable.world.Transaction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Changes to single entities, for {@link ModelAgreementTest}. Each is made on the world and on the model. */
record RandomEdit(Random random, Transaction tx, NaiveWorld naive) {
    static final List<Component<? extends Record>> COMPONENTS = List.of(
            POSITION, VELOCITY, MIND, HEALTH, FROZEN, FOLLOWS, NEEDS, SPOT, BAG, ModelRecords.KIT, ModelRecords.GLOW);

    static <T> T oneOf(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Spawns an entity with these components: given to {@code spawn}, on top of an assemblage, or set one by one. */
    void spawn(List<Component<? extends Record>> components) {
        List<Record> records = new ArrayList<>();
        components.forEach(component -> records.add(draw(component)));
        Record[] handed = records.stream().map(this::handed).toArray(Record[]::new);
        long id = naive.spawn();
        Entity entity;
        if (components.size() > 2 && random.nextInt(8) == 0) {
            entity = tx.spawn(ModelRecords.CREATURE, handed);
            naive.creatures.add(id);
            naive.set(id, ModelRecords.BORN_MIND);
            naive.set(id, Bag.of(ModelRecords.BORN_BAG));
        } else if (random.nextInt(8) == 0) {
            entity = tx.spawnTransient(handed);
            naive.transients.add(id);
        } else if (random.nextBoolean()) {
            entity = tx.spawn(handed);
        } else {
            entity = tx.spawn();
            List.of(handed).forEach(entity::set);
        }
        assertThat(entity.id().value()).isEqualTo(id);
        records.forEach(knowledge -> naive.set(id, knowledge));
        List.of(handed).forEach(this::spoil);
    }

    void destroy(long id) {
        tx.entity(new EntityId(id)).destroy();
        naive.doomed.add(id);
    }

    void edit(long id) {
        edit(id, oneOf(random, COMPONENTS));
    }

    void edit(long id, Component<? extends Record> component) {
        Entity entity = tx.entity(new EntityId(id));
        Record old = naive.get(entity.id(), component);
        switch (random.nextInt(old == null ? 5 : 8)) {
            case 0 -> describe(entity);
            case 1 -> {
                entity.remove(component);
                naive.entities.get(id).components().remove(component.name());
            }
            case 2, 3, 4 -> {
                Record knowledge = draw(component);
                Record handed = handed(knowledge);
                entity.set(handed);
                naive.set(id, knowledge);
                spoil(handed);
            }
            default -> {
                if (old instanceof Bag bag) {
                    rummage(entity, bag);
                } else {
                    replace(entity, component, old);
                }
            }
        }
    }

    /** Hands the singleton to an entity. */
    void moveWeather(long id) {
        naive.holder(WEATHER).ifPresent(former -> {
            tx.entity(new EntityId(former)).remove(WEATHER);
            naive.entities.get(former).components().remove(WEATHER.name());
        });
        tx.entity(new EntityId(id)).set(new Weather("rain"));
        naive.set(id, new Weather("rain"));
        if (naive.doomed.isEmpty()) {
            assertThat(tx.holder(WEATHER).map(Entity::id)).contains(new EntityId(id));
        }
    }

    void describe(Entity entity) {
        String label = random.nextInt(4) == 0 ? null : "e" + random.nextInt(9);
        boolean active = random.nextInt(4) > 0;
        entity.setLabel(label).setActive(active);
        naive.describe(entity.id().value(), label, active);
    }

    private <T extends Record> void replace(Entity entity, Component<T> component, Record old) {
        T knowledge = component.type().cast(draw(component));
        if (random.nextInt(4) == 0) {
            Values values = component.valuesOf(knowledge);
            entity.patch(component, values);
        } else {
            entity.update(component, found -> {
                assertThat(found).isEqualTo(old);
                return knowledge;
            });
        }
        naive.set(entity.id().value(), knowledge);
    }

    /** A reader changes what it got. That counts only once it is set, and only as it was at that moment. */
    private void rummage(Entity entity, Bag old) {
        long seed = random.nextLong();
        Bag expected = old.copy();
        Bag read = entity.get(BAG);
        if (random.nextInt(4) > 0) {
            assertThat(read.scribble(seed)).isEqualTo(expected.scribble(seed));
        }
        assertThat(entity.get(BAG)).isEqualTo(old);
        switch (random.nextInt(3)) {
            case 0 -> entity.set(read);
            case 1 -> entity.update(BAG, unread -> new Bag(read.items(), read.notes(), read.box(), read.boxes()));
            default -> expected = old;
        }
        naive.set(entity.id().value(), expected);
        spoil(read);
    }

    /** What the world is given, so that it shares nothing mutable with the model. */
    private Record handed(Record knowledge) {
        if (knowledge instanceof Mind mind && random.nextInt(3) == 0) {
            return mind.reversed();
        }
        return knowledge instanceof Bag bag ? bag.copy() : knowledge;
    }

    /** The owner goes on using what it has handed over. */
    private void spoil(Record handed) {
        if (handed instanceof Bag bag) {
            bag.scribble(random.nextLong());
        }
    }

    private Record draw(Component<?> component) {
        return switch (component.name()) {
            case "Position" -> new Position(coordinate(), coordinate());
            case "Velocity" -> new Velocity(random.nextInt(3), random.nextInt(2));
            case "Health" -> new Health(random.nextInt(-1, random.nextBoolean() ? 3 : 200));
            case "Frozen" -> new Frozen();
            case "Follows" -> new Follows(naive.any(random));
            case "Needs" -> new Needs(naive.any(random));
            case "Spot" -> new Spot((float) coordinate(), (int) coordinate(), coordinate(), random.nextBoolean());
            case "Glow" -> new ModelRecords.Glow(random.nextInt(3));
            case "Kit" -> kit();
            case "Bag" -> Bag.of(random.nextInt(50));
            default ->
                new Mind(
                        oneOf(random, List.of(Mood.values())),
                        naive.any(random),
                        Optional.ofNullable(random.nextBoolean() ? naive.any(random) : null),
                        oneOf(random, ModelRecords.NAMES),
                        oneOf(random, ModelRecords.MEMORIES));
        };
    }

    /** Few values, so that a write often changes nothing. */
    private ModelRecords.Kit kit() {
        return new ModelRecords.Kit(
                oneOf(random, Arrays.asList(null, 0, 7)),
                Optional.ofNullable(oneOf(random, Arrays.asList(null, "", "null"))),
                Optional.ofNullable(oneOf(random, Arrays.asList(null, Mood.CALM, Mood.SAD))),
                oneOf(random, Arrays.asList(null, 0.0, Double.NaN)),
                oneOf(random, List.of((short) 0, Short.MIN_VALUE)),
                Stream.generate(() -> naive.any(random))
                        .limit(random.nextInt(5))
                        .filter(Objects::nonNull)
                        .toList(),
                oneOf(random, List.of(Set.of(), Set.of(10, 9, -1))));
    }

    /** Whole numbers, so that distances are exact and often tie: a heap, a wide field, and a few far off or nowhere. */
    private double coordinate() {
        return switch (random.nextInt(200)) {
            case 0 -> Double.NaN;
            case 1 -> random.nextInt(-1_000_000, 1_000_000);
            default -> random.nextInt(3) == 0 ? random.nextInt(9) : random.nextInt(-100, 100);
        };
    }
}
