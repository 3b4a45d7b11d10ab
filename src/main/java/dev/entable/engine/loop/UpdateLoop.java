package dev.entable.engine.loop;

import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Page;
import dev.entable.engine.storage.RecordAccess;
import dev.entable.model.Component;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Replaces one component of every entity that has it and a second one, by a function of the two. */
public final class UpdateLoop<A, B> {
    private final LoopSource matches;
    private final Component<A> target;
    private final Component<B> source;
    private final RowList targetRows = new RowList();
    private final RowList sourceRows = new RowList();

    public UpdateLoop(LoopSource matches, Component<A> target, Component<B> source) {
        this.matches = matches;
        this.target = target;
        this.source = source;
    }

    /** {@code unary} is the user's function if it takes the target alone; {@code change} then calls it. */
    public void run(@Nullable UnaryOperator<A> unary, BiFunction<A, B, A> change, BiConsumer<Entity, A> checkedWrite) {
        Object function = unary == null ? change : unary;
        Kernel kernel = kernel(function, unary != null);
        ComponentType targetType = matches.type(target.name());
        ComponentType sourceType = matches.type(source.name());
        MatchBatch.forEach(matches, batch -> {
            int done = 0;
            if (kernel != null) {
                Page written = batch.page(targetType, true);
                Object[] columns = written.writableColumns();
                Page read = batch.page(sourceType, false);
                int[] into = targetRows.of(written, batch);
                int[] from = sourceRows.of(read, batch);
                done = kernel.run(matches, function, columns, into, read.columns(), from, batch.size);
            }
            oneByOne(batch, done, change, checkedWrite);
        });
    }

    static NullPointerException noResult() {
        return new NullPointerException(
                "The function given to update returned null. Return the new knowledge, or the old to keep it.");
    }

    private @Nullable Kernel kernel(Object function, boolean unary) {
        if (target.type() == Values.class || source.type() == Values.class) {
            return null;
        }
        RecordAccess targetAccess = matches.access(target.type());
        RecordAccess sourceAccess = matches.access(source.type());
        return targetAccess == null || sourceAccess == null
                ? null
                : Kernels.of(function.getClass(), targetAccess, sourceAccess, unary);
    }

    /**
     * The slow way, through entities. It serves components whose values need checking, and the rest of a batch once the
     * function has destroyed an entity, which a kernel could not skip.
     */
    private void oneByOne(MatchBatch batch, int from, BiFunction<A, B, A> change, BiConsumer<Entity, A> checkedWrite) {
        for (int index = from; index < batch.size; index++) {
            Entity entity = batch.entity(index);
            if (!entity.destroyed()) {
                A result = change.apply(entity.get(target), entity.get(source));
                if (result == null) {
                    throw noResult();
                }
                checkedWrite.accept(entity, result);
            }
        }
    }

    /** The rows of a batch's matches in a page, in a buffer that is used again for each batch. */
    private static final class RowList {
        private static final int[] ALL = IntStream.range(0, Bits.SLOTS).toArray();

        private int[] rows = {};

        int[] of(Page page, MatchBatch batch) {
            if (page.holdsOnly(batch.size)) {
                return ALL;
            }
            if (rows.length < batch.size) {
                rows = new int[Math.min(Bits.SLOTS, 2 * batch.size)];
            }
            batch.rowsIn(page, rows);
            return rows;
        }
    }
}
