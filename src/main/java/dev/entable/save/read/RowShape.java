package dev.entable.save.read;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The columns and defaults that a save declares for the rows of one table.
 *
 * @param table the name, without a schema
 * @param columns in the order of the values; empty if the save never says
 * @param defaults the {@link SaveLiteral} that the table's CREATE gives for a column
 */
record RowShape(String table, List<String> columns, Map<String, @Nullable Object> defaults) {}
