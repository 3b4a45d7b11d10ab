package dev.entable.catalog.change;

import dev.entable.model.EntityId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes one entity's values to a component's new fields. */
@FunctionalInterface
public interface RowMigration {
    List<@Nullable Object> apply(EntityId holder, List<@Nullable Object> row);
}
