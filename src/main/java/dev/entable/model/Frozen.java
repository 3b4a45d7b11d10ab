package dev.entable.model;

import org.jspecify.annotations.Nullable;

/** A copy of a list, a map or a record that nobody can change. Jackson writes it as it would the original. */
final class Frozen {
    final JsonShape shape;

    /** An {@code int[]} or an array of objects for a list, a map for a map, and for a record either itself or a map of its members. */
    final Object content;

    /** At least the heap that it takes, and the bytes of its text on top. */
    final long bytes;

    /** As {@link Json#depth}. */
    final int depth;

    private volatile @Nullable Json json;

    Frozen(JsonShape shape, Object content, long bytes, int depth) {
        this.shape = shape;
        this.content = content;
        this.bytes = bytes;
        this.depth = depth;
    }

    /** Always the same one, so that rows with the same value share its text too. */
    Json asJson() {
        Json known = json;
        if (known == null) {
            known = new Json(this);
            json = known;
        }
        return known;
    }

    boolean hasShape(JsonShape wanted) {
        return shape == wanted || shape.equals(wanted);
    }
}
