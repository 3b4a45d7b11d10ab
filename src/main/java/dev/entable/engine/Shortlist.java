package dev.entable.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where the few matches of a query are, dealt in ascending id onto sheets of at most 1,024. Immutable. */
final class Shortlist {
    /** The matches in one block, and their place on a sheet. */
    static final class Part {
        final int block;
        final int key;
        final long[] slots;
        final int size;
        final int sheet;
        final int firstRow;

        private Part(int block, int key, long[] slots, int size, int sheet, int firstRow) {
            this.block = block;
            this.key = key;
            this.slots = slots;
            this.size = size;
            this.sheet = sheet;
            this.firstRow = firstRow;
        }

        int endRow() {
            return firstRow + size;
        }
    }

    final List<Part> parts = new ArrayList<>();
    final List<List<Part>> sheets = new ArrayList<>();

    private final @Nullable Part[] byKey;

    Shortlist(Filter filter) {
        Roster roster = filter.state.roster;
        long[] slots = Bits.empty();
        int rows = 0;
        int keys = 0;
        for (int block = 0; block < roster.size(); block++) {
            int size = filter.match(block, slots);
            if (size > 0) {
                if (sheets.isEmpty() || rows + size > Bits.SLOTS) {
                    sheets.add(new ArrayList<>());
                    rows = 0;
                }
                Part part = new Part(block, roster.key(block), slots.clone(), size, sheets.size() - 1, rows);
                parts.add(part);
                sheets.get(part.sheet).add(part);
                rows += size;
                keys = Math.max(keys, part.key + 1);
            }
        }
        byKey = new Part[keys];
        for (Part part : parts) {
            byKey[part.key] = part;
        }
    }

    /** One more than the highest block key with a match. */
    int keys() {
        return byKey.length;
    }

    @Nullable
    Part part(int key) {
        return key < byKey.length ? byKey[key] : null;
    }

    /** How many matches a sheet has. */
    int size(int sheet) {
        List<Part> onSheet = sheets.get(sheet);
        return onSheet.get(onSheet.size() - 1).endRow();
    }

    /** Whether the filter finds just these matches now, in the same places. */
    boolean holdsFor(Filter filter) {
        Roster roster = filter.state.roster;
        long[] slots = Bits.empty();
        int found = 0;
        for (int block = 0; block < roster.size(); block++) {
            if (filter.match(block, slots) > 0) {
                Part part = part(roster.key(block));
                if (part == null || part.block != block || !Arrays.equals(part.slots, slots)) {
                    return false;
                }
                found++;
            }
        }
        return found == parts.size();
    }
}
