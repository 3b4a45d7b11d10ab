package dev.entable.store;

import static dev.entable.store.Table.SqlType.BIGINT;
import static dev.entable.store.Table.SqlType.BOOLEAN;
import static dev.entable.store.Table.SqlType.DOUBLE;
import static dev.entable.store.Table.SqlType.INTEGER;
import static dev.entable.store.Table.SqlType.TEXT;

import dev.entable.store.Table.SqlType;
import dev.entable.store.Table.TableColumn;
import java.util.List;

/** The tables that {@code db/migrations} creates. A test holds the two to each other. */
final class FixedTables {
    private static final TableColumn COMPONENT_ID = required("component_id", INTEGER);
    private static final TableColumn ASSEMBLAGE_ID = required("assemblage_id", INTEGER);
    private static final TableColumn CHILD_ID = required("child_id", INTEGER);
    private static final TableColumn ENTITY_ID = required("entity_id", BIGINT);
    private static final TableColumn POSITION = required("position", INTEGER);
    private static final TableColumn ORDER = defaulted("position", INTEGER, 0);
    private static final TableColumn NAME = required("debug_label", TEXT);
    private static final TableColumn DESCRIPTION = defaulted("description", TEXT, "");
    private static final TableColumn FIELD_NAME = required("field_name", TEXT);
    private static final TableColumn FIELD_VALUE = optional("field_value", TEXT);
    private static final TableColumn REMOVED = defaulted("removed", BOOLEAN, false);

    static final TableColumn KNOWLEDGE_ID = required("knowledge_id", BIGINT);

    static final Table WORLD = table(
            "world",
            0,
            required("format_version", INTEGER),
            defaulted("tick", BIGINT, 0L),
            defaulted("next_entity_id", BIGINT, 1L),
            defaulted("seed", BIGINT, 0L),
            defaulted("tick_rate", DOUBLE, 60.0),
            optional("game", TEXT),
            optional("game_version", INTEGER),
            local(defaulted("epoch", BIGINT, 1L)),
            local(defaulted("running", BOOLEAN, false)),
            local(defaulted("history", INTEGER, 0)),
            local(defaulted("may_lose_ticks", BOOLEAN, false)),
            local(optional("last_error_system", TEXT)),
            local(optional("last_error_tick", BIGINT)),
            local(optional("last_error_cause", TEXT)));
    static final Table DISABLED_SYSTEM = table("disabled_system", 1, NAME);
    static final Table COMPONENT = table(
            "component",
            1,
            COMPONENT_ID,
            NAME,
            DESCRIPTION,
            required("knowledge_table_name", TEXT),
            defaulted("singleton", BOOLEAN, false),
            defaulted("owned_by_game", BOOLEAN, false));
    static final Table FIELD = table(
            "component_field",
            2,
            COMPONENT_ID,
            POSITION,
            NAME,
            required("column_name", TEXT),
            required("field_type", TEXT),
            optional("default_value", TEXT),
            optional("on_destroy", TEXT),
            DESCRIPTION,
            defaulted("inferred", BOOLEAN, false));
    static final Table ENUM_VALUE = table("component_enum_value", 3, COMPONENT_ID, FIELD_NAME, POSITION, NAME);
    static final Table ASSEMBLAGE =
            table("assemblage", 1, ASSEMBLAGE_ID, NAME, DESCRIPTION, defaulted("follows_game", BOOLEAN, false));
    static final Table PARENT = table("assemblage_parent", 2, ASSEMBLAGE_ID, POSITION, required("parent_id", INTEGER));
    static final Table SETTING = table("assemblage_component", 2, ASSEMBLAGE_ID, COMPONENT_ID, ORDER, REMOVED);
    static final Table VALUE = table("assemblage_value", 3, ASSEMBLAGE_ID, COMPONENT_ID, FIELD_NAME, FIELD_VALUE);
    static final Table CHILD = table(
            "assemblage_child",
            2,
            ASSEMBLAGE_ID,
            CHILD_ID,
            optional("parent_child_id", INTEGER),
            NAME,
            optional("child_assemblage_id", INTEGER),
            REMOVED);
    static final Table CHILD_SETTING =
            table("assemblage_child_component", 3, ASSEMBLAGE_ID, CHILD_ID, COMPONENT_ID, ORDER, REMOVED);
    static final Table CHILD_VALUE =
            table("assemblage_child_value", 4, ASSEMBLAGE_ID, CHILD_ID, COMPONENT_ID, FIELD_NAME, FIELD_VALUE);
    static final Table ENTITY = table(
            "entity",
            1,
            ENTITY_ID,
            optional("debug_label", TEXT),
            defaulted("active", BOOLEAN, true),
            optional("assemblage_id", INTEGER));
    static final Table LINK = table("entity_component_knowledge", 2, ENTITY_ID, COMPONENT_ID, KNOWLEDGE_ID);

    private FixedTables() {}

    private static Table table(String name, int keyColumns, TableColumn... columns) {
        return new Table(name, List.of(columns), keyColumns);
    }

    private static TableColumn required(String name, SqlType type) {
        return new TableColumn(name, type, false, null, true);
    }

    private static TableColumn optional(String name, SqlType type) {
        return new TableColumn(name, type, true, null, true);
    }

    private static TableColumn defaulted(String name, SqlType type, Object value) {
        return new TableColumn(name, type, false, value, true);
    }

    private static TableColumn local(TableColumn column) {
        return new TableColumn(column.name(), column.type(), column.nullable(), column.defaultValue(), false);
    }
}
