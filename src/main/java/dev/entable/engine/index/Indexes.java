package dev.entable.engine.index;

import dev.entable.engine.scan.Clause;
import dev.entable.engine.scan.KeyIn;
import dev.entable.engine.scan.Labelled;
import dev.entable.engine.scan.Range;
import dev.entable.engine.scan.Sphere;
import dev.entable.engine.scan.TextIn;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.EntityField;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The indexes that all the states with the same components share. None exists until it is used. */
public final class Indexes {
    /** In ascending component id, and then by position. */
    public final List<EntityField> entityFields = new ArrayList<>();

    final SharedIndex labels = new SharedIndex(Source.LABELS, IndexKind.EQUALITY);
    final RecentCounts counts = new RecentCounts();

    private final @Nullable ComponentIndexes[] components;

    /** For so many components, of which {@code referring} are those with entity fields or lists. As in a storage, there is room for one more. */
    public Indexes(int count, List<ComponentType> referring) {
        components = new ComponentIndexes[count + 1];
        for (ComponentType type : referring) {
            entityFields.addAll(type.entityFields);
        }
    }

    public ComponentIndexes of(ComponentType type) {
        ComponentIndexes indexes = components[type.index];
        if (indexes == null) {
            indexes = new ComponentIndexes(type);
            components[type.index] = indexes;
        }
        return indexes;
    }

    /** The index that could serve a clause, if any could. */
    @Nullable
    SharedIndex serving(Clause clause) {
        if (clause instanceof Sphere sphere) {
            return Double.isFinite(sphere.radius) ? of(sphere.type).grid(sphere) : null;
        }
        if (clause instanceof Range range) {
            return of(range.type).field(range.field, range.low == range.high ? IndexKind.EQUALITY : IndexKind.RANGE);
        }
        if (clause instanceof KeyIn in) {
            return of(in.type).field(in.field, IndexKind.EQUALITY);
        }
        if (clause instanceof TextIn in) {
            return of(in.type).field(in.field, IndexKind.EQUALITY);
        }
        return clause instanceof Labelled ? labels : null;
    }
}
