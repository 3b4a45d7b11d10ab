package dev.entable.engine.storage;

import java.util.ArrayList;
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

    /** One for each type, and one more that stays empty: that of a {@code ChildOf} which is not defined yet. */
    private Directory[] directories;

    private @Nullable WriteToken token;
    private boolean ownsDirectories;

    /** For each component that an index watches, and last for the labels. */
    private @Nullable WriteLog @Nullable [] logs;

    /** The block that was last opened for writing any rows, and the components for which it was. */
    private int openBlock = -1;

    private List<ComponentType> openTypes = List.of();

    private Storage(List<ComponentType> types, Roster roster, Directory[] directories) {
        this.types = types;
        this.roster = roster;
        this.directories = directories;
    }

    /** A frozen storage with no entities. */
    public static Storage empty(List<ComponentType> types) {
        Directory[] directories = new Directory[types.size() + 1];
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
        if (logs != null) {
            note(logs, types.size(), block, WriteLog.ANY_SLOT);
        }
        return writableRoster().writable(block);
    }

    /** A component's page for a block, made or copied if need be, in which to write any rows. */
    public Page writablePage(ComponentType type, int block) {
        if (block != openBlock) {
            openBlock = block;
            openTypes = new ArrayList<>(2);
        }
        if (!openTypes.contains(type)) {
            openTypes.add(type);
        }
        return writablePage(type, block, WriteLog.ANY_SLOT);
    }

    /** As {@link #writablePage(ComponentType, int)}, to write the row of one slot, and at once. */
    public Page writablePage(ComponentType type, int block, int slot) {
        if (logs != null) {
            note(logs, type.index, block, slot);
        }
        return writableDirectory(type).writable(type, roster.key(block));
    }

    /** The writable layer with one entity's row, to write it at once; null if the entity lacks the component. */
    public @Nullable Page writableRow(ComponentType type, int block, int slot) {
        Directory directory = directories[type.index];
        Page page = directory.page(roster.key(block));
        if (page == null || !page.has(slot)) {
            return null;
        }
        if (page.token != token || logs != null) {
            return writablePage(type, block, slot).writableLayer(slot);
        }
        directory.writes++;
        return page.writableLayer(slot);
    }

    private static void note(@Nullable WriteLog[] logs, int index, int block, int slot) {
        WriteLog log = logs[index];
        if (log != null && !log.add(block, slot)) {
            logs[index] = null;
        }
    }

    /** Starts a log of the writes to a component, or for null to the labels, unless there is one. */
    public WriteLog watch(@Nullable ComponentType type) {
        WriteLog log = log(type);
        if (log == null) {
            log = new WriteLog(Bits.SLOTS + (type == null ? 0 : count(type) / 4));
            logs = logs == null ? new WriteLog[types.size() + 1] : logs;
            logs[type == null ? types.size() : type.index] = log;
        }
        return log;
    }

    /** The log that {@link #watch} started, until it is full or entities change their places. */
    public @Nullable WriteLog log(@Nullable ComponentType type) {
        return logs == null ? null : logs[type == null ? types.size() : type.index];
    }

    /** The block in which a loop may write a component's values at any moment, or -1. */
    public int openBlock(@Nullable ComponentType type) {
        return openBlock >= 0 && type != null && openTypes.contains(type) ? openBlock : -1;
    }

    /** Says that no loop holds a page any longer. */
    public void closePages() {
        openBlock = -1;
    }

    /** Grows with each write to a component, but for those in the {@link #openBlock}. */
    public long writes(ComponentType type) {
        return directories[type.index].writes;
    }

    public boolean isWritable() {
        return token != null;
    }

    /** Whether a page, block, directory or roster of this storage may still be written in place. */
    public boolean mayChange(Object part) {
        return ((CopyOnWrite) part).token == token;
    }

    /** Drops a page's dead rows, which changes no value. */
    public void pack(ComponentType type, int block) {
        writableDirectory(type).writable(type, roster.key(block)).pack();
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
        logs = null;
        closePages();
    }

    /** Removes every transient entity. No stored value names one, so nothing else changes. */
    public void destroyTransientEntities() {
        long[] @Nullable [] slots = new long[roster.size()][];
        Arrays.setAll(slots, block -> roster.block(block).liveTransients());
        if (Arrays.stream(slots).anyMatch(Objects::nonNull)) {
            destroy(slots);
        }
    }

    /** Forgets all entities, in a storage that has no knowledge yet. */
    public void clearEntities() {
        roster = Roster.EMPTY;
        logs = null;
    }

    /** Changes to other components, matched by id. Those that are new or among {@code emptied} have no rows. */
    public void changeTypes(List<ComponentType> next, Set<Integer> emptied) {
        Directory[] kept = Arrays.copyOf(directories, next.size() + 1);
        kept[next.size()] = Directory.EMPTY;
        // From the end, because the two lists share nothing but their start.
        for (int i = next.size() - 1; i >= 0 && (i >= types.size() || types.get(i) != next.get(i)); i--) {
            ComponentType former = find(next.get(i).stored.id());
            kept[i] = former == null ? Directory.EMPTY : directories[former.index];
        }
        types = next;
        for (int id : emptied) {
            kept[Objects.requireNonNull(find(id)).index] = Directory.EMPTY;
        }
        logs = null;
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
