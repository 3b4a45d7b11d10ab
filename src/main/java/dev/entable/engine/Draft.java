package dev.entable.engine;

import dev.entable.catalog.change.CatalogChange;
import dev.entable.catalog.change.CatalogEditor;
import dev.entable.engine.loop.ChunkLoop;
import dev.entable.engine.loop.UpdateLoop;
import dev.entable.engine.record.RecordBinding;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Page;
import dev.entable.engine.storage.Storage;
import dev.entable.model.ChildOf;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.store.Heap;
import dev.entable.world.Chunk;
import dev.entable.world.Entity;
import dev.entable.world.Event;
import dev.entable.world.Query;
import dev.entable.world.Transaction;
import dev.entable.world.TriFunction;
import dev.entable.world.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The next version of a world while it is being written. Dropping it undoes everything. */
public class Draft extends WorldState implements Transaction {
    final KnowledgeWriter knowledge = new KnowledgeWriter(this);
    final RecordWriter records = new RecordWriter(this);
    final PendingDestroys destroys = new PendingDestroys(this);
    final Hierarchy hierarchy = new Hierarchy(this);
    final List<Event> events = new ArrayList<>();

    /** Whether anything has been written that may need more memory. Numbers and removals never do. */
    boolean mayHaveGrown;

    private final Version origin;
    private final Heap.Claim claim = new Heap.Claim();
    private Version base;
    private @Nullable Thread thread = Thread.currentThread();
    private long allocatedAtCheckpoint;
    private long nextEntityId;
    private long nextClaim = Heap.STEP;

    /** Set while a loop works on raw columns, which other writes could move from under it. */
    private boolean looping;

    /** That loop, if it may hold values that their pages lack. */
    private @Nullable ChunkLoop chunkLoop;

    /** Starts a write. */
    public Draft(Version base) {
        super(base.header, base.registry, base.storage.edit());
        this.base = base;
        origin = base;
        nextEntityId = header.nextEntityId();
    }

    /** Destroys what waits for it, checks the rules, and ends this draft. */
    public final Revision finish() {
        Map<Long, String> culprits = destroys.apply();
        checkRules();
        Revision revision = checkpoint(Revision.API, culprits);
        if (mayHaveGrown && Heap.isProtected()) {
            claimGrowth();
        }
        end();
        return revision;
    }

    @Override
    public final View before() {
        return origin;
    }

    @Override
    public final void emit(Record event) {
        checkOpen();
        events.add(Event.of(event).at(tick()));
    }

    @Override
    public final void emit(String type, Json data) {
        checkOpen();
        events.add(Event.of(type, data).at(tick()));
    }

    /** Its events, also once it has ended. */
    public final List<Event> allEvents() {
        return List.copyOf(events);
    }

    /** Makes every handle from this draft throw from now on. */
    public final void end() {
        thread = null;
        claim.close();
    }

    /** The objects that this draft was given and that must be closed one day, whether or not it still holds them. */
    public final List<AutoCloseable> closeables() {
        return knowledge.closeables;
    }

    /** Applies a change of definitions to the rows; it must be the caller's last use of any query. */
    public final CatalogChange redefine(CatalogEditor.Author author, Function<CatalogEditor, CatalogChange> plan) {
        return new Redefinition(draft()).apply(author, plan);
    }

    /** Freezes what has been written so far. Later writes copy again. */
    final Revision checkpoint(String by, Map<Long, String> culprits) {
        if (nextEntityId != header.nextEntityId()) {
            header = header.withProgress(header.tick(), nextEntityId);
        }
        Storage frozen = storage.freeze();
        if (!frozen.sharesEverythingWith(base.storage) || !header.equals(base.header)) {
            base = new Version(header, registry, frozen);
        }
        Revision revision = new Revision(base, by, culprits, allocatedSinceCheckpoint() + Revision.OVERHEAD);
        allocatedAtCheckpoint = storage.token().bytes();
        return revision;
    }

    final long allocatedSinceCheckpoint() {
        return storage.token().bytes() - allocatedAtCheckpoint;
    }

    final boolean wroteAuditedSinceCheckpoint() {
        for (ComponentType type : registry.audited) {
            if (storage.directory(type) != base.storage.directory(type)) {
                return true;
            }
        }
        return false;
    }

    /** What has been written so far, with no rule checked. */
    final Version current() {
        return new Version(header, registry, storage.freeze());
    }

    /** Checks the rules that may be broken for a moment, but must hold after each system and write. */
    public final void checkRules() {
        Singletons.check(this);
        hierarchy.check();
    }

    @Override
    public final Entity spawn(Record... components) {
        return draft().spawn(null, false, components);
    }

    @Override
    public final Entity spawn(String assemblage, Record... components) {
        return draft().spawn(Objects.requireNonNull(assemblage), false, components);
    }

    @Override
    public final Entity spawnTransient(Record... components) {
        return draft().spawn(null, true, components);
    }

    @Override
    public final Entity spawnTransient(String assemblage, Record... components) {
        return draft().spawn(Objects.requireNonNull(assemblage), true, components);
    }

    /** Spawns an entity that counts as spawned from the assemblage with this id, or 0, but gets nothing from it. */
    public final Entity spawnEmpty(int assemblageId) {
        EntityHandle entity = draft().spawnBare(false);
        storage.writableBlock(entity.block).setAssemblage(entity.slot, assemblageId);
        return entity;
    }

