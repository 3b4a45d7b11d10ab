package dev.entable.engine.scan;

import dev.entable.engine.storage.Bits;
import java.util.ArrayList;
import java.util.List;

/** A condition with all its values known. It never changes, and belongs to no state. */
public interface Clause {
    /** Whether it holds for one entity. */
    boolean test(Pages pages, int block, int slot);

    /** Clears those of a block's slots for which it does not hold. */
    default void keep(Pages pages, int block, long[] slots) {
        for (int slot = Bits.next(slots, 0); slot >= 0; slot = Bits.next(slots, slot + 1)) {
            if (!test(pages, block, slot)) {
                Bits.clear(slots, slot);
            }
        }
    }

    /** Adds a clause to some that must all hold. Two bounds on one field become one range, which an index can serve. */
    static void addTo(List<Clause> all, Clause clause) {
        if (clause instanceof All nested) {
            nested.parts.forEach(part -> addTo(all, part));
        } else if (clause instanceof Range range
                && !all.isEmpty()
                && all.get(all.size() - 1) instanceof Range last
                && last.type == range.type
                && last.field == range.field) {
            all.set(all.size() - 1, last.and(range));
        } else {
            all.add(clause);
        }
    }

    /** The clause that holds where all of these do. */
    static Clause all(List<Clause> parts) {
        List<Clause> all = new ArrayList<>(parts.size());
        parts.forEach(part -> addTo(all, part));
        return all.size() == 1 ? all.get(0) : new All(all);
    }

    /** Made by {@link #all}. */
    record All(List<Clause> parts) implements Clause {
        @Override
        public boolean test(Pages pages, int block, int slot) {
            for (int i = 0; i < parts.size(); i++) {
                if (!parts.get(i).test(pages, block, slot)) {
                    return false;
                }
            }
            return true;
        }

        @Override
        public void keep(Pages pages, int block, long[] slots) {
            for (int i = 0; i < parts.size(); i++) {
                parts.get(i).keep(pages, block, slots);
            }
        }
    }

    /** The opposite, and so true where its operand is false for lack of a component. */
    record Not(Clause operand) implements Clause {
        @Override
        public boolean test(Pages pages, int block, int slot) {
            return !operand.test(pages, block, slot);
        }

        @Override
        public void keep(Pages pages, int block, long[] slots) {
            long[] unwanted = slots.clone();
            operand.keep(pages, block, unwanted);
            Bits.andNot(slots, unwanted);
        }
    }
}
