package dev.entable.engine;

import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Place;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import dev.entable.world.Entity;
import java.util.List;
import java.util.Optional;

/**
 * The rule that one entity at most has a singleton. An entity that will be destroyed with another does not count, so
 * a level whose child holds one can be destroyed and spawned again in one tick.
 */
final class Singletons {
    private Singletons() {}

    /** The entity with a singleton. One that is about to go is the answer only until it has a successor. */
    static Optional<Entity> holder(WorldState state, ComponentType type) {
        long holders = state.storage.count(type);
        if (holders == 0) {
            return Optional.empty();
        }
        if (holders == 1) {
            int place = state.finder().onlyHolder(type);
            Entity only = state.handle(Place.block(place), Place.slot(place));
            return only.destroyed() ? Optional.empty() : Optional.of(only);
        }
        List<Entity> staying =
                state instanceof Draft draft && hasSeveral(draft, type) ? firstTwoThatStay(draft, type) : List.of();
        return staying.isEmpty() ? new Matches(state.entitiesWith(type), 0).first() : Optional.of(staying.get(0));
    }

    static void check(Draft draft) {
        for (ComponentType type : draft.registry.singletons) {
            List<Entity> holders = hasSeveral(draft, type) ? firstTwoThatStay(draft, type) : List.of();
            if (holders.size() > 1) {
                throw new EntableException(
                                ErrorCode.SINGLETON_TAKEN,
                                "Component " + Wording.quote(type.name()) + " is a singleton, and entities "
                                        + holders.get(0).id() + " and "
                                        + holders.get(1).id()
                                        + " would both have it. Remove it from one of them.")
                        .under("/components" + Wording.step(type.name()));
            }
        }
    }

    private static boolean hasSeveral(Draft draft, ComponentType type) {
        return draft.storage.count(type) > 1;
    }

    private static List<Entity> firstTwoThatStay(Draft draft, ComponentType type) {
        return new Matches(draft.entitiesWith(type), 0)
                .stream()
                        .filter(entity -> !draft.destroys.willDestroy((EntityHandle) entity))
                        .limit(2)
                        .toList();
    }
}
