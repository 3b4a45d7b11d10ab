package dev.entable.engine.scan;

import dev.entable.catalog.StoredComponent;
import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.Block;
import dev.entable.engine.storage.Page;
import dev.entable.engine.storage.Place;
import dev.entable.expression.Expression;
import dev.entable.expression.Parsed;
import dev.entable.expression.Subject;
import dev.entable.model.EntityId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows an expression one entity of a state, with the values that the expression was bound to. */
public final class EntitySubject implements Subject {
    final @Nullable Object[] values;
    private final Pages pages;
    private final int block;
    private final int slot;

    EntitySubject(Pages pages, @Nullable Object[] values, int block, int slot) {
        this.block = block;
        this.slot = slot;
        this.pages = pages;
        this.values = values;
    }

    /**
     * Binds a text to the values of its {@code ?}, and reads now what it asks of fixed entities, such as {@code @17}.
     * The result is no entity yet: see {@link #at}.
     */
    public static EntitySubject bind(Parsed<?> parsed, List<@Nullable Object> given, Pages pages) {
        EntitySubject subject =
                new EntitySubject(pages, new Object[parsed.inputs().size()], -1, -1);
        parsed.bind(given, subject, subject.values);
        return subject;
    }

    /** The entity in a slot, with the same bound values. */
    public EntitySubject at(int otherBlock, int otherSlot) {
        return new EntitySubject(pages, values, otherBlock, otherSlot);
    }

    @Override
    public @Nullable Object value(StoredComponent component, int field) {
        Page page = pages.page(pages.typeOf(component), block);
        return page == null || !page.has(slot) ? Expression.ABSENT : page.valueOf(slot, field);
    }

    @Override
    public boolean has(StoredComponent component) {
        Page page = pages.page(pages.typeOf(component), block);
        return page != null && page.has(slot);
    }

    @Override
    public @Nullable Object property(Expression.Property property) {
        Block entities = pages.roster().block(block);
        return switch (property) {
            case ID -> new EntityId(entities.id(slot));
            case LABEL -> entities.label(slot);
            case ACTIVE -> Bits.get(entities.active, slot);
            case ASSEMBLAGE -> pages.assemblageName(entities.assemblage(slot));
        };
    }

    @Override
    public @Nullable Subject other(EntityId id) {
        int place = pages.roster().placeOf(id.value());
        return place < 0 ? null : at(Place.block(place), Place.slot(place));
    }

    @Override
    public @Nullable Object bound(int index) {
        return values[index];
    }
}
