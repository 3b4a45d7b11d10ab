package dev.entable.http.stream;

import dev.entable.document.JsonObject;
import dev.entable.http.body.EntityWriter;
import dev.entable.http.player.Sight;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import dev.entable.world.View;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a player sees of one state. Two pictures are compared entity by entity, and not by the pages that differ, so that
 * the cost follows what is in view.
 */
final class Picture {
    /** The three lists of a change message, which are worked out as they are read. */
    record Change(View state, Iterable<Object> entered, Iterable<Object> changed, Iterable<Object> left) {
        boolean isEmpty() {
            return !entered.iterator().hasNext()
                    && !left.iterator().hasNext()
                    && !changed.iterator().hasNext();
        }

        JsonObject toJson() {
            return EntityWriter.moment(state)
                    .put("entered", entered)
                    .put("changed", changed)
                    .put("left", left);
        }
    }

    private final Sight sight;
    private final View state;
    private final List<Component<?>> shapes;
    private final long[] sightings;
    private final long[] ids;

    Picture(Sight sight, View state) {
        this.sight = sight;
        this.state = state;
        shapes = sight.shapes(state);
        sightings = sight.sightings(state);
        ids = Arrays.stream(sightings).map(Sight::id).toArray();
    }

    View state() {
        return state;
    }

    /** Whether patches can lead from that picture to this one. */
    boolean canFollow(Picture before) {
        return state.epoch() == before.state.epoch() && shapes.equals(before.shapes);
    }

    JsonObject snapshot() {
        return EntityWriter.moment(state).put("items", each(this::whole));
    }

    Change since(Picture before) {
        return new Change(
                state,
                each(place -> before.placeOf(ids[place]) < 0 ? whole(place) : null),
                each(place -> patch(place, before, before.placeOf(ids[place]))),
                before.each(place -> placeOf(before.ids[place]) < 0 ? before.ids[place] : null));
    }

    private int placeOf(long id) {
        return Arrays.binarySearch(ids, id);
    }

    /** What a function makes of each place, where it makes anything. */
    private Iterable<Object> each(IntFunction<@Nullable Object> item) {
        return () -> IntStream.range(0, ids.length)
                .mapToObj(item)
                .filter(Objects::nonNull)
                .iterator();
    }

    private JsonObject whole(int place) {
        Entity entity = entity(place);
        JsonObject components = new JsonObject();
        for (int i = 0; i < shapes.size(); i++) {
            if (shows(entity, place, i)) {
                components.put(name(i), entity.get(name(i)));
            }
        }
        return new JsonObject()
                .put("id", ids[place])
                .put("active", entity.active())
                .put("components", components);
    }

    private @Nullable JsonObject patch(int place, Picture before, int oldPlace) {
        if (oldPlace < 0) {
            return null;
        }
        Entity entity = entity(place);
        Entity old = before.entity(oldPlace);
        Map<String, @Nullable Object> components = new LinkedHashMap<>();
        for (int i = 0; i < shapes.size(); i++) {
            boolean is = shows(entity, place, i);
            if (is != before.shows(old, oldPlace, i)) {
                components.put(name(i), is ? entity.get(name(i)) : null);
            } else if (is) {
                Values fields = entity.changedSince(old, name(i));
                if (!fields.asMap().isEmpty()) {
                    components.put(name(i), fields);
                }
            }
        }
        boolean switched = entity.active() != old.active();
        return components.isEmpty() && !switched
                ? null
                : new JsonObject()
                        .put("id", ids[place])
                        .putIf(switched, "active", entity.active())
                        .putIf(!components.isEmpty(), "components", components);
    }

    private Entity entity(int place) {
        return state.entity(new EntityId(ids[place]));
    }

    private boolean shows(Entity entity, int place, int component) {
        return sight.shows(sightings[place], component) && entity.has(name(component));
    }

    private String name(int component) {
        return shapes.get(component).name();
    }
}
