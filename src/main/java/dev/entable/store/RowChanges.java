package dev.entable.store;

import dev.entable.catalog.StoredComponent;
import dev.entable.model.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a user's UPDATE or DELETE would do to the tables.
 *
 * @param component the one whose table it names; null for {@code entity}
 * @param fields those that it sets; none for a DELETE
 * @param rows in ascending id: the entity's id as a {@code Long}, then what the database computed for each field
 */
public record RowChanges(@Nullable StoredComponent component, List<Field> fields, List<List<@Nullable Object>> rows) {}
