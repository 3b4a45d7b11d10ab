package dev.entable.engine.storage;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One component's pages by block key. There is no page where no entity of the block has the component. */
public final class Directory extends CopyOnWrite {
    static final Directory EMPTY = new Directory(new WriteToken(), new Page[0], 0);

    private @Nullable Page[] pages;
    private long count;

    /** How often a page has been asked for to be written, in this directory and those that it was copied from. */
    long writes;

    private Directory(WriteToken token, @Nullable Page[] pages, long count) {
        super(token);
        this.pages = pages;
        this.count = count;
    }

    Directory ownedBy(WriteToken writer) {
        if (token == writer) {
            return this;
        }
        writer.allocated(48 + 4L * pages.length);
        Directory copy = new Directory(writer, pages.clone(), count);
        copy.writes = writes;
        return copy;
    }

    @Override
    long measure(@Nullable WriteToken writer) {
        return Arrays.stream(pages)
                .mapToLong(page -> page == null ? 4 : 4 + page.bytes(writer))
                .sum();
    }

    /** How many entities have the component. */
    long count() {
        return count;
    }

    public @Nullable Page page(int key) {
        return key < pages.length ? pages[key] : null;
    }

    /** The block's page, made or copied if need be. Rows are added and removed through this directory. */
    Page writable(ComponentType type, int key) {
        writes++;
        Page page = page(key);
        Page own = page == null ? new Page(token, type) : page.ownedBy(token);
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
}
