package dev.entable.engine.journal;

import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.Columns;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Page;
import dev.entable.engine.storage.Place;
import dev.entable.engine.storage.Storage;
import dev.entable.model.EntableException;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.store.RowRefusals;
import dev.entable.store.Rows.Change;
import dev.entable.store.journal.BadJournal;
import dev.entable.text.Wording;
import org.jspecify.annotations.Nullable;

/** Applies one component's records. */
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
        forecast = new Forecast(type.stored.fields());
    }

    /** For a new segment, which stands alone. */
    void forget() {
        forecast = new Forecast(type.stored.fields());
    }

    void read(BitReader in, long tick, boolean ticked) {
        forecast.begin(tick);
        for (RowKeys row = new RowKeys(); row.read(in, forecast.expectedId()); ) {
            int place = JournalReplay.placeOf(storage, row.id);
            int block = Place.block(place);
            int slot = Place.slot(place);
            Page page = storage.writableRow(type, block, slot);
            if ((page == null) != (row.change == Change.INSERT)) {
                throw BadJournal.misfit(
                        "entity " + row.id + (page == null ? " lacks " : " already has ") + Wording.quote(type.name()));
            }
            if (row.change == Change.DELETE) {
                forecast.skip(row.id);
                long[] slots = Bits.empty();
                Bits.set(slots, slot);
                storage.remove(type, block, slots);
            } else if (page == null) {
                Page gaining = storage.writablePage(type, block, slot);
                readFields(in, row, gaining, storage.insert(type, gaining, slot));
            } else {
                readFields(in, row, page, page.row(slot));
            }
        }
        forecast.end(ticked);
    }

    private void readFields(BitReader in, RowKeys key, Page page, int row) {
        forecast.row(key.id);
        for (int field = 0; field < lastTexts.length; field++) {
            FieldType fieldType = forecast.types[field];
            if (fieldType != FieldType.TEXT && fieldType != FieldType.JSON) {
                long bits = forecast.guess(field) + in.signed();
                forecast.note(field, bits);
                put(page, field, row, bits);
            } else if (in.flag()) {
                page.set(field, row, readText(in, field));
            } else if (key.change == Change.INSERT) {
                throw BitReader.malformed();
            }
        }
    }

    private void put(Page page, int field, int row, long bits) {
        switch (forecast.types[field]) {
            case DOUBLE -> page.put(field, row, Columns.canonical(Double.longBitsToDouble(bits)));
            case FLOAT -> page.put(field, row, Columns.canonical(Float.intBitsToFloat((int) bits)));
            case INT -> page.put(field, row, (int) bits);
            case BOOL -> page.put(field, row, bits != 0);
            case ENUM -> {
                if (bits < 0 || bits >= type.field(field).values().size()) {
                    throw BadJournal.misfit(culprit(field) + " has fewer values");
                }
                page.put(field, row, (int) bits);
            }
            default -> page.put(field, row, bits);
        }
    }

    private Object readText(BitReader in, int field) {
        String text = in.textOrNull();
        if (text != null) {
            Object value = forecast.types[field] == FieldType.JSON ? json(text) : text;
            refusals.checkSize(value, type.stored.columns().get(field));
            lastTexts[field] = value;
        }
        Object value = lastTexts[field];
        if (value == null) {
            throw BitReader.malformed();
        }
        return value;
    }

    private static Json json(String text) {
        try {
            return Json.parse(text);
        } catch (EntableException e) {
            throw BitReader.malformed();
        }
    }

    void check() {
        if (type.definition.singleton() && storage.count(type) > 1) {
            throw BadJournal.misfit("two entities would have the singleton " + Wording.quote(type.name()));
        }
        for (int field : type.references) {
            for (int block = 0; block < storage.roster().size(); block++) {
                Page page = storage.page(type, block);
                if (page != null) {
                    checkReferences(page, field);
                }
            }
        }
    }

    private void checkReferences(Page page, int field) {
        for (int slot = Bits.next(page.present(), 0); slot >= 0; slot = Bits.next(page.present(), slot + 1)) {
            Page layer = page.layer(slot);
            long id = ((long[]) layer.columns()[field])[layer.row(slot)];
            if (id != 0 && storage.roster().placeOf(id) < 0) {
                throw BadJournal.misfit(culprit(field) + " would name entity " + id + ", which does not exist");
            }
        }
    }

    private String culprit(int field) {
        return "the field " + Wording.quote(type.name() + "." + type.field(field).name());
    }
}
