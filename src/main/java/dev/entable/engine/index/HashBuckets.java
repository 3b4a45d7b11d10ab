package dev.entable.engine.index;

import dev.entable.engine.scan.Clause;
import dev.entable.engine.scan.ColumnKeys;
import dev.entable.engine.scan.KeyIn;
import dev.entable.engine.scan.Labelled;
import dev.entable.engine.scan.Range;
import dev.entable.engine.scan.TextIn;
import dev.entable.engine.storage.EntityField;
import java.util.List;
import java.util.function.IntConsumer;

/** Buckets for equal values: labels, {@code =}, {@code in}, and the holders of an entity field. */
record HashBuckets(int count) implements Buckets {
    @Override
    public int of(Object[] columns, int row) {
        if (columns[0] instanceof Object[] texts) {
            return texts[row] == null ? NONE : of(texts[row].hashCode());
        }
        return of(ColumnKeys.at(columns[0], row));
    }

    @Override
    public void forEach(Object[] columns, int row, IntConsumer visitor) {
        if (columns[0] instanceof Object[] lists && lists[row] instanceof List<?> members) {
            EntityField.named(members).forEach(id -> visitor.accept(of(id.value())));
        } else {
            Buckets.super.forEach(columns, row, visitor);
        }
    }

    /** Keys that differ only in their last byte stay neighbours, so that a run of ids is filed in one cache line. */
    private int of(long key) {
        long high = (key >>> 8) * 0x9E3779B97F4A7C15L;
        long mixed = (high ^ (high >>> 32)) * 0x9E3779B97F4A7C15L;
        return (int) (key + (mixed >>> 32)) & (count - 1);
    }

    @Override
    public boolean search(Clause clause, Index index, Places found) {
        if (clause instanceof KeyIn in) {
            for (int i = 0; i < in.keys.size(); i++) {
                if (!collect(in.keys.get(i), index, found)) {
                    return false;
                }
            }
            return true;
        }
        if (clause instanceof TextIn in) {
            return in.texts.stream().allMatch(text -> collect(text.hashCode(), index, found));
        }
        return collect(clause instanceof Labelled l ? l.label().hashCode() : ((Range) clause).low, index, found);
    }

    private boolean collect(long key, Index index, Places found) {
        int bucket = of(key);
        return index.collect(bucket, bucket, null, found);
    }
}
