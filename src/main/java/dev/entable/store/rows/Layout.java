package dev.entable.store.rows;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.StoredComponent;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.store.Header;
import dev.entable.store.Table;
import dev.entable.store.Table.SqlType;
import dev.entable.store.Table.TableColumn;
import dev.entable.store.generated.Tables;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jooq.DataType;
import org.jooq.UniqueKey;
import org.jspecify.annotations.Nullable;

/**
 * Which tables a world has, and which rows a state puts in the small ones. The fixed tables are described once, in
 * {@code db/migrations}; their shapes here come from the classes that jOOQ generates from those files.
 */
public final class Layout {
    /** The columns of {@code world} that describe one copy of a world, which a save leaves out. */
    private static final Pattern UNSAVED =
            Pattern.compile("world\\.(epoch|running|history|may_lose_ticks|last_error_.*)");

    /** The table {@code world}. */
    public static final Table WORLD = shape(Tables.WORLD);

    /** The table {@code entity}. */
    public static final Table ENTITY = shape(Tables.ENTITY);

    /** The table {@code entity_component_knowledge}. */
    public static final Table LINK = shape(Tables.ENTITY_COMPONENT_KNOWLEDGE);

    private static final TableColumn KNOWLEDGE_ID = column(Tables.ENTITY_COMPONENT_KNOWLEDGE.KNOWLEDGE_ID);
    private static final List<Table> HEADER = List.of(WORLD, shape(Tables.DISABLED_SYSTEM));
    private static final List<Table> CATALOG = Stream.of(
                    Tables.COMPONENT,
                    Tables.COMPONENT_FIELD,
                    Tables.COMPONENT_ENUM_VALUE,
                    Tables.ASSEMBLAGE,
                    Tables.ASSEMBLAGE_PARENT,
                    Tables.ASSEMBLAGE_COMPONENT,
                    Tables.ASSEMBLAGE_VALUE,
                    Tables.ASSEMBLAGE_CHILD,
                    Tables.ASSEMBLAGE_CHILD_COMPONENT,
                    Tables.ASSEMBLAGE_CHILD_VALUE)
            .map(Layout::shape)
            .toList();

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

    /** The rows of a header or catalog table, in key order, with a value for every column. */
    public static List<List<@Nullable Object>> rows(Table table, Header header, Catalog catalog) {
        return DefinitionExport.rows(table, header, catalog);
    }

    /**
     * A component's table: {@code knowledge_id}, then its fields. An enum is its name and an entity its id or NULL; a
     * json value is its text, or NULL for JSON's null.
     */
    public static Table knowledgeTable(StoredComponent component) {
        List<TableColumn> columns = new ArrayList<>(List.of(KNOWLEDGE_ID));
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

    private static Table shape(org.jooq.Table<?> table) {
        UniqueKey<?> key = table.getPrimaryKey();
        List<TableColumn> columns = table.fieldStream().map(Layout::column).toList();
        return new Table(
                table.getName(), columns, key == null ? 0 : key.getFields().size());
    }

    private static TableColumn column(org.jooq.Field<?> field) {
        DataType<?> type = field.getDataType();
        // jOOQ holds a default as the SQL literal that the migration gave.
        org.jooq.Field<?> literal = type.default_();
        Object defaultValue =
                literal == null ? null : type.convert(literal.getName().replaceAll("^'|'$", ""));
        SqlType sqlType = type.isString()
                ? SqlType.TEXT
                : SqlType.valueOf(type.getTypeName().toUpperCase(Locale.ROOT));
        boolean saved = !UNSAVED.matcher(
                        String.join(".", field.getQualifiedName().getName()))
                .matches();
        return new TableColumn(field.getName(), sqlType, type.nullable(), defaultValue, saved);
    }
}
