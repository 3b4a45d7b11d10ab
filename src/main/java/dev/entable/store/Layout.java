package dev.entable.store;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.StoredComponent;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.store.Table.SqlType;
import dev.entable.store.Table.TableColumn;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which tables a world has, and which rows a state puts in the small ones. */
public final class Layout {
    /** The table {@code world}. */
    public static final Table WORLD = FixedTables.WORLD;

    /** The table {@code entity}. */
    public static final Table ENTITY = FixedTables.ENTITY;

    /** The table {@code entity_component_knowledge}. */
    public static final Table LINK = FixedTables.LINK;

    private Layout() {}

    /** Every fixed table, in the order of the migration. */
    public static List<Table> fixedTables() {
        return Stream.of(headerTables(), catalogTables(), List.of(ENTITY, LINK))
                .flatMap(List::stream)
                .toList();
    }

    /** The fixed tables whose rows come from a header: {@code world} and {@code disabled_system}. */
    public static List<Table> headerTables() {
        return List.of(WORLD, FixedTables.DISABLED_SYSTEM);
    }

    /** The fixed tables whose rows come from a catalog. */
    public static List<Table> catalogTables() {
        return List.of(
                FixedTables.COMPONENT,
                FixedTables.FIELD,
                FixedTables.ENUM_VALUE,
                FixedTables.ASSEMBLAGE,
                FixedTables.PARENT,
                FixedTables.SETTING,
                FixedTables.VALUE,
                FixedTables.CHILD,
                FixedTables.CHILD_SETTING,
                FixedTables.CHILD_VALUE);
    }

    /** The rows of a header or catalog table, in key order, with a value for every column. */
    public static List<List<@Nullable Object>> rows(Table table, Header header, Catalog catalog) {
        return DefinitionExport.rows(table, header, catalog);
    }

    /**
     * A component's table: {@code knowledge_id}, then its fields. An enum is its name and an entity its id or NULL; a
     * json value is its text, or NULL for JSON's null.
     */
    public static Table knowledgeTable(StoredComponent component) {
        List<TableColumn> columns = new ArrayList<>(List.of(FixedTables.KNOWLEDGE_ID));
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
            case TEXT, ENUM, JSON -> SqlType.TEXT;
        };
        boolean json = field.type() == FieldType.JSON;
        Object defaultValue = json ? ValueText.write(field.defaultValue()) : field.defaultValue();
        return new TableColumn(name, type, json || field.type() == FieldType.ENTITY, defaultValue, true);
    }
}
