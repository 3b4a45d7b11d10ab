package dev.entable.engine.storage;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All the rows of one state of a world: its blocks of entities and each component's pages.
 * A version has a frozen storage, and a draft a writable one. These always hold:
 *
 * <ol>
 *   <li>Only structures that carry this storage's {@link WriteToken} are written; any other is copied first. Freezing takes
 *       a new token, so nothing that a frozen storage can reach is ever written again.
 *   <li>Reads change no structure, so any thread may read a frozen storage without a lock.
 *   <li>Blocks, and the slots in a block, are in ascending id. An entity keeps its block's index and its slot until
 *       {@link #destroy} or {@link #clearEntities}.
 *   <li>A page has only live slots present. A block in which no entity has a component has no page for it.
 *   <li>Whoever writes a value has just asked for its {@link #writablePage}, or its {@link #writableBlock} for a label.
 *       Indexes rely on that. Only a loop may keep the page while a game's code runs, and only for its current block.
 * </ol>
 */
public final class Storage {
    /** In ascending component id, each at its own index. */
    private List<ComponentType> types;

    private Roster roster;
    private Directory[] directories;
    private @Nullable WriteToken token;
    private boolean ownsDirectories;

    private Storage(List<ComponentType> types, Roster roster, Directory[] directories) {
        this.types = types;
        this.roster = roster;
        this.directories = directories;
    }

    /** A frozen storage with no entities. */
    public static Storage empty(List<ComponentType> types) {
        Directory[] directories = new Directory[types.size()];
        Arrays.fill(directories, Directory.EMPTY);
        return new Storage(types, Roster.EMPTY, directories);
    }

    /** A writable storage that starts by sharing everything with this frozen one. */
    public Storage edit() {
        Storage copy = new Storage(types, roster, directories);
        copy.token = new WriteToken();
        return copy;
    }

    /** A frozen storage with what has been written so far. Later writes to this one copy again. */
    public Storage freeze() {
        long allocated = token().bytes();
        token = new WriteToken();
        token.allocated(allocated);
        ownsDirectories = false;
        return new Storage(types, roster, directories);
    }

    public List<ComponentType> types() {
        return types;
    }

    /** The component with this id, if there is one. */
    public @Nullable ComponentType find(int componentId) {
        for (int low = 0, high = types.size(); low < high; ) {
            ComponentType middle = types.get((low + high) / 2);
            if (middle.stored.id() == componentId) {
                return middle;
            } else if (middle.stored.id() < componentId) {
                low = middle.index + 1;
            } else {
                high = middle.index;
            }
        }
        return null;
    }

    public Roster roster() {
        return roster;
    }

    /** The same object in two storages means the same rows. */
    public Directory directory(ComponentType type) {
        return directories[type.index];
    }

    /** A component's page for the block at an index of the roster. */
    public @Nullable Page page(ComponentType type, int block) {
        return directories[type.index].page(roster.key(block));
    }

    /** The slots of a block that have a component, if any do. */
    public long @Nullable [] present(ComponentType type, int block) {
        Page page = page(type, block);
        return page == null ? null : page.present();
    }

    /** How many entities have a component. */
    public long count(ComponentType type) {
        return directories[type.index].count();
    }

    public boolean sharesEverythingWith(Storage other) {
        return roster == other.roster && directories == other.directories;
    }

    /** Estimates the heap that these rows need by themselves. */
    public long bytes() {
        long bytes = roster.bytes(token);
        for (Directory directory : directories) {
            bytes += directory.bytes(token);
        }
        return bytes;
    }

    /** What marks the structures that may be written, and counts the bytes allocated since {@link #edit}. */
    public WriteToken token() {
        return Objects.requireNonNull(token, "A frozen storage cannot be written.");
    }

    /** Adds an active entity whose id is above all others, and returns its slot in the last block. */
    public int append(long id) {
        return writableRoster().append(id);
    }

    /** A block in which to set labels, assemblages and active flags. */
    public Block writableBlock(int block) {
        return writableRoster().writable(block);
    }

    /** A component's page for a block, made or copied if need be, in which to write any rows. */
    public Page writablePage(ComponentType type, int block) {
        return writableDirectory(type).writable(type, roster.key(block));
    }

    /** As {@link #writablePage(ComponentType, int)}, to write the row of one slot, and at once. */
    public Page writablePage(ComponentType type, int block, int slot) {
        return writableDirectory(type).writable(type, roster.key(block));
    }

    /** Adds a slot to a {@link #writablePage}. Returns its row, whose every field the caller must write. */
    public int insert(ComponentType type, Page page, int slot) {
        return directories[type.index].insert(page, slot);
    }

    /** Gives back the spare room of a page that has just been filled. A page doubles as it grows. */
    public void trim(ComponentType type, int block) {
        if (page(type, block) != null) {
            writablePage(type, block).trim();
        }
    }

    /** Removes a component from those of a block's slots that have it. False if none does. */
    public boolean remove(ComponentType type, int block, long[] slots) {
        Page page = page(type, block);
        if (page == null || Bits.countBoth(page.present(), slots) == 0) {
            return false;
        }
        writableDirectory(type).remove(type, roster.key(block), slots);
        return true;
    }

    /** Removes entities, given as the slots of each block, and merges the blocks that this leaves small. */
    public void destroy(long[] @Nullable [] slotsByBlock) {
        for (int block = 0; block < slotsByBlock.length; block++) {
            long[] slots = slotsByBlock[block];
            if (slots != null) {
                for (ComponentType type : types) {
                    remove(type, block, slots);
                }
                writableRoster().remove(block, slots);
            }
        }
        roster = new BlockMerger(this).merged();
    }

    /** Forgets all entities, in a storage that has no knowledge yet. */
    public void clearEntities() {
        roster = Roster.EMPTY;
    }

    /** Changes to other components, matched by id. Those that are new or among {@code emptied} have no rows. */
    public void changeTypes(List<ComponentType> next, Set<Integer> emptied) {
        Directory[] kept = new Directory[next.size()];
        for (ComponentType type : next) {
            ComponentType former = emptied.contains(type.stored.id()) ? null : find(type.stored.id());
            kept[type.index] = former == null ? Directory.EMPTY : directories[former.index];
        }
        types = next;
        directories = kept;
        ownsDirectories = true;
    }

    Directory writableDirectory(ComponentType type) {
        Directory own = directories[type.index].ownedBy(token());
        if (own != directories[type.index]) {
            if (!ownsDirectories) {
                ownsDirectories = true;
                directories = directories.clone();
                token().allocated(4L * directories.length);
            }
            directories[type.index] = own;
        }
        return own;
    }

    private Roster writableRoster() {
        Roster own = roster.ownedBy(token());
        if (own != roster) {
            roster = own;
        }
        return own;
    }
}
