package dev.entable.store.rows;

import static dev.entable.store.rows.FixedColumn.bigint;
import static dev.entable.store.rows.FixedColumn.bool;
import static dev.entable.store.rows.FixedColumn.doublePrecision;
import static dev.entable.store.rows.FixedColumn.integer;
import static dev.entable.store.rows.FixedColumn.text;

import dev.entable.store.Table;
import dev.entable.store.Table.TableColumn;
import java.util.ArrayList;
import java.util.List;

/**
 * The tables that {@code db/migrations} creates, for the code that must know them without a database. Tables share the
 * columns that have one name. {@code LayoutTest} holds every detail here to what the migrations make.
 */
final class FixedTables {
    static final FixedColumn<Integer> FORMAT_VERSION = integer("format_version");
    static final FixedColumn<Long> TICK = bigint("tick").withDefault(0L);
    static final FixedColumn<Long> NEXT_ENTITY_ID = bigint("next_entity_id").withDefault(1L);
    static final FixedColumn<Long> SEED = bigint("seed").withDefault(0L);
    static final FixedColumn<Double> TICK_RATE = doublePrecision("tick_rate").withDefault(60.0);
    static final FixedColumn<String> GAME = text("game").orNull();
    static final FixedColumn<Integer> GAME_VERSION = integer("game_version").orNull();
    static final FixedColumn<Long> EPOCH = bigint("epoch").withDefault(1L).unsaved();
    static final FixedColumn<Boolean> RUNNING =
            bool("running").withDefault(false).unsaved();
    static final FixedColumn<Integer> HISTORY =
            integer("history").withDefault(0).unsaved();
    static final FixedColumn<Boolean> MAY_LOSE_TICKS =
            bool("may_lose_ticks").withDefault(false).unsaved();
    static final FixedColumn<String> LAST_ERROR_SYSTEM =
            text("last_error_system").orNull().unsaved();
    static final FixedColumn<Long> LAST_ERROR_TICK =
            bigint("last_error_tick").orNull().unsaved();
    static final FixedColumn<String> LAST_ERROR_CAUSE =
            text("last_error_cause").orNull().unsaved();
    static final FixedColumn<Double> SPEED =
            doublePrecision("speed").withDefault(1.0).unsaved();
    static final FixedColumn<Boolean> PARTIAL = bool("partial").withDefault(false);
    static final FixedColumn<Boolean> CLOSED = bool("closed").withDefault(false).unsaved();
    static final FixedColumn<Long> IDENTITY = bigint("world_id").withDefault(0L).unsaved();
    static final FixedColumn<String> DEBUG_LABEL = text("debug_label");
    static final FixedColumn<Integer> COMPONENT_ID = integer("component_id");
    static final FixedColumn<String> DESCRIPTION = text("description").withDefault("");
    static final FixedColumn<String> KNOWLEDGE_TABLE_NAME = text("knowledge_table_name");
    static final FixedColumn<Boolean> SINGLETON = bool("singleton").withDefault(false);
    static final FixedColumn<Boolean> OWNED_BY_GAME = bool("owned_by_game").withDefault(false);
    static final FixedColumn<Boolean> TRANSIENT = bool("transient").withDefault(false);
    static final FixedColumn<Boolean> AUDITED = bool("audited").withDefault(false);
    static final FixedColumn<Integer> POSITION = integer("position");
    static final FixedColumn<String> COLUMN_NAME = text("column_name");
    static final FixedColumn<String> FIELD_TYPE = text("field_type");
    static final FixedColumn<String> DEFAULT_VALUE = text("default_value").orNull();
    static final FixedColumn<String> ON_DESTROY = text("on_destroy").orNull();
    static final FixedColumn<Boolean> INFERRED = bool("inferred").withDefault(false);
    static final FixedColumn<Boolean> OPTIONAL = bool("optional").withDefault(false);
    static final FixedColumn<Boolean> MERGE = bool("merge").withDefault(false);
    static final FixedColumn<String> FIELD_NAME = text("field_name");
    static final FixedColumn<Integer> ASSEMBLAGE_ID = integer("assemblage_id");
    static final FixedColumn<Boolean> FOLLOWS_GAME = bool("follows_game").withDefault(false);
    static final FixedColumn<Integer> PARENT_ID = integer("parent_id");
    static final FixedColumn<Boolean> REMOVED = bool("removed").withDefault(false);
    static final FixedColumn<String> FIELD_VALUE = text("field_value").orNull();
    static final FixedColumn<Integer> CHILD_ID = integer("child_id");
    static final FixedColumn<Integer> PARENT_CHILD_ID =
            integer("parent_child_id").orNull();
    static final FixedColumn<Integer> CHILD_ASSEMBLAGE_ID =
            integer("child_assemblage_id").orNull();
    static final FixedColumn<Long> ENTITY_ID = bigint("entity_id");
    static final FixedColumn<Boolean> ACTIVE = bool("active").withDefault(true);
    static final FixedColumn<Long> KNOWLEDGE_ID = bigint("knowledge_id");
    static final FixedColumn<String> TABLE_NAME = text("table_name");
    static final FixedColumn<String> STAGED_NAME = text("staged_name").orNull();

