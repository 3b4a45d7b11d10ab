package dev.entable.engine.record;

import dev.entable.jit.HiddenCopies;
import dev.entable.model.Component;
import dev.entable.model.Field;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** How one record class lies in the fields of a stored component. Worlds that store it alike share one. */
public final class RecordLayout {
    /** A method handle takes at most 255 argument slots, and each field needs two on the way. */
    static final int MAX_FIELDS = 100;

    private static final ClassValue<Map<List<Field>, RecordLayout>> KNOWN = new ClassValue<>() {
        @Override
        protected Map<List<Field>, RecordLayout> computeValue(Class<?> type) {
            return new ConcurrentHashMap<>();
        }
    };

    private final List<RecordPart> parts = new ArrayList<>();

    public final RecordHandles handles;
    public final RecordAccess access;

    /** The parts that are not primitive, and so may hold what cannot be stored. */
    public final RecordPart[] checked;

    /** Whether fields and enum values are stored in the record's own order, so that {@link Component#reader} serves. */
    final boolean asDeclared;

    private RecordLayout(Component<?> record, Component<?> stored) {
        RecordComponent[] components = record.type().getRecordComponents();
        try {
            for (int index = 0; index < components.length; index++) {
                parts.add(new RecordPart(components[index], record, index, stored));
            }
            handles = RecordHandles.of(record.type(), parts);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Record " + record.type().getName() + " cannot be read by reflection.", e);
        }
        access = HiddenCopies.create(
                HiddenCopies.<RecordAccess>define(MethodHandles.lookup(), RecordAccessTemplate.class, handles));
        checked = parts.stream().filter(part -> !part.type().isPrimitive()).toArray(RecordPart[]::new);
        asDeclared = IntStream.range(0, components.length)
                .allMatch(index -> parts.get(index).field == index
                        && record.fields()
                                .get(index)
                                .values()
                                .equals(stored.fields().get(index).values()));
        if (asDeclared) {
            Objects.requireNonNull(record.reader()).setTarget(handles.reader());
        }
    }

    /** The two must have fields of the same names and types. */
    static RecordLayout of(Component<?> record, Component<?> stored) {
        return KNOWN.get(record.type()).computeIfAbsent(stored.fields(), fields -> new RecordLayout(record, stored));
    }

    /** Made only when a loop asks, since that takes a while in a new process. */
    public RecordHandles handlesForWholePages() {
        try {
            return handles.forWholePages(parts);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("A record cannot be written by reflection.", e);
        }
    }
}
