package dev.entable.engine.loop;

import dev.entable.engine.record.EnumPositions;
import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.Columns;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Page;
import dev.entable.model.Column;
import dev.entable.model.FieldType;
import dev.entable.text.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Serves one column to each chunk of a loop. Where every row of a page matches, the view shows the page's own array.
 * Otherwise the matching rows are gathered into a buffer and scattered back, so the user's loop is the same either way.
 */
final class ColumnBuffer {
    final Column column;
    final ComponentType type;

    private final int field;
    private final ChunkLoop.ReferenceCheck referenceCheck;
    private final @Nullable EnumPositions enumPositions;
    private @Nullable ColumnView view;
    private int[] rows = {};
    private Object buffer;
    private int size;
    private boolean buffered;

    /** The page's array, once this chunk has asked to write. */
    private @Nullable Object written;

    ColumnBuffer(Column column, ComponentType type, int field, ChunkLoop.ReferenceCheck referenceCheck) {
        this.column = column;
        this.type = type;
        this.field = field;
        this.referenceCheck = referenceCheck;
        buffer = Columns.create(type.fieldType(field), 0);
        enumPositions = column instanceof Column.OfEnum<?> choice
                ? EnumPositions.of(choice.type(), type.field(field).values())
                : null;
    }

    /** The position of a column's field, which must have the type that is asked for. */
    static int field(ComponentType type, Column column, FieldType fieldType) {
        int field = type.definition.position(column.field());
        if (type.fieldType(field) != fieldType) {
            throw new IllegalArgumentException(describe(column) + " has the type " + type.fieldType(field)
                    + " in this world, not " + fieldType + ". Ask for it by that type.");
        }
        if (type.field(field).optional()) {
            throw new IllegalArgumentException(describe(column)
                    + " is optional, and the columns of a chunk cannot be null. Use update or a query for it.");
        }
        return field;
    }

    static String describe(Column column) {
        return "Column " + Wording.quote(column.component() + "." + column.field());
    }

    /** The view, if this chunk has opened it already, and for writing if that is asked. */
    @Nullable
    ColumnView opened(boolean write) {
        return write && written == null ? null : view;
    }

    ColumnView open(Page page, MatchBatch batch, boolean write) {
        ColumnView open = view == null ? newView(batch) : view;
        Object array = write ? page.writable(field) : page.columns()[field];
        size = batch.size;
        buffered = !page.holdsOnly(size);
        if (buffered) {
            gather(page, batch, array);
        }
        open.show(buffered ? buffer : array);
        open.limit(size, write ? size : 0);
        written = write ? array : null;
        view = open;
        return open;
    }

    /** Whether the page lacks some of what the chunk has written. */
    boolean isAhead() {
        return buffered && written != null;
    }

    void flush() {
        if (buffered && written != null) {
            Columns.scatter(buffer, rows, size, written);
        }
    }

    void flush(int index) {
        if (buffered && written != null) {
            System.arraycopy(buffer, index, written, rows[index], 1);
        }
    }

    void close() {
        if (written != null) {
            // In a pass of its own: inside set, it would make the user's loop too large for the JIT to vectorize.
            Columns.canonicalize(buffered ? buffer : written, size);
        }
        if (view != null) {
            flush();
            view.limit(0, 0);
            view = null;
            written = null;
        }
    }

    private void gather(Page page, MatchBatch batch, Object array) {
        if (rows.length < size) {
            rows = new int[Math.min(Bits.SLOTS, 2 * size)];
            buffer = Columns.create(type.fieldType(field), rows.length);
        }
        batch.rowsIn(page, rows);
        Columns.gather(array, rows, size, buffer, 0);
    }

    private ColumnView newView(MatchBatch batch) {
        return switch (type.fieldType(field)) {
            case DOUBLE -> new ColumnView.OfDouble();
            case FLOAT -> new ColumnView.OfFloat();
            case INT -> new ColumnView.OfInt();
            case LONG -> new ColumnView.OfLong();
            case ENTITY ->
                new ColumnView.OfEntity((index, id) -> referenceCheck.accept(batch.entity(index), type, field, id));
            case ENUM -> new ColumnView.OfEnum<>(Objects.requireNonNull(enumPositions), this::positionOrRefusal);
            default -> new ColumnView.OfBool();
        };
    }

    private int positionOrRefusal(@Nullable Object constant) {
        return type.enumPosition(field, String.valueOf(type.definition.accept(column.field(), constant)));
    }
}
