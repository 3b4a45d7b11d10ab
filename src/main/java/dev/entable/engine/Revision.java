package dev.entable.engine;

import java.util.Map;

/**
 * A version with who made it, as history keeps it.
 *
 * @param version the state afterwards
 * @param by a system's name, or {@link #API}
 * @param culprits where several systems destroyed entities, the one behind each entity's change
 * @param bytes roughly how much memory the revision does not share with the one before
 */
public record Revision(Version version, String by, Map<Long, String> culprits, long bytes) {
    /** Who makes every change that no system makes. */
    public static final String API = "api";

    /** What a revision costs even if it shares every page. */
    static final long OVERHEAD = 256;

    /** A revision that changes no entity. */
    public static Revision of(Version version) {
        return new Revision(version, API, Map.of(), OVERHEAD);
    }

    public Revision withoutTransientComponents() {
        Version rest = version.withoutTransientComponents();
        return rest == version ? this : new Revision(rest, by, culprits, bytes);
    }
}
