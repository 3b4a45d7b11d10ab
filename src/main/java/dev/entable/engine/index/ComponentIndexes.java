package dev.entable.engine.index;

import dev.entable.engine.scan.Sphere;
import dev.entable.engine.storage.ComponentType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The possible indexes of one component, and hints about it. Whatever a race loses here is simply made again. */
public final class ComponentIndexes {
    private static final int MAX_GRIDS = 8;
    private static final double SMALLEST_CELL = 1e-9;

    /** Where a singleton's holder was last seen. */
    int holder;

    /** A distance within which {@code nearest} mostly finds its entity; 0 until it has found one. */
    double reach;

    private final ComponentType type;
    private final @Nullable SharedIndex[] byField;
    private volatile int @Nullable [] plane;
    private volatile int @Nullable [] space;
    private volatile SharedIndex[] grids = {};

    ComponentIndexes(ComponentType type) {
        this.type = type;
        byField = new SharedIndex[2 * type.fieldCount()];
    }

    /** As {@link Sphere#axes}. */
    public int[] axes(int dimensions) {
        int[] axes = dimensions == 2 ? plane : space;
        if (axes == null) {
            axes = Sphere.axes(type, dimensions);
            if (dimensions == 2) {
                plane = axes;
            } else {
                space = axes;
            }
        }
        return axes;
    }

    SharedIndex field(int field, IndexKind kind) {
        int at = 2 * field + (kind.ordered() ? 1 : 0);
        SharedIndex index = byField[at];
        if (index == null) {
            index = new SharedIndex(new Source(type, field), kind);
            byField[at] = index;
        }
        return index;
    }

    /** A grid whose cells suit a finite radius. Very different radii get one each. */
    SharedIndex grid(Sphere sphere) {
        double radius = Math.max(sphere.radius, SMALLEST_CELL);
        SharedIndex[] known = grids;
        int poorest = 0;
        for (int i = 0; i < known.length; i++) {
            IndexKind kind = known[i].kind;
            if (kind.dimensions() == sphere.axes.length && radius >= kind.cell() / 4 && radius / 6 <= kind.cell()) {
                known[i].usualRadius *= radius > known[i].usualRadius ? 1.01 : 0.99;
                return known[i];
            }
            poorest = known[i].credit() < known[poorest].credit() ? i : poorest;
        }
        SharedIndex grid =
                new SharedIndex(new Source(type, sphere.axes), new IndexKind(false, sphere.axes.length, radius));
        SharedIndex[] next = Arrays.copyOf(known, Math.min(known.length + 1, MAX_GRIDS));
        next[known.length < MAX_GRIDS ? known.length : poorest] = grid;
        grids = next;
        return grid;
    }

    /** Moves {@link #reach} towards a distance that covers about five in six answers. */
    void foundAt(double distance) {
        if (reach == 0) {
            reach = distance > 0 && distance < Double.POSITIVE_INFINITY ? distance : 1;
        } else if (distance > reach) {
            reach = Math.min(reach * (distance > 8 * reach ? 1.5 : 1.1), 1e150);
        } else if (distance > 0) {
            reach *= 8 * distance < reach ? 0.8 : 0.98;
        }
    }
}
