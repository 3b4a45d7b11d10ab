package dev.entable.engine.loop;

import dev.entable.engine.record.RecordLayout;
import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Page;
import dev.entable.model.Component;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Replaces one component of each match by a function of it and of up to two others. */
public final class UpdateLoop {
    private static final int[] ALL_ROWS = IntStream.range(0, Bits.SLOTS).toArray();

    final LoopSource matches;

    // For the target and then each source: the current batch's columns, and the rows of its matches in them.
    final Object[][] columns;
    final int[][] rows;

    private final int[][] rowBuffers;
    private final List<Component<?>> components;
    private final BiConsumer<Entity, Object> checkedWrite;
    private @Nullable MatchBatch current;

    /** {@code components} are the target and then the sources. */
    public UpdateLoop(LoopSource matches, List<Component<?>> components, BiConsumer<Entity, Object> checkedWrite) {
        this.matches = matches;
        this.components = components;
        this.checkedWrite = checkedWrite;
        columns = new Object[components.size()][];
        rows = new int[components.size()][];
        rowBuffers = new int[components.size()][0];
    }

    /** {@code function} is the user's own, and {@code forEntity} applies it to an entity's knowledge. */
    public void run(Object function, Function<Entity, ?> forEntity) {
        Kernel kernel = kernel(function);
        List<ComponentType> types = new ArrayList<>();
        components.forEach(component -> types.add(matches.type(component.name())));
        MatchBatch.forEach(matches, batch -> {
            int done = 0;
            if (kernel != null) {
                current = batch;
                Page written = batch.page(types.get(0), true);
                open(0, written, written.withWritablePlainColumns(), batch);
                for (int i = 1; i < types.size(); i++) {
                    Page read = batch.page(types.get(i), false);
                    open(i, read, read.columns(), batch);
                }
                done = kernel.run(this, function, written, batch.size);
            }
            oneByOne(batch, done, forEntity);
        });
    }

    public static NullPointerException noResult() {
        return new NullPointerException(
                "The function given to update returned null. Return the new knowledge, or the old to keep it.");
    }

    /** Writes the result for one of the current batch's entities. */
    void writeChecked(int index, Object result) {
        checkedWrite.accept(Objects.requireNonNull(current).entity(index), result);
    }

    private @Nullable Kernel kernel(Object function) {
        List<RecordLayout> layouts = new ArrayList<>();
        for (Component<?> component : components) {
            RecordLayout layout = component.type() == Values.class ? null : matches.layout(component.type());
            if (layout == null) {
                return null;
            }
            layouts.add(layout);
        }
        return Kernels.of(function.getClass(), layouts);
    }

    private void open(int component, Page page, Object[] pageColumns, MatchBatch batch) {
        columns[component] = pageColumns;
        if (page.holdsOnly(batch.size)) {
            rows[component] = ALL_ROWS;
            return;
        }
        if (rowBuffers[component].length < batch.size) {
            rowBuffers[component] = new int[Math.min(Bits.SLOTS, 2 * batch.size)];
        }
        rows[component] = rowBuffers[component];
        batch.rowsIn(page, rows[component]);
    }

    /**
     * The way through entities. It serves components without a class, and the rest of a batch once the function has
     * destroyed an entity, which a kernel could not skip.
     */
    private void oneByOne(MatchBatch batch, int from, Function<Entity, ?> forEntity) {
        for (int index = from; index < batch.size; index++) {
            Entity entity = batch.entity(index);
            if (!entity.destroyed()) {
                apply(entity, forEntity);
            }
        }
    }

    /** Updates one entity. */
    public void apply(Entity entity, Function<Entity, ?> forEntity) {
        Object result = forEntity.apply(entity);
        if (result == null) {
            throw noResult();
        }
        checkedWrite.accept(entity, result);
    }
}
