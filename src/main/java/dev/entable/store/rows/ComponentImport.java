package dev.entable.store.rows;

import static dev.entable.store.rows.FixedTables.AUDITED;
import static dev.entable.store.rows.FixedTables.COLUMN_NAME;
import static dev.entable.store.rows.FixedTables.COMPONENT;
import static dev.entable.store.rows.FixedTables.COMPONENT_ENUM_VALUE;
import static dev.entable.store.rows.FixedTables.COMPONENT_FIELD;
import static dev.entable.store.rows.FixedTables.COMPONENT_ID;
import static dev.entable.store.rows.FixedTables.DEBUG_LABEL;
import static dev.entable.store.rows.FixedTables.DEFAULT_VALUE;
import static dev.entable.store.rows.FixedTables.DESCRIPTION;
import static dev.entable.store.rows.FixedTables.FIELD_TYPE;
import static dev.entable.store.rows.FixedTables.INFERRED;
import static dev.entable.store.rows.FixedTables.KNOWLEDGE_TABLE_NAME;
import static dev.entable.store.rows.FixedTables.MERGE;
import static dev.entable.store.rows.FixedTables.ON_DESTROY;
import static dev.entable.store.rows.FixedTables.OPTIONAL;
import static dev.entable.store.rows.FixedTables.OWNED_BY_GAME;
import static dev.entable.store.rows.FixedTables.SINGLETON;
import static dev.entable.store.rows.FixedTables.TRANSIENT;

import dev.entable.catalog.StoredComponent;
import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.OnDestroy;
import dev.entable.model.Values;
import dev.entable.store.RowRefusals;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads the components from their rows. */
record ComponentImport(DefinitionRows rows, RowRefusals refusals) {
    /** By id. */
    Map<Integer, StoredComponent> read() {
        Map<Integer, StoredComponent> components = new LinkedHashMap<>();
        for (DefinitionRow row : rows.take(COMPONENT, List.of())) {
            components.put(row.get(COMPONENT_ID), component(row));
        }
        rows.requireTaken(COMPONENT_FIELD, "row of component");
        rows.requireTaken(COMPONENT_ENUM_VALUE, "enum field in component_field");
        return components;
    }

    private StoredComponent component(DefinitionRow row) {
        if (row.get(COMPONENT_ID) < 1) {
            throw row.refusal("Ids start at 1. Give the component another id.");
        }
        List<Field> fields = new ArrayList<>();
        List<String> columns = new ArrayList<>();
        for (DefinitionRow fieldRow : rows.take(COMPONENT_FIELD, row.key())) {
            fields.add(fieldRow.blaming(() -> field(fieldRow)));
            columns.add(fieldRow.get(COLUMN_NAME).toLowerCase(Locale.ROOT));
        }
        Component<Values> definition = row.blaming(() -> Component.named(row.get(DEBUG_LABEL), fields)
                .withDescription(row.get(DESCRIPTION))
                .withSingleton(row.get(SINGLETON))
                .withTransient(row.get(TRANSIENT))
                .withAudited(row.get(AUDITED)));
        return new StoredComponent(
                row.get(COMPONENT_ID),
                definition,
                row.get(KNOWLEDGE_TABLE_NAME).toLowerCase(Locale.ROOT),
                List.copyOf(columns),
                row.get(OWNED_BY_GAME));
    }

    private Field field(DefinitionRow row) {
        String name = row.get(DEBUG_LABEL);
        FieldType type = choice(row, FIELD_TYPE, FieldType.values());
        Field field = type == FieldType.ENUM ? Field.ofEnum(name, enumValues(row)) : Field.of(name, type);
        field = field.withOptional(row.get(OPTIONAL)).withMerge(row.get(MERGE));
        if (row.find(DEFAULT_VALUE).isPresent()) {
            field = field.withDefault(ValueText.read(field, row.get(DEFAULT_VALUE)));
        }
        if (row.find(ON_DESTROY).isPresent()) {
            field = field.withOnDestroy(choice(row, ON_DESTROY, OnDestroy.values()));
        }
        return field.withDescription(row.get(DESCRIPTION)).withInferred(row.get(INFERRED));
    }

    private List<String> enumValues(DefinitionRow field) {
        List<Object> key = List.of(field.get(COMPONENT_ID), field.get(DEBUG_LABEL));
        return rows.take(COMPONENT_ENUM_VALUE, key).stream()
                .map(row -> row.get(DEBUG_LABEL))
                .toList();
    }

    private <E extends Enum<E>> E choice(DefinitionRow row, FixedColumn<String> column, E[] choices) {
        String given = row.get(column);
        return Arrays.stream(choices)
                .filter(choice -> choice.name().equalsIgnoreCase(given))
                .findFirst()
                .orElseThrow(() -> refusals.of("Column " + column.name() + " is " + Wording.quote(given)
                        + ". Use one of "
                        + Wording.list(Arrays.stream(choices).map(E::toString).toList()) + "."));
    }
}
