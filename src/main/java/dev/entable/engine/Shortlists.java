package dev.entable.engine;

import java.util.HashMap;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The shortlists that one version hands on to the next. Gathering rows costs more than one loop over them, so it pays
 * only while the matches stay the same and nothing else writes their pages. A query whose shortlist breaks early goes
 * block by block for ever longer rests. Immutable.
 */
final class Shortlists {
    static final Shortlists NONE = new Shortlists(Map.of());

    private static final int MOST_QUERIES = 256;

    /** A query is rare if it requires a component that at most one entity in this many has. */
    private static final int RARITY = 8;

    private static final int TICKS_TO_PAY_OFF = 32;
    private static final int LONGEST_REST = 512;

    /**
     * A query's shortlist, or its rest.
     *
     * @param since the tick in which either began
     * @param rest the ticks of the current or the latest rest
     * @param checked the structural changes when the shortlist was last found true
     * @param gathered how many components the last loop left gathered
     */
    private record Entry(@Nullable Shortlist shortlist, long since, int rest, long checked, int gathered) {}

    private final Map<Filter.Join, Entry> entries;

    private Shortlists(Map<Filter.Join, Entry> entries) {
        this.entries = entries;
    }

    /** What the loop returns for the filter's shortlist; 0 if there is none that still holds. */
    static int use(Draft draft, Filter filter, ToIntFunction<Shortlist> loop) {
        Filter.Join join = draft.roster.size() > 1 ? filter.join() : null;
        if (join == null || !isRare(draft, join)) {
            return 0;
        }
        Entry entry = draft.shortlists.entries.get(join);
        Shortlist shortlist = entry == null ? null : entry.shortlist;
        long changes = draft.structuralChanges;
        if (entry == null || shortlist == null) {
            if (entry == null || draft.tick() >= entry.since + entry.rest) {
                Shortlist fresh = new Shortlist(filter);
                draft.owner.allocated((48L + Bits.BYTES) * fresh.parts.size());
                note(draft, join, new Entry(fresh, draft.tick(), entry == null ? 1 : entry.rest, changes, 0));
            }
        } else if (gathered(draft, join, shortlist) >= entry.gathered
                && (entry.checked == changes || shortlist.holdsFor(filter))) {
            int result = loop.applyAsInt(shortlist);
            int gathered = gathered(draft, join, shortlist);
            if (entry.checked != changes || gathered > entry.gathered) {
                note(draft, join, new Entry(shortlist, entry.since, entry.rest, changes, gathered));
            }
            return result;
        } else {
            int rest = draft.tick() - entry.since >= TICKS_TO_PAY_OFF ? 1 : Math.min(2 * entry.rest, LONGEST_REST);
            note(draft, join, new Entry(null, draft.tick(), rest, changes, 0));
        }
        return 0;
    }

    private static boolean isRare(Draft draft, Filter.Join join) {
        for (ComponentType type : join.required()) {
            if (draft.directories[type.index].count() * RARITY <= draft.roster.entityCount()) {
                return true;
            }
        }
        return false;
    }

    private static int gathered(Draft draft, Filter.Join join, Shortlist shortlist) {
        int count = 0;
        for (ComponentType type : join.required()) {
            count += draft.directories[type.index].gathered(shortlist) == null ? 0 : 1;
        }
        return count;
    }

    private static void note(Draft draft, Filter.Join join, Entry entry) {
        Map<Filter.Join, Entry> former = draft.shortlists.entries;
        Map<Filter.Join, Entry> entries = new HashMap<>(former.size() > MOST_QUERIES ? Map.of() : former);
        entries.put(join, entry);
        draft.shortlists = new Shortlists(entries);
    }
}
