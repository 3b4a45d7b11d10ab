package dev.entable.engine.journal;

import dev.entable.catalog.Catalog;
import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.Block;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Place;
import dev.entable.engine.storage.Storage;
import dev.entable.model.Limit;
import dev.entable.store.Attachment;
import dev.entable.store.Header;
import dev.entable.store.RowRefusals;
import dev.entable.store.journal.BadJournal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Applies the frames of a {@link JournalEncoder} to the rows that they follow. A dump can come from anyone, so the result
 * is held to the rules that tables are. After a {@link BadJournal} the rows are of no use.
 */
public final class JournalReplay {
    private final Storage storage;
    private final Catalog catalog;
    private final RowRefusals refusals;
    private final Map<ComponentType, KnowledgeReplay> components = new HashMap<>();
    private final Batch batch = new Batch();
    private final List<Attachment> attachments = new ArrayList<>();
    private Header header;

    /** The lowest id that no entity has had. */
    private long freeId;

    /** The slots that the frame destroys, by block. They go at its end, since that moves the others. */
    private long[] @Nullable [] destroyed = new long[0][];

    public JournalReplay(Header header, Catalog catalog, Storage writable, RowRefusals refusals) {
        this.header = header;
        this.catalog = catalog;
        this.refusals = refusals;
        storage = writable;
    }

    public void apply(byte[] frame) {
        BitReader in = new BitReader(frame);
        long tickBefore = header.tick();
        freeId = header.nextEntityId();
        for (RecordType type = RecordType.read(in); type != RecordType.END; type = RecordType.read(in)) {
            switch (type) {
                case START -> {
                    HeaderRecords.checkStart(in, header);
                    components.values().forEach(KnowledgeReplay::forget);
                }
                case PROGRESS -> header = HeaderRecords.readProgress(in, header);
                case SETTINGS -> header = HeaderRecords.readSettings(in, header);
                case ENTITIES -> readEntities(in);
                case AUDIT -> attachments.add(AttachmentRecords.readAudit(in));
                case ANSWER -> attachments.add(AttachmentRecords.readAnswer(in));
                default -> stored(in.signed()).read(in, batch, header.tick(), header.tick() > tickBefore);
            }
        }
        if (destroyed.length > 0) {
            storage.destroy(destroyed);
            destroyed = new long[0][];
        }
    }

    /** Those of all frames so far, in order. */
    public List<Attachment> attachments() {
        return attachments;
    }

    /** The audit entries of one frame, for which no rows are needed. */
    public static List<Attachment> auditOf(byte[] frame) {
        BitReader in = new BitReader(frame);
        List<Attachment> audit = new ArrayList<>();
        while (true) {
            switch (RecordType.read(in)) {
                case AUDIT -> audit.add(AttachmentRecords.readAudit(in));
                case ANSWER -> AttachmentRecords.readAnswer(in);
                default -> {
                    return audit;
                }
            }
        }
    }

    /** Checks what must hold among the rows, and returns the header that goes with them. */
    public Header finish() {
        refusals.limits().check(Limit.ENTITIES, storage.roster().entityCount(), "The world");
        storage.types().forEach(type -> replayOf(type).check());
        return header;
    }

    private KnowledgeReplay stored(long id) {
        ComponentType type = id == (int) id ? storage.find((int) id) : null;
        if (type == null || type.isTransient) {
            throw BadJournal.misfit("there is no component " + id + (type == null ? "" : " that is stored"));
        }
        return replayOf(type);
    }

    private KnowledgeReplay replayOf(ComponentType type) {
        return components.computeIfAbsent(type, absent -> new KnowledgeReplay(storage, type, refusals));
    }

    private void readEntities(BitReader in) {
        for (long id = in.idAfter(0); id != 0; id = in.idAfter(id)) {
            int place = id >= freeId ? spawn(id) : placeOf(storage, id);
            if (in.flag()) {
                destroy(Place.block(place), Place.slot(place));
            } else {
                readEntity(in, storage.writableBlock(Place.block(place)), Place.slot(place));
            }
        }
    }

    private void readEntity(BitReader in, Block block, int slot) {
        String label = in.textOrNull();
        if (label != null) {
            refusals.checkSize(label, "debug_label");
        }
        block.setLabel(slot, label);
        block.setActive(slot, in.flag());
        int assemblage = (int) in.signed();
        if (assemblage != 0 && catalog.findAssemblage(assemblage).isEmpty()) {
            throw BadJournal.misfit("there is no assemblage " + assemblage);
        }
        block.setAssemblage(slot, assemblage);
    }

    private int spawn(long id) {
        if (id >= header.nextEntityId()) {
            throw BadJournal.misfit("entity " + id + " cannot be spawned");
        }
        freeId = id + 1;
        int slot = storage.append(id);
        return Place.of(storage.roster().size() - 1, slot);
    }

    private void destroy(int block, int slot) {
        if (block >= destroyed.length) {
            destroyed = Arrays.copyOf(destroyed, storage.roster().size());
        }
        long[] slots = destroyed[block] == null ? Bits.empty() : destroyed[block];
        Bits.set(slots, slot);
        destroyed[block] = slots;
    }

    static int placeOf(Storage storage, long id) {
        int place = storage.roster().placeOf(id);
        if (place < 0) {
            throw BadJournal.misfit("there is no entity " + id);
        }
        return place;
    }
}
