package dev.entable.engine.loop;

import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Page;
import dev.entable.jit.HiddenCopies;
import dev.entable.model.Column;
import dev.entable.model.Component;
import dev.entable.model.FieldType;
import dev.entable.world.Bools;
import dev.entable.world.Chunk;
import dev.entable.world.Doubles;
import dev.entable.world.Entity;
import dev.entable.world.Enums;
import dev.entable.world.Floats;
import dev.entable.world.Ints;
import dev.entable.world.Longs;
import dev.entable.world.Lookup;
import dev.entable.world.Query;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hands a query's matches to a callback, one batch at a time. */
public final class ChunkLoop {
    /** Refuses an id, or 0, that an entity's field cannot be given. */
    public interface ReferenceCheck {
        void accept(Entity entity, ComponentType type, int field, long id);
    }

    private static final MethodHandle OPEN = findOpen();

    /**
     * Called through an instance field, which the JIT cannot see through. Inlined once for each column, opening would
     * use up the callback's inlining budget, and its loop would then call get and set instead of inlining them.
     */
    private final MethodHandle open = OPEN;

    private final LoopSource source;
    private final Query query;
    private final List<ColumnBuffer> buffers = new ArrayList<>();
    private final ReferenceCheck referenceCheck;
    private @Nullable OpenChunk current;

    /** The current chunk's block once it has a column that is ahead of its page; otherwise -1. */
    private int blockAhead = -1;

    /** A bit for each component that has had such a column, by its index modulo 64. */
    private long typesAhead;

    public ChunkLoop(LoopSource source, Query query, ReferenceCheck referenceCheck) {
        this.source = source;
        this.query = query;
        this.referenceCheck = referenceCheck;
    }

    public void run(Consumer<Chunk> callback) {
        MatchBatch.forEach(source, batch -> visit(new OpenChunk(batch), callback));
    }

    private void visit(OpenChunk chunk, Consumer<Chunk> callback) {
        current = chunk;
        try {
            callback.accept(chunk);
        } finally {
            current = null;
            blockAhead = -1;
            for (int i = 0; i < buffers.size(); i++) {
                buffers.get(i).close();
            }
        }
    }

    /** Puts a component's buffered values for a block in their page, so that they can be read in another way. */
    public void flush(ComponentType type, int block) {
        for (int i = 0; block == blockAhead && i < buffers.size(); i++) {
            if (buffers.get(i).type == type) {
                buffers.get(i).flush();
            }
        }
    }

    /** The same for one entity. */
    public void flush(ComponentType type, int block, int slot) {
        if ((typesAhead & (1L << type.index)) != 0 && block == blockAhead) {
            flushRow(type, slot);
        }
    }

    private void flushRow(ComponentType type, int slot) {
        for (int i = 0; current != null && i < buffers.size(); i++) {
            int index = buffers.get(i).type == type ? current.batch.indexOf(slot) : -1;
            if (index >= 0) {
                buffers.get(i).flush(index);
            }
        }
    }

    void checkInChunk() {
        if (current == null) {
            throw ended();
        }
    }

    private static IllegalStateException ended() {
        return new IllegalStateException("This chunk has ended. Use a chunk only inside its own callback.");
    }

    private static MethodHandle findOpen() {
        try {
            MethodType type = MethodType.methodType(ColumnView.class, Column.class, FieldType.class, boolean.class);
            return MethodHandles.lookup().findVirtual(OpenChunk.class, "openColumn", type);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("OpenChunk.openColumn is missing.", e);
        }
    }

    private ColumnBuffer buffer(Column column, FieldType fieldType) {
        for (int i = 0; i < buffers.size(); i++) {
            if (buffers.get(i).column == column) {
                return buffers.get(i);
            }
        }
        for (ColumnBuffer buffer : buffers) {
            if (buffer.column.equals(column)) {
                return buffer;
            }
        }
        ComponentType type = source.type(column.component());
        int field = ColumnBuffer.field(type, column, fieldType);
        if (!query.required().contains(type.name())) {
            throw new IllegalArgumentException(ColumnBuffer.describe(column)
                    + " belongs to a component that the query does not require. Add it to the query.");
        }
        ColumnBuffer buffer = new ColumnBuffer(column, type, field, referenceCheck);
        buffers.add(buffer);
        return buffer;
    }

