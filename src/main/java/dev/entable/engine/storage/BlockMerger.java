package dev.entable.engine.storage;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Drops empty blocks and merges neighbours whose survivors fit in half a block, so memory follows the living. */
final class BlockMerger {
    private static final int HALF = Bits.SLOTS / 2;

    private final Storage storage;
    private final Roster roster;

    BlockMerger(Storage storage) {
        this.storage = storage;
        this.roster = storage.roster();
    }

    /** Moves the pages, and returns the roster that they now fit. */
    Roster merged() {
        List<Block> kept = new ArrayList<>(roster.size());
        for (int start = 0, end; start < roster.size(); start = end) {
            end = start + 1;
            if (roster.block(start).liveCount() > 0) {
                end = endOfRun(start);
                boolean alone = end == start + 1
                        || IntStream.range(start + 1, end)
                                .allMatch(index -> roster.block(index).liveCount() == 0);
                kept.add(alone ? roster.block(start) : merge(start, end));
            }
        }
        return kept.size() < roster.size() ? new Roster(storage.token(), kept) : roster;
    }

    private int endOfRun(int start) {
        int live = roster.block(start).liveCount();
        int end = start + 1;
        while (live <= HALF && end < roster.size()) {
            Block next = roster.block(end);
            live += next.liveCount();
            if (live > HALF || next.lastId() - roster.block(start).firstId > Integer.MAX_VALUE) {
                break;
            }
            end++;
        }
        return end;
    }

    private Block merge(int start, int end) {
        Block first = roster.block(start);
        Block merged = new Block(storage.token(), first.key, first.id(Bits.next(first.live, 0)));
        for (int index = start; index < end; index++) {
            Block block = roster.block(index);
            for (int slot = Bits.next(block.live, 0); slot >= 0; slot = Bits.next(block.live, slot + 1)) {
                int moved = merged.append(block.id(slot));
                merged.setActive(moved, Bits.get(block.active, slot));
                merged.setLabel(moved, block.label(slot));
                merged.setAssemblage(moved, block.assemblage(slot));
                if (block.isTransient(slot)) {
                    merged.markTransient(moved);
                }
            }
        }
        for (ComponentType type : storage.types()) {
            mergePages(type, start, end);
        }
        return merged;
    }

    private void mergePages(ComponentType type, int start, int end) {
        List<Page> parts = new ArrayList<>();
        long[] slots = Bits.empty();
        int base = 0;
        for (int index = start; index < end; index++) {
            Block block = roster.block(index);
            Page page = storage.page(type, index);
            if (page != null) {
                page = storage.writablePage(type, index);
                page.flatten();
                parts.add(page);
                long[] present = page.present();
                for (int slot = Bits.next(present, 0); slot >= 0; slot = Bits.next(present, slot + 1)) {
                    Bits.set(slots, base + Bits.rank(block.live, slot));
                }
                storage.writableDirectory(type).put(block.key, null);
            }
            base += block.liveCount();
        }
        if (!parts.isEmpty()) {
            List<long[]> rows = parts.stream().map(Page::present).toList();
            storage.writableDirectory(type)
                    .put(roster.key(start), Page.joining(storage.token(), type, parts, rows, slots));
        }
    }
}
