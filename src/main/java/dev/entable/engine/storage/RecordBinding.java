package dev.entable.engine.storage;

import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.Values;
import dev.entable.text.Wording;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Moves one record class in and out of its component's pages. */
public final class RecordBinding<T> {
    final Component<T> component;
    public final ComponentType type;

    /** Present where the record has only numbers and bools, in the stored order, so that nothing needs checking. */
    public final @Nullable RecordAccess access;

    private final boolean sameOrder;

    public RecordBinding(Component<T> component, ComponentType type) {
        this.component = component;
        this.type = type;
        List<String> own = shape(component);
        List<String> stored = shape(type.definition);
        if (!Set.copyOf(own).equals(Set.copyOf(stored))) {
            throw new EntableException(
                    ErrorCode.INVALID_DEFINITION,
                    "Record " + component.type().getName() + " has the fields (" + Wording.list(own)
                            + "), but the world's component " + Wording.quote(type.name()) + " has ("
                            + Wording.list(stored) + "). Define the record in this world, or read it by name.");
        }
        sameOrder = component.fields().equals(type.definition.fields());
        access = own.equals(stored) ? RecordAccess.of(component.type()).orElse(null) : null;
    }

    public T read(Page page, int slot) {
        if (access != null) {
            return component.type().cast(access.read(page.columns(), page.row(slot)));
        }
        return sameOrder ? component.fromRow(type.read(page, slot)) : component.create(type.values(page, slot));
    }

    public Values valuesOf(Object record) {
        return component.valuesOf(component.type().cast(record));
    }

    private static List<String> shape(Component<?> component) {
        return component.fields().stream().map(Field::toString).toList();
    }
}
