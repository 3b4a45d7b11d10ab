package dev.entable.engine;

import dev.entable.engine.record.RecordBinding;
import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Page;
import dev.entable.engine.storage.TextBytes;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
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
import org.jspecify.annotations.Nullable;

/** Writes a draft's knowledge: it checks values before it touches a page. */
final class KnowledgeWriter {
    /** Marks the fields that a patch leaves alone. */
    private static final Object KEEP = new Object();

    private final Draft draft;

    /** The characters of the texts and labels written, less those that they replaced. */
    long addedText;

    KnowledgeWriter(Draft draft) {
        this.draft = draft;
    }

    /** The slow way to set a record, which takes every one, and words every refusal. */
    void setAsValues(EntityHandle entity, RecordBinding<?> binding, Record record) {
        List<@Nullable Object> row = checked(entity, binding.type, binding.valuesOf(record), binding.type.defaults());
        if (draft.registry.records.readsOtherwise(binding.type.name(), record.getClass())) {
            checkRecord(binding.type, row);
        }
        put(entity, binding.type, row);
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

    void patch(EntityHandle entity, ComponentType type, Values values) {
        if (entity.pageOf(type) == null) {
            set(entity, type, values);
        } else if (!values.asMap().isEmpty()) {
            List<@Nullable Object> row =
                    checked(entity, type, values, new ArrayList<>(Collections.nCopies(type.fieldCount(), KEEP)));
            checkRecord(type, row);
            put(entity, type, row);
        }
    }

    /** Writes a row of valid values, adding the component if need be. */
    void put(EntityHandle entity, ComponentType type, List<@Nullable Object> values) {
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
        if (target != null && draft.handle(id) == null) {
            throw dangling(type, type.field(field).name(), target, "0");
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
            if (value instanceof String || value instanceof Json) {
                addedText -= TextBytes.length(value);
            }
        }
    }

    private void countText(@Nullable Object old, Object text) {
        addedText += TextBytes.length(text) - (old == null ? 0 : TextBytes.length(old));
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
            Object value = type.definition.accept(name, given);
            try {
                check(type, name, value);
            } catch (EntableException e) {
                throw e.under(Wording.step(name));
            }
            draft.hierarchy.beforeWrite(entity, type, value);
            row.set(type.definition.position(name), value);
        });
        return row;
    }

    /** Refuses json values that the game's record for the component could not be built from. */
    private void checkRecord(ComponentType type, List<@Nullable Object> row) {
        for (int field = 0; field < row.size(); field++) {
            if (row.get(field) instanceof Json json && !json.equals(type.lastFit[field])) {
                draft.registry.records.check(type.name(), type.field(field).name(), json);
                type.lastFit[field] = json;
            }
        }
    }

    private void check(ComponentType type, String field, @Nullable Object value) {
        if (value instanceof EntityId id && draft.handle(id.value()) == null) {
            throw dangling(type, field, id, "null");
        }
        Limits limits = draft.registry.limits;
        if (value instanceof String || value instanceof Json) {
            long bytes = Unicode.utf8Length(value.toString());
            if (bytes > limits.get(Limit.VALUE_BYTES)) {
                throw limits.exceeded(Limit.VALUE_BYTES, culprit(type, field));
            }
            draft.storage.token().allocated(bytes);
        }
        if (value instanceof Json json && json.depth() > limits.get(Limit.NESTING)) {
            throw limits.exceeded(Limit.NESTING, culprit(type, field));
        }
    }

    private static EntableException dangling(ComponentType type, String field, EntityId id, String none) {
        return new EntableException(
                ErrorCode.UNKNOWN_ENTITY,
                culprit(type, field) + " names entity " + id + ", which does not exist. Name a live one, or " + none
                        + ".");
    }

    private static String culprit(ComponentType type, String field) {
        return "Field " + Wording.quote(type.name() + "." + field);
    }
}
