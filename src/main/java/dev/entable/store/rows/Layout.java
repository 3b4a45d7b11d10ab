package dev.entable.store.rows;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.StoredComponent;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.store.Table;
import dev.entable.store.Table.SqlType;
import dev.entable.store.Table.TableColumn;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which tables a world has, and their shapes. */
public final class Layout {
    /** The table {@code world}. */
    public static final Table WORLD = FixedTables.WORLD;

    /** The table {@code entity}. */
    public static final Table ENTITY = FixedTables.ENTITY;

    /** The table {@code entity_component_knowledge}. */
    public static final Table LINK = FixedTables.LINK;

    /** The table {@code entable_pending}, which holds no state of the world. */
    public static final Table PENDING = FixedTables.PENDING;

    private static final List<Table> HEADER = List.of(WORLD, FixedTables.DISABLED_SYSTEM);

    private static final List<Table> CATALOG = List.of(
            FixedTables.COMPONENT,
            FixedTables.COMPONENT_FIELD,
            FixedTables.COMPONENT_ENUM_VALUE,
            FixedTables.ASSEMBLAGE,
            FixedTables.ASSEMBLAGE_PARENT,
            FixedTables.ASSEMBLAGE_COMPONENT,
            FixedTables.ASSEMBLAGE_VALUE,
            FixedTables.ASSEMBLAGE_CHILD,
            FixedTables.ASSEMBLAGE_CHILD_COMPONENT,
            FixedTables.ASSEMBLAGE_CHILD_VALUE);

    private Layout() {}

    /** Every fixed table, in the order of the migration. */
    public static List<Table> fixedTables() {
        return Stream.concat(smallTables().stream(), Stream.of(ENTITY, LINK)).toList();
    }

    /** The header tables, then the catalog tables. */
    public static List<Table> smallTables() {
        return Stream.concat(HEADER.stream(), CATALOG.stream()).toList();
    }

    /** The fixed tables whose rows come from a header: {@code world} and {@code disabled_system}. */
    public static List<Table> headerTables() {
        return HEADER;
    }

    /** The fixed tables whose rows come from a catalog. */
    public static List<Table> catalogTables() {
        return CATALOG;
    }

    /** The names of all tables that hold the state of a world with this catalog. */
    public static List<String> tableNames(Catalog catalog) {
        return Stream.concat(
                        fixedTables().stream().map(Table::name),
                        catalog.components().stream().map(StoredComponent::table))
                .toList();
    }

    /**
     * A component's table: {@code knowledge_id}, then its fields. An enum is its name and an entity its id or NULL; a
     * list of entities is a JSON array; a json value is its text, or NULL for JSON's null.
     */
    public static Table knowledgeTable(StoredComponent component) {
        List<TableColumn> columns = new ArrayList<>(List.of(FixedTables.KNOWLEDGE_ID.shape()));
        for (int i = 0; i < component.fields().size(); i++) {
            columns.add(column(component.columns().get(i), component.fields().get(i)));
        }
        return new Table(component.table(), List.copyOf(columns), 1);
    }

    private static TableColumn column(String name, Field field) {
        SqlType type = switch (field.type()) {
            case INT -> SqlType.INTEGER;
            case LONG, ENTITY -> SqlType.BIGINT;
            case FLOAT -> SqlType.REAL;
            case DOUBLE -> SqlType.DOUBLE;
            case BOOL -> SqlType.BOOLEAN;
            case TEXT, ENUM, JSON, ENTITIES -> SqlType.TEXT;
        };
        boolean nullable = field.optional() || field.type() == FieldType.JSON || field.type() == FieldType.ENTITY;
        return new TableColumn(name, type, nullable, cell(field.defaultValue()), true);
    }

    /** What a knowledge table holds for the value of any field but an entity field. */
    public static @Nullable Object cell(@Nullable Object value) {
        return value instanceof Json || value instanceof List<?> ? ValueText.write(value) : value;
    }
}
