package dev.entable.store.rows;

import static dev.entable.store.generated.Tables.COMPONENT;
import static dev.entable.store.generated.Tables.COMPONENT_FIELD;

import dev.entable.catalog.StoredComponent;
import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.OnDestroy;
import dev.entable.model.Values;
import dev.entable.store.RowRefusals;
import dev.entable.store.generated.Tables;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jooq.TableField;

/** Reads the components from their rows. */
record ComponentImport(DefinitionRows rows, RowRefusals refusals) {
    /** By id. */
    Map<Integer, StoredComponent> read() {
        Map<Integer, StoredComponent> components = new LinkedHashMap<>();
        for (DefinitionRow row : rows.take(COMPONENT, List.of())) {
            components.put(row.get(COMPONENT.COMPONENT_ID), component(row));
        }
        rows.requireTaken(COMPONENT_FIELD, "row of component");
        rows.requireTaken(Tables.COMPONENT_ENUM_VALUE, "enum field in component_field");
        return components;
    }

    private StoredComponent component(DefinitionRow row) {
        if (row.get(COMPONENT.COMPONENT_ID) < 1) {
            throw row.refusal("Ids start at 1. Give the component another id.");
        }
        List<Field> fields = new ArrayList<>();
        List<String> columns = new ArrayList<>();
        for (DefinitionRow fieldRow : rows.take(COMPONENT_FIELD, row.key())) {
            fields.add(fieldRow.blaming(() -> field(fieldRow)));
            columns.add(fieldRow.get(COMPONENT_FIELD.COLUMN_NAME).toLowerCase(Locale.ROOT));
        }
        Component<Values> definition = row.blaming(() -> Component.named(row.get(COMPONENT.DEBUG_LABEL), fields)
                .withDescription(row.get(COMPONENT.DESCRIPTION))
                .withSingleton(row.get(COMPONENT.SINGLETON)));
        return new StoredComponent(
                row.get(COMPONENT.COMPONENT_ID),
                definition,
                row.get(COMPONENT.KNOWLEDGE_TABLE_NAME).toLowerCase(Locale.ROOT),
                List.copyOf(columns),
                row.get(COMPONENT.OWNED_BY_GAME));
    }

    private Field field(DefinitionRow row) {
        String name = row.get(COMPONENT_FIELD.DEBUG_LABEL);
        FieldType type = choice(row, COMPONENT_FIELD.FIELD_TYPE, FieldType.values());
        Field field = type == FieldType.ENUM ? Field.ofEnum(name, enumValues(row)) : Field.of(name, type);
        if (row.find(COMPONENT_FIELD.DEFAULT_VALUE).isPresent()) {
            field = field.withDefault(ValueText.read(field, row.get(COMPONENT_FIELD.DEFAULT_VALUE)));
        }
        if (row.find(COMPONENT_FIELD.ON_DESTROY).isPresent()) {
            field = field.withOnDestroy(choice(row, COMPONENT_FIELD.ON_DESTROY, OnDestroy.values()));
        }
        return field.withDescription(row.get(COMPONENT_FIELD.DESCRIPTION))
                .withInferred(row.get(COMPONENT_FIELD.INFERRED));
    }

    private List<String> enumValues(DefinitionRow field) {
        List<Object> key = List.of(field.get(COMPONENT_FIELD.COMPONENT_ID), field.get(COMPONENT_FIELD.DEBUG_LABEL));
        return rows.take(Tables.COMPONENT_ENUM_VALUE, key).stream()
                .map(row -> row.get(Tables.COMPONENT_ENUM_VALUE.DEBUG_LABEL))
                .toList();
    }

    private <E extends Enum<E>> E choice(DefinitionRow row, TableField<?, String> column, E[] choices) {
        String given = row.get(column);
        return Arrays.stream(choices)
                .filter(choice -> choice.name().equalsIgnoreCase(given))
                .findFirst()
                .orElseThrow(() -> refusals.of("Column " + column.getName() + " is " + Wording.quote(given)
                        + ". Use one of "
                        + Wording.list(Arrays.stream(choices).map(E::toString).toList()) + "."));
    }
}
