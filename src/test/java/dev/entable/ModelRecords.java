package dev.entable;

import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.Named;
import dev.entable.model.Reference;
import dev.entable.model.Transient;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The components of {@link ModelAgreementTest} beyond those of {@link Fixtures}, with every other kind of field. */
final class ModelRecords {
    /** Neither this order nor that of {@link Temper} is the order of the names, by which a {@code where} compares. */
    enum Mood {
        CALM,
        ANGRY,
        SAD
    }

    enum Temper {
        SAD,
        CALM,
        ANGRY
    }

    record Mind(Mood mood, EntityId target, Optional<EntityId> home, String name, long memory) {
        MindReversed reversed() {
            return new MindReversed(memory, name, home, target, Temper.valueOf(mood.name()));
        }
    }

    /** The same component, with its fields and its constants in another order than the stored ones. */
    @Named("Mind")
    record MindReversed(long memory, String name, Optional<EntityId> home, EntityId target, Temper mood) {
        Mind straight() {
            return new Mind(Mood.valueOf(mood.name()), target, home, name, memory);
        }
    }

    record Spot(float x, int y, double z, boolean lit) {}

    record Kit(
            Integer level,
            Optional<String> note,
            Optional<Mood> mood,
            Double weight,
            short size,
            @Reference List<EntityId> items,
            Set<Integer> marks) {
        Kit keeping(Predicate<EntityId> stays) {
            return new Kit(
                    level,
                    note,
                    mood,
                    weight,
                    size,
                    items.stream().filter(stays).toList(),
                    marks);
        }
    }

    @Transient
    record Glow(int strength) {}

    static final Component<Kit> KIT = Component.of(Kit.class);
    static final Component<Glow> GLOW = Component.of(Glow.class);
    static final Component<Mind> MIND = Component.of(Mind.class);
    static final Component<MindReversed> MIND_REVERSED = Component.of(MindReversed.class);
    static final Component<Spot> SPOT = Component.of(Spot.class);
    static final Component<Bag> BAG = Component.of(Bag.class);

    static final Mind BORN_MIND = new Mind(Mood.SAD, null, Optional.empty(), "born", 1);
    static final long BORN_BAG = 5;
    static final Assemblage CREATURE =
            Assemblage.named("Creature").with(BORN_MIND).with(Bag.of(BORN_BAG));

    static final List<String> NAMES = List.of("", "born", "Born", "it's", "?", "é");

    /** The last two are one double. */
    static final List<Long> MEMORIES = List.of(Long.MIN_VALUE, -1L, 0L, 1L, 1L << 60, (1L << 60) + 1);

    private ModelRecords() {}
}
