package dev.entable.engine;

import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.Block;
import dev.entable.model.EntityId;
import dev.entable.world.Entity;
import dev.entable.world.Selection;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The entities that a filter matches, above some id. */
final class Matches implements Selection {
    private final Filter filter;
    private final WorldState state;
    private final long afterId;

    Matches(Filter filter, long afterId) {
        this.filter = filter;
        this.state = filter.state;
        this.afterId = afterId;
    }

    @Override
    public long count() {
        filter.checkOpen();
        long[] slots = Bits.empty();
        long count = 0;
        for (int block = firstBlock(); block < state.storage.roster().size(); block++) {
            count += match(block, slots);
        }
        return count;
    }

    @Override
    public Selection after(EntityId id) {
        return new Matches(filter, Math.max(afterId, id.value()));
    }

    @Override
    public Optional<Entity> first() {
        Iterator<Entity> entities = new Loop(null);
        return entities.hasNext() ? Optional.of(entities.next()) : Optional.empty();
    }

    @Override
    public Iterator<Entity> iterator() {
        return new Loop(state instanceof Draft draft ? draft : null);
    }

    private int firstBlock() {
        return afterId == 0 ? 0 : Math.max(0, state.storage.roster().indexOf(afterId));
    }

    private int match(int index, long[] slots) {
        int count = filter.match(index, slots);
        if (count > 0 && afterId != 0) {
            Block block = state.storage.roster().block(index);
            for (int slot = Bits.next(slots, 0);
                    slot >= 0 && block.id(slot) <= afterId;
                    slot = Bits.next(slots, slot)) {
                Bits.clear(slots, slot);
                count--;
            }
        }
        return count;
    }

    /** Over a draft, which the loop's body may change, it notes all matches at the start; otherwise block by block. */
    private final class Loop implements Iterator<Entity> {
        private final int end = state.storage.roster().size();
        private final @Nullable Draft draft;
        private final long structuralChanges = filter.structuralChanges();
        private final long valueChanges = filter.valueChanges();
        private final List<long @Nullable []> noted = new ArrayList<>();
        private long[] scratch = Bits.empty();
        private long[] slots = scratch;
        private int block = firstBlock() - 1;
        private int word = Bits.WORDS - 1;

        /** The matches in the current word that are still to come. */
        private long rest;

        private int slot;
        private boolean ready;

        Loop(@Nullable Draft draft) {
            filter.checkOpen();
            this.draft = draft;
            for (int index = 0; draft != null && index < end; index++) {
                noted.add(index > block ? matchesIn(index) : null);
            }
        }

        @Override
        public boolean hasNext() {
            filter.checkOpen();
            while (!ready && (rest != 0 || nextWord())) {
                slot = (word << 6) + Long.numberOfTrailingZeros(rest);
                rest &= rest - 1;
                ready = stillMatches();
            }
            return ready;
        }

        private boolean nextWord() {
            while (rest == 0 && block < end) {
                if (word < Bits.WORDS - 1) {
                    rest = slots[++word];
                } else if (++block < end) {
                    long[] found = draft == null ? matchesIn(block) : noted.get(block);
                    if (found != null) {
                        slots = found;
                        word = -1;
                    }
                }
            }
            return rest != 0;
        }

        @Override
        public Entity next() {
            if (!ready && !hasNext()) {
                throw new NoSuchElementException();
            }
            ready = false;
            return state.handle(block, slot);
        }

        private boolean stillMatches() {
            return draft == null || filter.stillMatches(block, slot, structuralChanges, valueChanges);
        }

        private long @Nullable [] matchesIn(int index) {
            if (match(index, scratch) == 0) {
                return null;
            }
            long[] found = scratch;
            scratch = Bits.empty();
            return found;
        }
    }
}
