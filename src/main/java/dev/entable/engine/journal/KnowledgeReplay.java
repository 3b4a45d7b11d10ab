package dev.entable.engine.journal;

import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.Block;
import dev.entable.engine.storage.Columns;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.EntityField;
import dev.entable.engine.storage.Page;
import dev.entable.engine.storage.Place;
import dev.entable.engine.storage.Storage;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.store.RowRefusals;
import dev.entable.store.journal.BadJournal;
import dev.entable.text.Wording;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Applies one component's records. The rows were read from tables, so no page has an overlay. */
final class KnowledgeReplay {
    private final Storage storage;
    private final ComponentType type;
    private final RowRefusals refusals;
    private final @Nullable Object[] lastTexts;
    private Forecast forecast;

    KnowledgeReplay(Storage storage, ComponentType type, RowRefusals refusals) {
        this.storage = storage;
        this.type = type;
        this.refusals = refusals;
        lastTexts = new Object[type.fieldCount()];
        forecast = new Forecast(type);
    }

    /** For a new segment, which stands alone. */
    void forget() {
        forecast = new Forecast(type);
    }

    void read(BitReader in, Batch batch, long tick, boolean ticked) {
        for (long id = in.idAfter(0); id != 0; id = in.idAfter(id)) {
            int place = JournalReplay.placeOf(storage, id);
            long[] slots = Bits.empty();
            Bits.set(slots, Place.slot(place));
            storage.remove(type, Place.block(place), slots);
        }
        forecast.begin(tick);
        long lastId = 0;
        for (batch.size = (int) in.number(Bits.SLOTS); batch.size > 0; batch.size = (int) in.number(Bits.SLOTS)) {
            readIds(in, batch, lastId);
            lastId = batch.ids[batch.size - 1];
            readFields(in, batch);
        }
        forecast.end(ticked);
    }

    private void readIds(BitReader in, Batch batch, long lastId) {
        if (in.flag()) {
            forecast.fill(batch);
        } else {
            long id = lastId;
            for (int i = 0; i < batch.size; i++) {
                id += 1 + in.number(EntityId.MAX - id - 1);
                batch.ids[i] = id;
            }
        }
        forecast.add(batch);
    }

    private void readFields(BitReader in, Batch batch) {
        BitSet added = new BitSet();
        Page[] pages = findRows(batch, added);
        for (int field = 0; field < lastTexts.length; field++) {
            if (type.isBoxed(field)) {
                for (int i = 0; i < batch.size; i++) {
                    if (in.flag()) {
                        pages[i].set(field, batch.rows[i], readText(in, field));
                    } else if (added.get(i)) {
                        throw BadJournal.misfit("entity " + batch.ids[i] + " lacks " + Wording.quote(type.name()));
                    }
                }
            } else {
                forecast.guess(batch, field);
                in.differences(batch.values, batch.guesses, batch.size);
                forecast.note(batch, field);
                put(batch, pages, field);
            }
        }
    }

    /** Returns each row's page, and adds those that are new. The ids ascend, so that moves none that was found before. */
    private Page[] findRows(Batch batch, BitSet added) {
        Page[] pages = new Page[batch.size];
        for (int i = 0; i < batch.size; ) {
            int place = JournalReplay.placeOf(storage, batch.ids[i]);
            Block block = storage.roster().block(Place.block(place));
            Page page = storage.writablePage(type, Place.block(place), Place.slot(place));
            for (int slot = Place.slot(place); slot >= 0; slot = ++i < batch.size ? block.slotOf(batch.ids[i]) : -1) {
                pages[i] = page;
                if (page.has(slot)) {
                    batch.rows[i] = page.row(slot);
                } else {
                    batch.rows[i] = storage.insert(type, page, slot);
                    added.set(i);
                }
            }
        }
        return pages;
    }

    private void put(Batch batch, Page[] pages, int field) {
        FieldType fieldType = type.fieldType(field);
        int choices = type.field(field).values().size();
        for (int i = 0; i < batch.size; i++) {
            long bits = batch.values[i];
            if (fieldType == FieldType.DOUBLE) {
                pages[i].put(field, batch.rows[i], Columns.canonical(Double.longBitsToDouble(bits)));
            } else if (fieldType == FieldType.FLOAT) {
                pages[i].put(field, batch.rows[i], Columns.canonical(Float.intBitsToFloat((int) bits)));
            } else if (fieldType == FieldType.BOOL) {
                pages[i].put(field, batch.rows[i], bits != 0);
            } else if (fieldType == FieldType.LONG || fieldType == FieldType.ENTITY) {
                pages[i].put(field, batch.rows[i], bits);
            } else if (fieldType == FieldType.INT || (bits >= 0 && bits < choices)) {
                pages[i].put(field, batch.rows[i], (int) bits);
            } else {
                throw BadJournal.misfit(culprit(field) + " has fewer values");
            }
        }
    }

    private @Nullable Object readText(BitReader in, int field) {
        if (type.field(field).optional() && !in.flag()) {
            return null;
        }
        String text = in.textOrNull();
        if (text != null) {
            lastTexts[field] = value(field, text);
        }
        Object value = lastTexts[field];
        if (value == null) {
            throw BitReader.malformed();
        }
        return value;
    }

    private @Nullable Object value(int field, String text) {
        FieldType fieldType = type.fieldType(field);
        try {
            boolean asJson =
                    fieldType == FieldType.JSON || fieldType == FieldType.ENTITIES || fieldType == FieldType.BOOL;
            Object spelled = asJson ? Json.parse(text) : text;
            if (fieldType == FieldType.TEXT || fieldType == FieldType.JSON || fieldType == FieldType.ENTITIES) {
                refusals.checkSize(spelled, type.stored.columns().get(field));
            }
            return type.field(field).accept(spelled);
        } catch (EntableException e) {
            throw e.code() == ErrorCode.OVER_LIMIT ? e : BitReader.malformed();
        }
    }

    void check() {
        if (type.definition.singleton() && storage.count(type) > 1) {
            throw BadJournal.misfit("two entities would have the singleton " + Wording.quote(type.name()));
        }
        for (EntityField field : type.entityFields) {
            for (int block = 0; block < storage.roster().size(); block++) {
                Page page = storage.page(type, block);
                if (page != null) {
                    checkReferences(page, field.position());
                }
            }
        }
    }

    private void checkReferences(Page page, int field) {
        for (int slot = Bits.next(page.present(), 0); slot >= 0; slot = Bits.next(page.present(), slot + 1)) {
            for (EntityId id : EntityField.named(page.valueOf(slot, field))) {
                if (storage.roster().placeOf(id.value()) < 0) {
                    throw BadJournal.misfit(culprit(field) + " would name entity " + id + ", which does not exist");
                }
            }
        }
    }

    private String culprit(int field) {
        return "the field "
                + Wording.quote(type.name() + "." + type.field(field).name());
    }
}
