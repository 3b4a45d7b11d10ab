package dev.entable.engine.storage;

/** One entry of the reverse index: an entity field that names {@code target}. */
public record ReferenceEntry(long target, long source, int componentId, int field)
        implements Comparable<ReferenceEntry> {
    /** What an entry takes, with its node in the index. */
    static final int BYTES = 112;

    /** Below every reference to the target. */
    static ReferenceEntry first(long target) {
        return new ReferenceEntry(target, 0, 0, 0);
    }

    @Override
    public int compareTo(ReferenceEntry other) {
        if (target != other.target) {
            return Long.compare(target, other.target);
        }
        if (source != other.source) {
            return Long.compare(source, other.source);
        }
        return componentId != other.componentId
                ? Integer.compare(componentId, other.componentId)
                : Integer.compare(field, other.field);
    }
}