    static final Table WORLD = table(
            "world",
            0,
            FORMAT_VERSION,
            TICK,
            NEXT_ENTITY_ID,
            SEED,
            TICK_RATE,
            GAME,
            GAME_VERSION,
            EPOCH,
            RUNNING,
            HISTORY,
            MAY_LOSE_TICKS,
            LAST_ERROR_SYSTEM,
            LAST_ERROR_TICK,
            LAST_ERROR_CAUSE,
            SPEED,
            PARTIAL,
            CLOSED,
            IDENTITY);
    static final Table DISABLED_SYSTEM = table("disabled_system", 1, DEBUG_LABEL);
    static final Table COMPONENT = table(
            "component",
            1,
            COMPONENT_ID,
            DEBUG_LABEL,
            DESCRIPTION,
            KNOWLEDGE_TABLE_NAME,
            SINGLETON,
            OWNED_BY_GAME,
            TRANSIENT,
            AUDITED);
    static final Table COMPONENT_FIELD = table(
            "component_field",
            2,
            COMPONENT_ID,
            POSITION,
            DEBUG_LABEL,
            COLUMN_NAME,
            FIELD_TYPE,
            DEFAULT_VALUE,
            ON_DESTROY,
            DESCRIPTION,
            INFERRED,
            OPTIONAL,
            MERGE);
    static final Table COMPONENT_ENUM_VALUE =
            table("component_enum_value", 3, COMPONENT_ID, FIELD_NAME, POSITION, DEBUG_LABEL);
    static final Table ASSEMBLAGE =
            table("assemblage", 1, ASSEMBLAGE_ID, DEBUG_LABEL, DESCRIPTION, FOLLOWS_GAME, TRANSIENT);
    static final Table ASSEMBLAGE_PARENT = table("assemblage_parent", 2, ASSEMBLAGE_ID, POSITION, PARENT_ID);
    static final Table ASSEMBLAGE_COMPONENT =
            table("assemblage_component", 2, ASSEMBLAGE_ID, COMPONENT_ID, POSITION.withDefault(0), REMOVED);
    static final Table ASSEMBLAGE_VALUE =
            table("assemblage_value", 3, ASSEMBLAGE_ID, COMPONENT_ID, FIELD_NAME, FIELD_VALUE);
    static final Table ASSEMBLAGE_CHILD = table(
            "assemblage_child",
            2,
            ASSEMBLAGE_ID,
            CHILD_ID,
            PARENT_CHILD_ID,
            DEBUG_LABEL,
            CHILD_ASSEMBLAGE_ID,
            REMOVED,
            TRANSIENT);
    static final Table ASSEMBLAGE_CHILD_COMPONENT = table(
            "assemblage_child_component", 3, ASSEMBLAGE_ID, CHILD_ID, COMPONENT_ID, POSITION.withDefault(0), REMOVED);
    static final Table ASSEMBLAGE_CHILD_VALUE =
            table("assemblage_child_value", 4, ASSEMBLAGE_ID, CHILD_ID, COMPONENT_ID, FIELD_NAME, FIELD_VALUE);
    static final Table ENTITY = table("entity", 1, ENTITY_ID, DEBUG_LABEL.orNull(), ACTIVE, ASSEMBLAGE_ID.orNull());
    static final Table LINK = table("entity_component_knowledge", 2, ENTITY_ID, COMPONENT_ID, KNOWLEDGE_ID);
    static final Table PENDING = table("entable_pending", 1, TABLE_NAME, STAGED_NAME);

    private FixedTables() {}

    private static Table table(String name, int keyColumns, FixedColumn<?>... columns) {
        List<TableColumn> shapes = new ArrayList<>();
        for (FixedColumn<?> column : columns) {
            shapes.add(column.shape());
        }
        return new Table(name, List.copyOf(shapes), keyColumns);
    }
}
