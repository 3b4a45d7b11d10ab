package dev.entable.engine;

import java.util.function.Consumer;

/** The matches in one block, which a loop over raw columns handles at once. */
final class Stretch {
    final int size;
    private final Draft draft;
    private final int block;
    private final long[] slots;

    /** The slot of each match. Made on demand, because most loops ask for no entity. */
    private int[] slotList = {};

    private Stretch(Draft draft, int block, long[] slots, int size) {
        this.draft = draft;
        this.block = block;
        this.slots = slots;
        this.size = size;
    }

    /** Visits a filter's matches in ascending id. A batch leaves out what earlier ones have destroyed. */
    static void forEach(Draft draft, Filter filter, Consumer<Stretch> visitor) {
        long[] slots = Bits.empty();
        for (int block = 0; block < draft.roster.size(); block++) {
            int size = filter.match(block, slots);
            if (size > 0) {
                visitor.accept(new Stretch(draft, block, slots, size));
            }
        }
    }

    /** The one page with a component's values for all the matches. */
    Page page(ComponentType type, boolean write) {
        return draft.loopPage(type, block, slots, size, write);
    }

    /** Lists the rows of the matches in one of this batch's pages. */
    void rowsIn(Page page, int[] into) {
        page.rowsOf(slots, into);
    }

    Handle entity(int index) {
        if (slotList.length == 0) {
            slotList = new int[size];
            for (int i = 0, slot = -1; i < size; i++) {
                slot = Bits.next(slots, slot + 1);
                slotList[i] = slot;
            }
        }
        return new Handle(
                draft, block, slotList[index], draft.roster.block(block).id(slotList[index]));
    }
}
