package dev.entable.catalog;

import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.Values;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A component with its place in the tables.
 *
 * @param id from 1; it stays through renames
 * @param definition without former names
 * @param table the knowledge table, in lower case
 * @param columns the column of each field, in field order
 * @param ownedByGame whether only the game may reshape it
 * @param origins for each field, a mark that it keeps through renames. It tells a renamed column from a new one in two
 *     versions of an open world, and is not stored
 */
public record StoredComponent(
        int id,
        Component<Values> definition,
        String table,
        List<String> columns,
        boolean ownedByGame,
        List<String> origins) {
    /** A component whose fields have no past. */
    public StoredComponent(
            int id, Component<Values> definition, String table, List<String> columns, boolean ownedByGame) {
        this(id, definition, table, columns, ownedByGame, columns);
    }

    public String name() {
        return definition.name();
    }

    public List<Field> fields() {
        return definition.fields();
    }

    /** Whether both have the same table with the same columns and types, so that their rows can be compared. */
    @SuppressWarnings("ReferenceEquality") // Only a shortcut.
    public boolean sameTable(StoredComponent other) {
        return this == other
                || (table.equals(other.table)
                        && definition.isTransient() == other.definition.isTransient()
                        && columns.equals(other.columns)
                        && IntStream.range(0, columns.size())
                                .allMatch(i -> fields().get(i).type()
                                                == other.fields().get(i).type()
                                        && fields().get(i).optional()
                                                == other.fields().get(i).optional()));
    }
}
