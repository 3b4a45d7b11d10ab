package dev.entable.engine.record;

import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Page;
import dev.entable.jit.HiddenCopies;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.Values;
import dev.entable.text.Wording;
import java.lang.invoke.MethodHandle;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Moves one record class in and out of its component's pages. */
public final class RecordBinding<T> {
    final Component<T> component;
    public final ComponentType type;

    /** Null for a record with too many fields, which goes through {@link Values} instead. */
    public final @Nullable RecordLayout layout;

    public final @Nullable RecordAccess access;

    private final boolean sameOrder;
    private final boolean asDeclared;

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
        if (component.isTransient() && !type.isTransient) {
            throw new EntableException(
                    ErrorCode.INVALID_DEFINITION,
                    "Record " + component.type().getName() + " is @Transient, but the world's component "
                            + Wording.quote(type.name()) + " is stored. Define the record in this world.");
        }
        sameOrder = component.fields().equals(type.definition.fields());
        layout = own.size() > RecordLayout.MAX_FIELDS ? null : RecordLayout.of(component, type.definition);
        access = layout == null ? null : layout.access;
        asDeclared = layout != null && layout.asDeclared;
    }

    /** {@code asked} is the caller's own instance of the component, which the JIT may know as a constant. */
    @SuppressWarnings("unchecked")
    public T read(Component<T> asked, Page page, int slot) {
        if (!asDeclared) {
            return readOtherwise(page, slot);
        }
        return (T) read(Objects.requireNonNull(asked.reader()).getTarget(), page, slot);
    }

    private T readOtherwise(Page page, int slot) {
        return layout == null
                ? readValues(page, slot)
                : component.type().cast(read(layout.handles.reader(), page, slot));
    }

    private Object read(MethodHandle reader, Page page, int slot) {
        try {
            return (Object) reader.invokeExact(page.columns(), page.row(slot));
        } catch (Throwable e) {
            throw explained(e, page, slot);
        }
    }

    /** Reading through values fails too, and names the record. */
    private RuntimeException explained(Throwable failure, Page page, int slot) {
        if (layout != null && layout.checked.length > 0) {
            T unused = readValues(page, slot);
        }
        return HiddenCopies.unchecked(failure);
    }

    private T readValues(Page page, int slot) {
        return sameOrder ? component.fromRow(type.read(page, slot)) : component.create(type.values(page, slot));
    }

    public Values valuesOf(Object record) {
        return component.valuesOf(component.type().cast(record));
    }

    private static List<String> shape(Component<?> component) {
        return component.fields().stream().map(Field::toString).toList();
    }
}
