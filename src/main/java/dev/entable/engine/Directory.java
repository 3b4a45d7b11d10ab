package dev.entable.engine;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One component's pages by block key. There is no page where no entity of the block has the component. */
final class Directory extends Owned {
    static final Directory EMPTY = new Directory(new Owner(), new Page[0], 0, null);

    private @Nullable Page[] pages;
    private long count;

    /** Lasts until a page with some of its rows is written in another way. */
    private @Nullable Gathering gathering;

    private Directory(Owner owner, @Nullable Page[] pages, long count, @Nullable Gathering gathering) {
        super(owner);
        this.pages = pages;
        this.count = count;
        this.gathering = gathering;
    }

    Directory ownedBy(Owner writer) {
        if (owner == writer) {
            return this;
        }
        writer.allocated(48 + 4L * pages.length);
        return new Directory(writer, pages.clone(), count, gathering);
    }

    @Override
    long measure(@Nullable Owner writer) {
        return Arrays.stream(pages)
                .mapToLong(page -> page == null ? 4 : 4 + page.bytes(writer))
                .sum();
    }

    /** How many entities have the component. */
    long count() {
        return count;
    }

    @Nullable
    Page page(int key) {
        Page page = key < pages.length ? pages[key] : null;
        return page == null || gathering == null ? page : gathering.standIn(key, page);
    }

    long @Nullable [] present(int key) {
        Page page = key < pages.length ? pages[key] : null;
        return page == null ? null : page.present();
    }

    /** The block's page, made or copied if need be. Rows are added and removed through this directory. */
    Page writable(ComponentType type, int key) {
        if (gathering != null && gathering.shortlist.part(key) != null) {
            disperse();
        }
        Page page = page(key);
        Page own = page == null ? new Page(owner, type) : page.ownedBy(owner);
        if (own != page) {
            put(key, own);
        }
        return own;
    }

    /** Adds a slot to one of this directory's writable pages, and returns its row. */
    int insert(Page page, int slot) {
        count++;
        return page.insert(slot);
    }

    void remove(ComponentType type, int key, long[] slots) {
        Page page = writable(type, key);
        count -= page.count();
        page.remove(slots);
        count += page.count();
        if (page.count() == 0) {
            pages[key] = null;
        }
    }

    /** Moves rows between keys; the count stays. */
    void put(int key, @Nullable Page page) {
        if (key >= pages.length) {
            pages = Arrays.copyOf(pages, key + 1 + key / 2);
        }
        pages[key] = page;
    }

    /** A shortlist's rows, if they are gathered. */
    @Nullable
    Gathering gathered(Shortlist shortlist) {
        return gathering != null && gathering.shortlist == shortlist ? gathering : null;
    }

    Gathering gather(ComponentType type, Shortlist shortlist, boolean write) {
        Gathering rows = gathered(shortlist);
        if (rows == null) {
            disperse();
            rows = Gathering.of(owner, type, shortlist, part -> holder(type, part));
        }
        gathering = write ? rows.writableBy(owner) : rows;
        return gathering;
    }

    /** The one page with a part's values. A stand-in would hide an overlay's other rows, so those are put back. */
    private Page holder(ComponentType type, Shortlist.Part part) {
        Page page = Objects.requireNonNull(page(part.key));
        Page overlay = page.overlay();
        if (overlay == null || Arrays.equals(overlay.present(), part.slots)) {
            return Objects.requireNonNullElse(overlay, page);
        }
        page = writable(type, part.key);
        page.flatten();
        return page;
    }

    private void disperse() {
        if (gathering != null) {
            for (Shortlist.Part part : gathering.shortlist.parts) {
                pages[part.key] = page(part.key);
            }
            gathering = null;
        }
    }
}
