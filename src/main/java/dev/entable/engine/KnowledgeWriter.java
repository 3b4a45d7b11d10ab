package dev.entable.engine;

import dev.entable.model.Transient;
import dev.entable.catalog.ValueSize;
import dev.entable.engine.record.RecordBinding;
import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.Columns;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.EntityField;
import dev.entable.engine.storage.Page;
import dev.entable.engine.storage.TextBytes;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Values;
import dev.entable.text.Unicode;
import dev.entable.text.Wording;
import dev.entable.world.Entity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Writes a draft's knowledge: it checks values before it touches a page. */
final class KnowledgeWriter {
    /** Marks the fields that a patch leaves alone. */
    private static final Object KEEP = new Object();

    private final Draft draft;

    /** The characters of the texts and labels written, less those that they replaced. */
    long addedText;

    /** The objects that were written and must be closed one day, whether or not the draft still holds them. */
    final List<AutoCloseable> closeables = new ArrayList<>();

    KnowledgeWriter(Draft draft) {
        this.draft = draft;
    }

    /** The slow way to set a record, which takes every one, and words every refusal. */
    void setAsValues(EntityHandle entity, RecordBinding<?> binding, Record record) {
        noteCloseables(record);
        List<@Nullable Object> row = checked(entity, binding.type, binding.valuesOf(record), binding.type.defaults());
        if (draft.registry.records.readsOtherwise(binding.type.name(), record.getClass())) {
            checkRecord(binding.type, row);
        }
        put(entity, binding.type, row);
    }

    /** For a record that may be refused, whose objects then reach no page. */
    void noteCloseables(Record record) {
        if (record.getClass().isAnnotationPresent(Transient.class)) {
            closeables.addAll(Component.of(record.getClass()).closeablesIn(record));
        }
    }

    /** Sets a component's knowledge, which is a record or {@link Values}. */
    void replace(EntityHandle entity, Component<?> component, Object knowledge) {
        if (knowledge instanceof Record record) {
            draft.records.set(entity, record);
        } else {
            set(entity, draft.registry.type(component.name()), (Values) knowledge);
        }
    }

    void set(EntityHandle entity, ComponentType type, Values values) {
        List<@Nullable Object> row = checked(entity, type, values, type.defaults());
        checkRecord(type, row);
        put(entity, type, row);
    }

    void patch(EntityHandle entity, ComponentType type, Values given) {
        Values values = type.merges ? merged(entity, type, given) : given;
        if (entity.pageOf(type) == null) {
            set(entity, type, values);
        } else if (!values.asMap().isEmpty()) {
            List<@Nullable Object> row =
                    checked(entity, type, values, new ArrayList<>(Collections.nCopies(type.fieldCount(), KEEP)));
            checkRecord(type, row);
            put(entity, type, row);
        }
    }

    private static Values merged(EntityHandle entity, ComponentType type, Values patch) {
        Page page = entity.pageOf(type);
        Values merged = patch;
        for (int position = 0; position < type.fieldCount(); position++) {
            Field field = type.field(position);
            if (field.merge() && patch.asMap().containsKey(field.name())) {
                Object current = page == null ? field.defaultValue() : page.valueOf(entity.slot, position);
                Object given =
                        type.definition.accept(field.name(), patch.asMap().get(field.name()));
                merged = merged.with(field.name(), Json.of(current).merge(Json.of(given)));
            }
        }
        return merged;
    }

    /** Writes a row of valid values, adding the component if need be. */
    void put(EntityHandle entity, ComponentType type, List<@Nullable Object> values) {
        draft.define(type);
        Page page = draft.storage.writablePage(type, entity.block, entity.slot).writableLayer(entity.slot);
        boolean fresh = !page.has(entity.slot);
        int row = fresh ? insert(type, page, entity.slot) : page.row(entity.slot);
        for (int field = 0; field < values.size(); field++) {
            Object value = values.get(field);
            if (value != KEEP && (fresh || !Objects.equals(page.value(field, row), value))) {
                write(page, field, row, fresh, value);
            }
        }
    }

    /** Writes one valid value into a writable page. A fresh row was inserted just now. */
    void write(Page page, int field, int row, boolean fresh, @Nullable Object value) {
        if (value != null && page.columns()[field] instanceof Object[] texts) {
            Object old = fresh ? null : texts[row];
            page.set(field, row, value);
            countText(old, value);
            AutoCloseable closeable = Columns.closeable(value);
            if (closeable != null) {
                closeables.add(closeable);
            }
        } else {
            page.set(field, row, value);
        }
    }

    /** Writes one valid value of a component that the entity has. */
    void put(EntityHandle entity, ComponentType type, int field, @Nullable Object value) {
        List<@Nullable Object> row = new ArrayList<>(Collections.nCopies(type.fieldCount(), KEEP));
        row.set(field, value);
        put(entity, type, row);
    }

    /** Clears a field that names an entity which is gone, or takes all such members out of a list. */
    void forget(EntityHandle holder, EntityField field, LongPredicate gone) {
        Object value = Objects.requireNonNull(holder.pageOf(field.type())).valueOf(holder.slot, field.position());
        List<EntityId> rest = new ArrayList<>(EntityField.named(value));
        rest.removeIf(id -> gone.test(id.value()));
        put(holder, field.type(), field.position(), field.isList() ? List.copyOf(rest) : null);
    }

