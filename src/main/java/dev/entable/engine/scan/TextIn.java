package dev.entable.engine.scan;

import dev.entable.engine.storage.ComponentType;
import java.util.Set;

/** A text field has one of some values. */
public final class TextIn extends RowClause {
    public final int field;
    public final Set<String> texts;

    TextIn(ComponentType type, int field, Set<String> texts) {
        super(type);
        this.field = field;
        this.texts = texts;
    }

    @Override
    protected long testRows(Object[] columns, int from, int count) {
        Object[] values = (Object[]) columns[field];
        long bits = 0;
        for (int i = 0; i < count; i++) {
            bits |= texts.contains(values[from + i]) ? 1L << i : 0;
        }
        return bits;
    }
}
