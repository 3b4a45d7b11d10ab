package dev.entable.engine;

import dev.entable.engine.record.RecordAccess;
import dev.entable.engine.record.RecordBinding;
import dev.entable.engine.record.RecordLayout;
import dev.entable.engine.record.RecordPart;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Page;
import dev.entable.engine.storage.TextBytes;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.text.Unicode;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Writes records straight into a draft's columns, checking only the fields that change. Whatever is in doubt goes to
 * the {@link KnowledgeWriter} before anything is written.
 */
final class RecordWriter implements RecordAccess.CheckedWriter {
    private static final Object KEEP = new Object();
    private static final Object DOUBTFUL = new Object();

    private final Draft draft;

    RecordWriter(Draft draft) {
        this.draft = draft;
    }

    /** Kept small, so that it is inlined into a game's loop, which then allocates no entity. */
    void set(EntityHandle entity, Record record) {
        RecordBinding<?> binding = draft.registry.binding(record.getClass());
        if (binding.access == null) {
            setChecked(binding, entity.block, entity.slot, record);
        } else {
            binding.access.set(draft.storage, binding, entity.block, entity.slot, record, this);
        }
    }

    @Override
    public void setChecked(RecordBinding<?> binding, int block, int slot, Record record) {
        EntityHandle entity = draft.handle(block, slot);
        ComponentType type = binding.type;
        RecordLayout layout = binding.layout;
        @Nullable Object[] changes = layout == null ? null : changes(entity, type, layout, record);
        if (layout == null || changes == null) {
            draft.knowledge.setAsValues(entity, binding, record);
            return;
        }
        draft.define(type);
        Page page = draft.storage.writablePage(type, block, slot).writableLayer(slot);
        boolean fresh = !page.has(slot);
        int row = fresh ? draft.knowledge.insert(type, page, slot) : page.row(slot);
        layout.access.write(page, row, record);
        for (int i = 0; i < changes.length; i++) {
            if (changes[i] != KEEP) {
                draft.knowledge.write(page, layout.checked[i].field, row, fresh, changes[i]);
            }
        }
    }

    /** For each of a record's checked parts, the boxed value to store, or KEEP; null if any part is in doubt. */
    private @Nullable Object @Nullable [] changes(
            EntityHandle entity, ComponentType type, RecordLayout layout, Record record) {
        Page page = entity.pageOf(type);
        int row = page == null ? 0 : page.row(entity.slot);
        @Nullable Object[] changes = new Object[layout.checked.length];
        for (int i = 0; i < changes.length; i++) {
            RecordPart part = layout.checked[i];
            Object given = part.valueIn(record);
            Object old = page != null && page.columns()[part.field] instanceof Object[] texts ? texts[row] : KEEP;
            Object value = part.isConverted
                    ? converted(entity, type, part.field, given, old)
                    : switch (part.fieldType) {
                        case ENUM -> part.canHold(given) ? KEEP : DOUBTFUL;
                        case ENTITY -> canName(entity, type, given) ? KEEP : DOUBTFUL;
                        case JSON -> json(type, part, record, given, old);
                        default -> text(given, old);
                    };
            if (value == DOUBTFUL) {
                return null;
            }
            changes[i] = value == old ? KEEP : value;
        }
        return changes;
    }

    private @Nullable Object converted(
            EntityHandle entity, ComponentType type, int field, @Nullable Object given, @Nullable Object old) {
        try {
            Object value = type.field(field).accept(given);
            if (Objects.equals(value, old)) {
                return old;
            }
            draft.knowledge.check(entity, type, type.field(field).name(), value);
            return value;
        } catch (EntableException e) {
            return DOUBTFUL;
        }
    }

    private boolean canName(EntityHandle entity, ComponentType type, @Nullable Object given) {
        Object value = given instanceof Optional<?> optional ? optional.orElse(null) : given;
        if (value instanceof EntityId id && !draft.knowledge.canName(entity, type, id.value())) {
            return false;
        }
        draft.hierarchy.beforeWrite(entity, type, value);
        return true;
    }

    private Object json(
            ComponentType type, RecordPart part, Record record, @Nullable Object given, @Nullable Object old) {
        Json json;
        try {
            json = part.toJson(given, old instanceof Json replaced ? replaced : Json.NULL);
        } catch (EntableException e) {
            return DOUBTFUL;
        }
        if (json == old) {
            return json;
        }
        Limits limits = draft.registry.limits;
        boolean surelySmall = json.objectBytes() > 0 && json.objectBytes() <= limits.get(Limit.VALUE_BYTES);
        if ((!surelySmall && !fits(json.toString()))
                || json.depth() > limits.get(Limit.NESTING)
                || draft.registry.records.readsOtherwise(type.name(), record.getClass())) {
            return DOUBTFUL;
        }
        draft.storage.token().allocated(TextBytes.length(json));
        return json;
    }

    private @Nullable Object text(@Nullable Object given, @Nullable Object old) {
        if (!(given instanceof String text)) {
            return DOUBTFUL;
        }
        if (text.equals(old)) {
            return old;
        }
        if (!fits(text)) {
            return DOUBTFUL;
        }
        draft.storage.token().allocated(text.length());
        return text;
    }

    private boolean fits(String text) {
        return Unicode.flaw(text).isEmpty() && Unicode.utf8Length(text) <= draft.registry.limits.get(Limit.VALUE_BYTES);
    }
}