    void remove(EntityHandle entity, ComponentType type) {
        long[] slots = Bits.empty();
        Bits.set(slots, entity.slot);
        if (draft.storage.remove(type, entity.block, slots)) {
            draft.structuralChanges++;
        }
    }

    /** Refuses an id, or 0 for none, that a chunk is about to put in an entity field. */
    void checkReference(Entity entity, ComponentType type, int field, long id) {
        EntityId target = id == 0 ? null : new EntityId(id);
        if (target != null) {
            checkNamed((EntityHandle) entity, type, type.field(field).name(), target, "Name a live one, or 0.");
        }
        draft.hierarchy.beforeWrite((EntityHandle) entity, type, target);
    }

    /** Refuses text that the tables cannot hold. */
    void checkLabel(@Nullable String old, String label) {
        Unicode.flaw(label).ifPresent(flaw -> {
            throw new EntableException(ErrorCode.INVALID_VALUE, "The label has " + flaw + ". Remove it.");
        });
        draft.registry.limits.check(Limit.VALUE_BYTES, Unicode.utf8Length(label), "The label");
        countText(old, label);
    }

    /** Notes a row that a migration replaces, so that a world with much text can still lose a field. */
    void discount(List<@Nullable Object> row) {
        for (Object value : row) {
            addedText -= TextBytes.length(value);
        }
    }

    private void countText(@Nullable Object old, Object text) {
        addedText += TextBytes.length(text) - TextBytes.length(old);
        draft.storage.token().allocated(TextBytes.OVERHEAD);
        draft.grow();
    }

    int insert(ComponentType type, Page page, int slot) {
        draft.grow();
        draft.structuralChanges++;
        return draft.storage.insert(type, page, slot);
    }

    private List<@Nullable Object> checked(
            EntityHandle entity, ComponentType type, Values values, List<@Nullable Object> row) {
        values.asMap().forEach((name, given) -> {
            Object accepted = type.definition.accept(name, given);
            Object value = type.isTransient ? orHeld(entity, type, name, accepted) : accepted;
            try {
                check(entity, type, name, value);
            } catch (EntableException e) {
                throw e.under(Wording.step(name));
            }
            draft.hierarchy.beforeWrite(entity, type, value);
            row.set(type.definition.position(name), value);
        });
        return row;
    }

    /** Outside Java an object shows as the name of its class, so writing that name back keeps the object. */
    private static @Nullable Object orHeld(
            EntityHandle entity, ComponentType type, String field, @Nullable Object value) {
        Page page = entity.pageOf(type);
        Object current = page == null ? null : page.valueOf(entity.slot, type.definition.position(field));
        boolean named = value instanceof Json given && given.held() == null && Json.of(current).equals(given);
        return named ? current : value;
    }

    /** Refuses values that the game's record for the component could not be built from. */
    private void checkRecord(ComponentType type, List<@Nullable Object> row) {
        for (int field = 0; field < row.size(); field++) {
            if (row.get(field) instanceof Json json && json.held() == null && !json.equals(type.lastFit[field])) {
                draft.registry.records.check(type.name(), type.field(field).name(), json);
                type.lastFit[field] = json;
            } else if (row.get(field) instanceof Integer number) {
                draft.registry.records.check(type.name(), type.field(field).name(), number);
            }
        }
    }

    /** Refuses a value that its field has accepted, but that names a wrong entity or is too large. */
    void check(EntityHandle entity, ComponentType type, String field, @Nullable Object value) {
        for (EntityId id : EntityField.named(value)) {
            checkNamed(
                    entity, type, field, id, value instanceof EntityId ? "Name a live one, or null." : "Leave it out.");
        }
        Limits limits = draft.registry.limits;
        if (value instanceof String || value instanceof Json) {
            long bytes = Unicode.utf8Length(value.toString());
            if (bytes > limits.get(Limit.VALUE_BYTES)) {
                throw limits.exceeded(Limit.VALUE_BYTES, culprit(type, field));
            }
            draft.storage.token().allocated(bytes);
        }
        if (value instanceof List<?> ids) {
            long most = TextBytes.length(ids);
            if (most > limits.get(Limit.VALUE_BYTES)
                    && ValueSize.exceeded(ids, limits).isPresent()) {
                throw limits.exceeded(Limit.VALUE_BYTES, culprit(type, field));
            }
            draft.storage.token().allocated(most);
        }
        if (value instanceof Json json && json.depth() > limits.get(Limit.NESTING)) {
            throw limits.exceeded(Limit.NESTING, culprit(type, field));
        }
    }

    /** Whether an entity lives, and an entity's component may name it: what is stored names nothing transient. */
    boolean canName(EntityHandle holder, ComponentType type, long id) {
        return draft.storage.roster().hasStored(id)
                || (draft.handle(id) != null && (type.isTransient || holder.isTransient()));
    }

    private void checkNamed(EntityHandle holder, ComponentType type, String field, EntityId id, String ifMissing) {
        if (canName(holder, type, id.value())) {
            return;
        }
        String names = culprit(type, field) + " names entity " + id;
        if (draft.handle(id.value()) == null) {
            throw new EntableException(ErrorCode.UNKNOWN_ENTITY, names + ", which does not exist. " + ifMissing);
        }
        throw new EntableException(
                ErrorCode.INVALID_VALUE,
                names + ", which is transient, so the stored value would outlive it. Name a stored entity, or keep the"
                        + " id in a transient component or entity.");
    }

    private static String culprit(ComponentType type, String field) {
        return "Field " + Wording.quote(type.name() + "." + field);
    }
}
