package dev.entable.engine.history;

import dev.entable.engine.Revision;
import dev.entable.engine.Version;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** The last revisions of a world, bounded by ticks and by memory. The newest is always kept. Not thread-safe. */
public final class History {
    private final Deque<Revision> revisions = new ArrayDeque<>();
    private final long maxBytes;
    private long bytes;

    public History(Limits limits) {
        maxBytes = limits.get(Limit.HISTORY_BYTES);
    }

    /** Adds a revision, less its transient components. One that goes back in time drops the revisions after its tick. */
    public void add(Revision given) {
        Revision revision = given.withoutTransientComponents();
        long tick = revision.version().tick();
        while (!revisions.isEmpty() && revisions.getLast().version().tick() > tick) {
            bytes -= revisions.removeLast().bytes();
        }
        revisions.addLast(revision);
        bytes += revision.bytes();
        // Of the oldest tick only the last revision is kept, since that is the state which viewAt shows for it.
        long oldest = tick - revision.version().header.local().history();
        while (revisions.size() > 1) {
            Revision first = revisions.removeFirst();
            if (bytes <= maxBytes && revisions.getFirst().version().tick() > oldest) {
                revisions.addFirst(first);
                break;
            }
            bytes -= first.bytes();
        }
    }

    /** Roughly the memory that the newest revision would not need without the others. */
    public long pastBytes() {
        return bytes - revisions.getFirst().bytes();
    }

    /** Forgets the oldest revision, unless it is the only one. */
    public void dropOldest() {
        if (revisions.size() > 1) {
            bytes -= revisions.removeFirst().bytes();
        }
    }

    public void clear() {
        revisions.clear();
        bytes = 0;
    }

    public long oldestTick() {
        return revisions.getFirst().version().tick();
    }

    /** The state at a tick, with the writes that followed it. */
    public Version at(long tick) {
        for (Iterator<Revision> newestFirst = revisions.descendingIterator(); newestFirst.hasNext(); ) {
            Version version = newestFirst.next().version();
            if (version.tick() == tick) {
                return version;
            }
        }
        Version newest = revisions.getLast().version();
        throw new EntableException(
                ErrorCode.NOT_IN_HISTORY,
                "Tick " + tick + " is not in memory: the world has ticks " + oldestTick() + " to " + newest.tick()
                        + ", and its history is " + newest.header.local().history()
                        + ". Ask for one of those, or raise the history to keep more from now on.");
    }

    /** A copy, oldest first. */
    public List<Revision> revisions() {
        return List.copyOf(revisions);
    }
}
