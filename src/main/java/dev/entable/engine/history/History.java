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

/** The last steps of a world, bounded by ticks and by memory. The newest is always kept. Not thread-safe. */
public final class History {
    private final Deque<Revision> steps = new ArrayDeque<>();
    private final long mostBytes;
    private long bytes;

    public History(Limits limits) {
        mostBytes = limits.get(Limit.HISTORY_BYTES);
    }

    /** Adds a step. One that goes back in time drops the steps after its tick. */
    public void add(Revision step) {
        long tick = step.version().tick();
        while (!steps.isEmpty() && steps.getLast().version().tick() > tick) {
            bytes -= steps.removeLast().bytes();
        }
        steps.addLast(step);
        bytes += step.bytes();
        // The first step is only the state that the others start from, so it can be the last of the oldest tick.
        long oldest = tick - step.version().header.local().history();
        while (steps.size() > 1) {
            Revision first = steps.removeFirst();
            if (bytes <= mostBytes && steps.getFirst().version().tick() > oldest) {
                steps.addFirst(first);
                break;
            }
            bytes -= first.bytes();
        }
    }

    /** Roughly the memory that the newest step would not need without the others. */
    public long pastBytes() {
        return bytes - steps.getFirst().bytes();
    }

    /** Forgets the oldest step, unless it is the only one. */
    public void dropOldest() {
        if (steps.size() > 1) {
            bytes -= steps.removeFirst().bytes();
        }
    }

    public void clear() {
        steps.clear();
        bytes = 0;
    }

    public long oldestTick() {
        return steps.getFirst().version().tick();
    }

    /** The state at a tick, with the writes that followed it. */
    public Version at(long tick) {
        for (Iterator<Revision> newestFirst = steps.descendingIterator(); newestFirst.hasNext(); ) {
            Version version = newestFirst.next().version();
            if (version.tick() == tick) {
                return version;
            }
        }
        Version newest = steps.getLast().version();
        throw new EntableException(
                ErrorCode.NOT_IN_HISTORY,
                "Tick " + tick + " is not in memory: the world has ticks " + oldestTick() + " to " + newest.tick()
                        + ", and its history is " + newest.header.local().history()
                        + ". Ask for one of those, or raise the history to keep more from now on.");
    }

    /** A copy, oldest first. */
    public List<Revision> steps() {
        return List.copyOf(steps);
    }
}