    private final class OpenChunk implements Chunk {
        private final MatchBatch batch;
        private final int size;

        // The page of the column opened last: the next is usually another field of the same component.
        private @Nullable Page page;
        private @Nullable ComponentType pageType;
        private boolean pageWritable;

        OpenChunk(MatchBatch batch) {
            this.batch = batch;
            size = batch.size;
        }

        @Override
        public int size() {
            return size;
        }

        @Override
        public long id(int index) {
            checkOpen();
            return batch.id(index);
        }

        @Override
        public Lookup lookup(Component<?> component) {
            checkOpen();
            return new ColumnLookup(ChunkLoop.this, source.storage(), source.type(component.name()));
        }

        @Override
        public Entity entity(int index) {
            checkOpen();
            return batch.entity(index);
        }

        @Override
        public Doubles read(Column.OfDouble column) {
            return (Doubles) open(column, FieldType.DOUBLE, false);
        }

        @Override
        public Floats read(Column.OfFloat column) {
            return (Floats) open(column, FieldType.FLOAT, false);
        }

        @Override
        public Ints read(Column.OfInt column) {
            return (Ints) open(column, FieldType.INT, false);
        }

        @Override
        public Longs read(Column.OfLong column) {
            return (Longs) open(column, FieldType.LONG, false);
        }

        @Override
        public Bools read(Column.OfBool column) {
            return (Bools) open(column, FieldType.BOOL, false);
        }

        @Override
        public Longs read(Column.OfEntity column) {
            return (Longs) open(column, FieldType.ENTITY, false);
        }

        @Override
        @SuppressWarnings("unchecked")
        public <E extends Enum<E>> Enums<E> read(Column.OfEnum<E> column) {
            return (Enums<E>) open(column, FieldType.ENUM, false);
        }

        @Override
        public Doubles.Writable write(Column.OfDouble column) {
            return (Doubles.Writable) open(column, FieldType.DOUBLE, true);
        }

        @Override
        public Floats.Writable write(Column.OfFloat column) {
            return (Floats.Writable) open(column, FieldType.FLOAT, true);
        }

        @Override
        public Ints.Writable write(Column.OfInt column) {
            return (Ints.Writable) open(column, FieldType.INT, true);
        }

        @Override
        public Longs.Writable write(Column.OfLong column) {
            return (Longs.Writable) open(column, FieldType.LONG, true);
        }

        @Override
        public Bools.Writable write(Column.OfBool column) {
            return (Bools.Writable) open(column, FieldType.BOOL, true);
        }

        @Override
        public Longs.Writable write(Column.OfEntity column) {
            return (Longs.Writable) open(column, FieldType.ENTITY, true);
        }

        @Override
        @SuppressWarnings("unchecked")
        public <E extends Enum<E>> Enums.Writable<E> write(Column.OfEnum<E> column) {
            return (Enums.Writable<E>) open(column, FieldType.ENUM, true);
        }

        private ColumnView open(Column column, FieldType fieldType, boolean write) {
            try {
                return (ColumnView) open.invokeExact(this, column, fieldType, write);
            } catch (Throwable e) {
                throw HiddenCopies.unchecked(e);
            }
        }

        @SuppressWarnings({"UnusedMethod", "EffectivelyPrivate"})
        ColumnView openColumn(Column column, FieldType fieldType, boolean write) {
            checkOpen();
            ColumnBuffer buffer = buffer(column, fieldType);
            ColumnView opened = buffer.opened(write);
            if (opened != null) {
                return opened;
            }
            if (page == null || buffer.type != pageType || (write && !pageWritable)) {
                page = batch.page(buffer.type, write);
                pageType = buffer.type;
                pageWritable = write;
            }
            ColumnView view = buffer.open(page, batch, write);
            if (buffer.isAhead()) {
                blockAhead = batch.block;
                typesAhead |= 1L << buffer.type.index;
            }
            return view;
        }

        private void checkOpen() {
            source.checkOpen();
            if (current != this) {
                throw ended();
            }
        }
    }
}
