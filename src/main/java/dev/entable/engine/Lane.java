package dev.entable.engine;

import dev.entable.model.Column;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One column's way through a chunk loop. Where every row of a page matches, the window shows the page's own array.
 * Otherwise the matching rows are gathered into a buffer and scattered back, so the user's loop is the same either way.
 */
final class Lane {
    final Column column;
    final ComponentType type;

    private final Draft draft;
    private final int field;
    private @Nullable Window window;
    private int[] rows = {};
    private Object buffer;
    private int size;
    private boolean buffered;

    /** The page's array, once this chunk has asked to write. */
    private @Nullable Object written;

    Lane(Draft draft, Column column, ComponentType type, int field) {
        this.draft = draft;
        this.column = column;
        this.type = type;
        this.field = field;
        buffer = Columns.create(type.fieldType(field), 0);
    }

    Window open(int block, long[] slots, int matches, boolean write) {
        Window open = window == null ? begin(block, slots, matches) : window;
        if (write && written == null) {
            written = draft.writablePage(type, block).writable(field);
            if (!buffered) {
                open.show(written);
            }
            open.limit(size, size);
        }
        return open;
    }

    void flush() {
        if (buffered && written != null) {
            Columns.scatter(buffer, rows, size, written);
        }
    }

    void close() {
        if (window != null) {
            flush();
            window.limit(0, 0);
            window = null;
            written = null;
        }
    }

    private Window begin(int block, long[] slots, int matches) {
        Page page = Objects.requireNonNull(draft.rawPage(type, block));
        if (page.count() == matches && page.rows() > matches) {
            page = draft.writablePage(type, block);
            page.pack();
        }
        size = matches;
        buffered = page.rows() > matches;
        if (buffered) {
            if (rows.length < size) {
                rows = new int[Math.min(Bits.SLOTS, 2 * size)];
                buffer = Columns.create(type.fieldType(field), rows.length);
            }
            page.rowsOf(slots, rows);
            Columns.gather(page.columns()[field], rows, size, buffer, 0);
        }
        Window fresh = switch (type.fieldType(field)) {
            case DOUBLE -> new Window.OfDouble();
            case FLOAT -> new Window.OfFloat();
            case INT -> new Window.OfInt();
            case LONG -> new Window.OfLong();
            default -> new Window.OfBool();
        };
        fresh.show(buffered ? buffer : page.columns()[field]);
        fresh.limit(size, 0);
        window = fresh;
        return fresh;
    }
}
