package dev.entable.engine;

import java.util.function.Consumer;

/** Up to 1,024 matches that a loop over raw columns handles at once: those of a block, or of a shortlist's sheet. */
abstract class Stretch {
    final Draft draft;
    final int size;

    /** For each match, its block's index times the slots of a block, plus its slot. Made on demand. */
    private int[] places = {};

    private Stretch(Draft draft, int size) {
        this.draft = draft;
        this.size = size;
    }

    /** Visits a filter's matches in ascending id. A stretch leaves out what earlier ones have destroyed. */
    static void forEach(Draft draft, Filter filter, Consumer<Stretch> visitor) {
        int block = Shortlists.use(draft, filter, shortlist -> visitSheets(draft, shortlist, visitor));
        for (long[] slots = Bits.empty(); block < draft.roster.size(); block++) {
            int size = filter.match(block, slots);
            if (size > 0) {
                visitor.accept(new OfBlock(draft, block, slots, size));
            }
        }
    }

    /** Stops once a visit has destroyed something, and returns the index of the first block that is left. */
    private static int visitSheets(Draft draft, Shortlist shortlist, Consumer<Stretch> visitor) {
        long changes = draft.structuralChanges;
        for (int sheet = 0; sheet < shortlist.sheets.size(); sheet++) {
            if (draft.structuralChanges != changes) {
                return shortlist.sheets.get(sheet).get(0).block;
            }
            visitor.accept(new OfSheet(draft, shortlist, sheet));
        }
        return draft.roster.size();
    }

    /** The one page with a component's values for all the matches. */
    abstract Page page(ComponentType type, boolean write);

    /** Lists the rows of the matches in one of this stretch's pages. */
    abstract void rowsIn(Page page, int[] into);

    abstract int[] listPlaces();

    final Handle entity(int index) {
        if (places.length == 0) {
            places = listPlaces();
        }
        int block = places[index] / Bits.SLOTS;
        int slot = places[index] % Bits.SLOTS;
        return new Handle(draft, block, slot, draft.roster.block(block).id(slot));
    }

    private static void list(int block, long[] slots, int[] into, int from) {
        int index = from;
        for (int slot = Bits.next(slots, 0); slot >= 0; slot = Bits.next(slots, slot + 1)) {
            into[index++] = block * Bits.SLOTS + slot;
        }
    }

    private static final class OfBlock extends Stretch {
        private final int block;
        private final long[] slots;

        OfBlock(Draft draft, int block, long[] slots, int size) {
            super(draft, size);
            this.block = block;
            this.slots = slots;
        }

        @Override
        Page page(ComponentType type, boolean write) {
            return draft.loopPage(type, block, slots, size, write);
        }

        @Override
        void rowsIn(Page page, int[] into) {
            page.rowsOf(slots, into);
        }

        @Override
        int[] listPlaces() {
            int[] places = new int[size];
            list(block, slots, places, 0);
            return places;
        }
    }

    private static final class OfSheet extends Stretch {
        private final Shortlist shortlist;
        private final int sheet;

        OfSheet(Draft draft, Shortlist shortlist, int sheet) {
            super(draft, shortlist.size(sheet));
            this.shortlist = shortlist;
            this.sheet = sheet;
        }

        @Override
        Page page(ComponentType type, boolean write) {
            Gathering ready = write ? null : draft.directories[type.index].gathered(shortlist);
            return (ready != null ? ready : draft.writableDirectory(type).gather(type, shortlist, write)).sheet(sheet);
        }

        @Override
        void rowsIn(Page page, int[] into) {
            page.rowsOf(page.present(), into);
        }

        @Override
        int[] listPlaces() {
            int[] places = new int[size];
            for (Shortlist.Part part : shortlist.sheets.get(sheet)) {
                list(part.block, part.slots, places, part.firstRow);
            }
            return places;
        }
    }
}
