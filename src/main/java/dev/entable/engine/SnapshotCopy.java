package dev.entable.engine;

import dev.entable.model.EntityId;
import dev.entable.model.FieldType;
import dev.entable.model.Limits;
import dev.entable.store.Rows;
import dev.entable.store.Snapshot;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds a version from the rows of a valid snapshot. */
final class SnapshotCopy {
    private SnapshotCopy() {}

    static Version of(Snapshot snapshot, Limits limits) {
        Draft draft = new Draft(new Version(snapshot.header(), new Schema(snapshot.catalog(), limits)));
        for (Rows.Entities rows = snapshot.entities(); rows.next(); ) {
            Handle entity = draft.append(rows.id());
            Block block = draft.writableBlock(entity.block);
            block.setActive(entity.slot, rows.active());
            block.setLabel(entity.slot, rows.label());
            block.setAssemblage(entity.slot, rows.assemblageId());
        }
        for (ComponentType type : draft.schema.types) {
            List<@Nullable Object> row = type.defaults();
            for (Rows.Knowledge rows = snapshot.knowledge(type.stored); rows.next(); ) {
                for (int field = 0; field < row.size(); field++) {
                    row.set(field, value(rows, type.fieldType(field), field));
                }
                draft.knowledge.put(Objects.requireNonNull(draft.handle(rows.id())), type, row);
            }
        }
        return new Version(snapshot.header(), draft);
    }

    private static @Nullable Object value(Rows.Knowledge rows, FieldType type, int field) {
        return switch (type) {
            case INT -> Integer.valueOf(rows.getInt(field));
            case LONG -> Long.valueOf(rows.getLong(field));
            case FLOAT -> Float.valueOf(rows.getFloat(field));
            case DOUBLE -> Double.valueOf(rows.getDouble(field));
            case BOOL -> Boolean.valueOf(rows.getBool(field));
            case ENTITY -> rows.getLong(field) == 0 ? null : new EntityId(rows.getLong(field));
            case TEXT, ENUM, JSON -> rows.getObject(field);
        };
    }
}