    /** The caller may catch a refusal and go on, so an entity that is only half made must not stay. */
    private EntityHandle spawn(@Nullable String assemblage, boolean isTransient, Record[] components) {
        EntityHandle entity = null;
        try {
            entity = assemblage == null ? spawnBare(isTransient) : Spawner.spawn(this, assemblage, isTransient);
            for (Record component : components) {
                RecordBinding<?> binding = registry.binding(component.getClass());
                if (binding.type.merges) {
                    knowledge.patch(entity, binding.type, binding.valuesOf(component));
                } else {
                    records.set(entity, component);
                }
            }
            return entity;
        } catch (RuntimeException e) {
            if (entity != null) {
                destroys.add(entity);
            }
            Arrays.stream(components).filter(Objects::nonNull).forEach(knowledge::noteCloseables);
            throw e;
        }
    }

    @Override
    public final <A> void update(Query query, Component<A> target, UnaryOperator<A> change) {
        update(query, List.of(target), change, entity -> change.apply(entity.get(target)));
    }

    @Override
    public final <A, B> void update(Query query, Component<A> target, Component<B> source, BiFunction<A, B, A> change) {
        update(query, List.of(target, source), change, entity -> change.apply(entity.get(target), entity.get(source)));
    }

    @Override
    public final <A, B, C> void update(
            Query query, Component<A> target, Component<B> first, Component<C> second, TriFunction<A, B, C, A> change) {
        update(
                query,
                List.of(target, first, second),
                change,
                entity -> change.apply(entity.get(target), entity.get(first), entity.get(second)));
    }

    private void update(Query query, List<Component<?>> components, Object change, Function<Entity, ?> forEntity) {
        Component<?> target = components.get(0);
        Filter filter = new Filter(draft(), query.with(components.toArray(new Component<?>[0])));
        UpdateLoop loop = new UpdateLoop(
                query.isReordered() ? filter : filter.narrowed(),
                components,
                (entity, result) -> knowledge.replace((EntityHandle) entity, target, result));
        if (query.isReordered()) {
            whileLooping(null, () -> filter.selection().forEach(entity -> loop.apply(entity, forEntity)));
        } else {
            whileLooping(null, () -> loop.run(change, forEntity));
        }
    }

    @Override
    public final void chunks(Query query, Consumer<Chunk> callback) {
        if (query.isReordered()) {
            throw new IllegalArgumentException(
                    "Chunks come in ascending id, so they cannot put parents first or follow orderBy. Use update, or loop"
                            + " over the query.");
        }
        ChunkLoop loop = new ChunkLoop(new Filter(draft(), query).narrowed(), query, knowledge::checkReference);
        whileLooping(loop, () -> loop.run(callback));
    }

    final EntityHandle spawnBare(boolean isTransient) {
        registry.limits.check(Limit.ENTITIES, storage.roster().entityCount() + 1, "The spawn");
        if (nextEntityId > EntityId.MAX) {
            throw new EntableException(
                    ErrorCode.OVER_LIMIT, "The world has used every entity id. Lower world.next_entity_id in a save.");
        }
        EntityHandle entity = append(nextEntityId++);
        if (isTransient) {
            storage.writableBlock(entity.block).markTransient(entity.slot);
        }
        return entity;
    }

    /** Called before a component is added. The one that may not be defined yet is {@link ChildOf}. */
    final void define(ComponentType type) {
        if (type.index == registry.types.size()) {
            registry.limits.check(
                    Limit.COMPONENTS, type.index + 1, "The world, with the built-in component 'ChildOf',");
            registry = registry.withChildOf();
            storage.changeTypes(registry.types, Set.of());
        }
    }

    final EntityHandle append(long id) {
        grow();
        int slot = storage.append(id);
        return new EntityHandle(this, storage.roster().size() - 1, slot, id);
    }

    /** Called before each addition, so that a change that is far too large is refused long before its end. */
    final void grow() {
        mayHaveGrown = true;
        long allocated = storage.token().bytes();
        if (allocated > nextClaim && Heap.isProtected()) {
            // Ever more rarely, because each claim measures all that has been written.
            nextClaim = allocated + Math.max(Heap.STEP, allocated / 8);
            claimGrowth();
        }
    }

    void claimGrowth() {
        claim.keep(bytes() - origin.bytes(), "The world");
        // Entities share a text in memory, but the commit holds it once for each.
        claim.borrow(knowledge.addedText, "The text of the changed entities");
    }

    private void whileLooping(@Nullable ChunkLoop chunks, Runnable loop) {
        looping = true;
        chunkLoop = chunks;
        try {
            loop.run();
        } finally {
            looping = false;
            chunkLoop = null;
            storage.closePages();
        }
    }

    /** Makes sure that an entity's knowledge may be read, and is in its page. */
    final void beforeRead(ComponentType type, int block, int slot) {
        checkOpen();
        if (chunkLoop != null) {
            chunkLoop.flush(type, block, slot);
        }
    }

    @Override
    public final @Nullable Page page(ComponentType type, int block) {
        if (chunkLoop != null) {
            chunkLoop.flush(type, block);
        }
        return super.page(type, block);
    }

    @Override
    final void checkOpen() {
        if (thread != Thread.currentThread()) {
            throw new IllegalStateException(
                    thread == null
                            ? "This transaction has ended. Keep an entity's id, and look it up in the next one."
                            : "This transaction belongs to another thread. Use it only on the thread that got it.");
        }
    }

    final boolean isLooping() {
        return looping;
    }

    @Override
    final Draft draft() {
        checkOpen();
        if (looping) {
            throw new IllegalStateException("Inside chunks and update, entities can be read and destroyed, but not"
                    + " spawned or changed. Do that afterwards, or loop over a query instead.");
        }
        return this;
    }

    @Override
    final long @Nullable [] pendingDestroys(int block) {
        return destroys.pending(block);
    }
}
