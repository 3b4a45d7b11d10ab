package dev.entable.engine;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The shortlists that one version hands on to the next. Gathering rows costs as much as a loop over them, so a query
 * gets its shortlist only when it finds the same few matches as it did the time before. Immutable.
 */
final class Shortlists {
    static final Shortlists NONE = new Shortlists(Map.of());

    private static final int MOST_QUERIES = 256;

    /** "Few" means one entity in this many, at most. */
    private static final int RARITY = 8;

    private record Entry(Shortlist shortlist, long structuralChanges) {}

    private final Map<Filter.Join, Entry> entries;

    private Shortlists(Map<Filter.Join, Entry> entries) {
        this.entries = entries;
    }

    /** The shortlist to loop over, or null to go block by block. */
    static @Nullable Shortlist find(Draft draft, Filter filter) {
        Filter.Join join = draft.roster.size() > 1 ? filter.join() : null;
        if (join == null || !isRare(draft, join)) {
            return null;
        }
        Entry entry = draft.shortlists.entries.get(join);
        if (entry == null || entry.structuralChanges != draft.structuralChanges) {
            if (entry == null || !entry.shortlist.holdsFor(filter)) {
                Shortlist fresh = new Shortlist(filter);
                draft.owner.allocated((48L + Bits.BYTES) * fresh.parts.size());
                note(draft, join, fresh);
                return null;
            }
            note(draft, join, entry.shortlist);
        }
        for (ComponentType type : join.required()) {
            if (!draft.directories[type.index].canGather(entry.shortlist)) {
                return null;
            }
        }
        return entry.shortlist;
    }

    private static boolean isRare(Draft draft, Filter.Join join) {
        for (ComponentType type : join.required()) {
            if (draft.directories[type.index].count() * RARITY <= draft.roster.entityCount()) {
                return true;
            }
        }
        return false;
    }

    private static void note(Draft draft, Filter.Join join, Shortlist shortlist) {
        Map<Filter.Join, Entry> former = draft.shortlists.entries;
        Map<Filter.Join, Entry> entries = new HashMap<>(former.size() > MOST_QUERIES ? Map.of() : former);
        entries.put(join, new Entry(shortlist, draft.structuralChanges));
        draft.shortlists = new Shortlists(entries);
    }
}
