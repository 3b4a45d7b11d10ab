package dev.entable.engine.journal;

import dev.entable.engine.diff.PageDiff;
import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.Block;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Page;
import dev.entable.engine.storage.Place;
import dev.entable.engine.storage.Storage;
import dev.entable.model.Json;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes one record of knowledge, for a {@link KnowledgeReplay}: the ids that have lost the component, then a batch for each
 * page in which rows are new or may have changed. It works on whole columns, since a cursor over rows takes several times as long.
 */
final class KnowledgeEncoder {
    private final BitWriter out;
    private final Storage before;
    private final Storage after;
    private final ComponentType type;
    private final Forecast forecast;
    private final Batch batch;
    private final @Nullable Object[] lastTexts;
    private long lastId;

    /** Both storages have the same components. */
    KnowledgeEncoder(BitWriter out, Storage before, Storage after, ComponentType type, Forecast forecast, Batch batch) {
        this.out = out;
        this.before = before;
        this.after = after;
        this.type = type;
        this.forecast = forecast;
        this.batch = batch;
        lastTexts = new Object[type.fieldCount()];
    }

    /** False as soon as the frame and the forecast need more than {@code room}. */
    boolean write(long room) {
        writeRemoved();
        for (int index = 0; index < after.roster().size(); index++) {
            Page page = after.page(type, index);
            if (page != null
                    && page != before.directory(type).page(after.roster().key(index))) {
                writePage(after.roster().block(index), page, room);
            }
            if (out.size() + forecast.bytes() > room) {
                return false;
            }
        }
        out.number(0);
        return true;
    }

    private void writeRemoved() {
        long last = 0;
        for (int index = 0; index < before.roster().size(); index++) {
            Page page = before.page(type, index);
            if (page == null
                    || page == after.directory(type).page(before.roster().key(index))) {
                continue;
            }
            Block block = before.roster().block(index);
            long[] gone = block.stored(page.present()).clone();
            Page twin = twin(after, block);
            if (twin != null) {
                Bits.andNot(gone, twin.present());
            }
            for (int slot = Bits.next(gone, 0); slot >= 0; slot = Bits.next(gone, slot + 1)) {
                if (livesWithout(block.id(slot))) {
                    out.number(block.id(slot) - last);
                    last = block.id(slot);
                }
            }
        }
        out.number(0);
    }

    private boolean livesWithout(long id) {
        int place = after.roster().placeOf(id);
        Page page = place < 0 ? null : after.page(type, Place.block(place));
        return place >= 0 && (page == null || !page.has(Place.slot(place)));
    }

    /** The page that another storage has for a block, unless the block is new or has been merged. */
    private @Nullable Page twin(Storage other, Block block) {
        int index = other.roster().indexOfTwin(block);
        return index < 0 ? null : other.page(type, index);
    }

    private void writePage(Block block, Page page, long room) {
        Page twin = twin(before, block);
        long[] changed = block.stored(twin == null ? page.present() : PageDiff.written(page, twin));
        batch.size = Bits.count(changed);
        if (batch.size == 0) {
            return;
        }
        int[] slots = Bits.list(changed, batch.size);
        for (int i = 0; i < slots.length; i++) {
            batch.ids[i] = block.id(slots[i]);
        }
        writeIds();
        Page layer = page.readableLayer(changed, batch.size);
        layer.rowsOf(changed, batch.rows);
        for (int field = 0; field < type.fieldCount(); field++) {
            if (layer.columns()[field] instanceof Object[] texts) {
                for (int i = 0; i < slots.length && out.size() <= room; i++) {
                    Object value = texts[batch.rows[i]];
                    boolean same =
                            twin != null && twin.has(slots[i]) && Objects.equals(value, twin.valueOf(slots[i], field));
                    out.flag(!same);
                    if (!same) {
                        writeText(field, value);
                    }
                }
            } else {
                gather(layer.columns()[field]);
                forecast.guess(batch, field);
                forecast.note(batch, field);
                out.differences(batch.values, batch.guesses, batch.size);
            }
        }
    }

    private void writeIds() {
        boolean expected = forecast.expects(batch);
        out.number(batch.size);
        out.flag(expected);
        for (int i = 0; i < batch.size && !expected; i++) {
            out.number(batch.ids[i] - (i == 0 ? lastId : batch.ids[i - 1]) - 1);
        }
        lastId = batch.ids[batch.size - 1];
        forecast.add(batch);
    }

    /** Any object as text, and only once for neighbours that share it. An optional field first says if it has one. */
    private void writeText(int field, @Nullable Object value) {
        if (type.field(field).optional()) {
            out.flag(value != null);
        }
        if (value != null) {
            Object text = value instanceof List<?> ids ? Json.of(ids) : value;
            out.text(text.equals(lastTexts[field]) ? null : text.toString());
            lastTexts[field] = text;
        }
    }

    private void gather(Object column) {
        for (int i = 0; i < batch.size; i++) {
            batch.values[i] = bits(column, batch.rows[i]);
        }
    }

    private static long bits(Object column, int row) {
        if (column instanceof double[] values) {
            return Double.doubleToRawLongBits(values[row]);
        }
        if (column instanceof float[] values) {
            return Float.floatToRawIntBits(values[row]);
        }
        if (column instanceof int[] values) {
            return values[row];
        }
        if (column instanceof long[] values) {
            return values[row];
        }
        return ((boolean[]) column)[row] ? 1 : 0;
    }
}
