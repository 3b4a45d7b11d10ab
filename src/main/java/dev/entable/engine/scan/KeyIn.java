package dev.entable.engine.scan;

import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.EntityField;
import dev.entable.model.EntityId;
import java.util.List;

/** A field's {@link ColumnKeys key} is one of some; or, in a list of entities, that of any member is. */
public final class KeyIn extends RowClause {
    public final int field;
    public final KeySet keys;

    public KeyIn(ComponentType type, int field, KeySet keys) {
        super(type);
        this.field = field;
        this.keys = keys;
    }

    @Override
    protected long testRows(Object[] columns, int from, int count) {
        Object column = columns[field];
        long bits = 0;
        if (column instanceof long[] ids) {
            for (int i = 0; i < count; i++) {
                if (keys.contains(ids[from + i])) {
                    bits |= 1L << i;
                }
            }
        } else if (column instanceof Object[] lists) {
            for (int i = 0; i < count; i++) {
                bits |= hasAny(EntityField.named(lists[from + i])) ? 1L << i : 0;
            }
        } else {
            for (int i = 0; i < count; i++) {
                bits |= keys.contains(ColumnKeys.at(column, from + i)) ? 1L << i : 0;
            }
        }
        return bits;
    }

    private boolean hasAny(List<EntityId> members) {
        for (int i = 0; i < members.size(); i++) {
            if (keys.contains(members.get(i).value())) {
                return true;
            }
        }
        return false;
    }
}
