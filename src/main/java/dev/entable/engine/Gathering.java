package dev.entable.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One component's rows for a shortlist, packed across blocks into a page for each sheet. A loop over them does no work
 * for each block.
 *
 * <p>At first the sheets only copy the directory's pages. Once written they stand in for them: whoever asks for a page
 * gets one whose overlay is a slice of a sheet, made on demand by any thread.
 */
final class Gathering {
    private static final int STAND_IN_BYTES = 256;

    final Shortlist shortlist;

    private final @Nullable Owner writer;
    private final Page[] sheets;

    /** By block key; empty until the sheets are written. */
    private final AtomicReferenceArray<@Nullable Page> standIns;

    private Gathering(Shortlist shortlist, @Nullable Owner writer, Page[] sheets) {
        this.shortlist = shortlist;
        this.writer = writer;
        this.sheets = sheets;
        standIns = new AtomicReferenceArray<>(writer == null ? 0 : shortlist.keys());
    }

    /** Copies the rows of each part from the one page that holds them. */
    static Gathering of(Owner owner, ComponentType type, Shortlist shortlist, Function<Shortlist.Part, Page> holder) {
        Page[] sheets = new Page[shortlist.sheets.size()];
        for (int sheet = 0; sheet < sheets.length; sheet++) {
            List<Page> holders = new ArrayList<>();
            List<long[]> slots = new ArrayList<>();
            for (Shortlist.Part part : shortlist.sheets.get(sheet)) {
                holders.add(holder.apply(part));
                slots.add(part.slots);
            }
            sheets[sheet] = Page.joining(owner, type, holders, slots, Bits.first(shortlist.size(sheet)));
        }
        return new Gathering(shortlist, null, sheets);
    }

    Gathering writableBy(Owner owner) {
        if (writer == owner) {
            return this;
        }
        // All at once, because a stand-in follows one sheet for good.
        Page[] own = new Page[sheets.length];
        for (int sheet = 0; sheet < own.length; sheet++) {
            own[sheet] = sheets[sheet].ownedBy(owner);
        }
        owner.allocated((long) STAND_IN_BYTES * shortlist.parts.size());
        return new Gathering(shortlist, owner, own);
    }

    Page sheet(int index) {
        return sheets[index];
    }

    /** The page to read in place of the directory's own, which has no overlay rows but the shortlist's. */
    Page standIn(int key, Page page) {
        Shortlist.Part part = writer == null ? null : shortlist.part(key);
        if (part == null) {
            return page;
        }
        Page known = standIns.get(key);
        if (known == null) {
            standIns.compareAndSet(key, null, page.overlaidBy(sheets[part.sheet], part.firstRow, part.slots));
            known = Objects.requireNonNull(standIns.get(key));
        }
        return known;
    }
}
