package dev.entable.store;

import dev.entable.catalog.StoredComponent;
import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.OnDestroy;
import dev.entable.model.Values;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads the components from their rows. */
record ComponentImport(DefinitionRows rows, Refusals refusals) {
    /** By id. */
    Map<Integer, StoredComponent> read() {
        Map<Integer, StoredComponent> components = new LinkedHashMap<>();
        for (DefinitionRow row : rows.take(FixedTables.COMPONENT, List.of())) {
            components.put(row.integer("component_id"), component(row));
        }
        rows.requireTaken(FixedTables.FIELD, "row of component");
        rows.requireTaken(FixedTables.ENUM_VALUE, "enum field in component_field");
        return components;
    }

    private StoredComponent component(DefinitionRow row) {
        if (row.integer("component_id") < 1) {
            throw refusals.of(row, "Ids start at 1. Give the component another id.");
        }
        List<Field> fields = new ArrayList<>();
        List<String> columns = new ArrayList<>();
        for (DefinitionRow fieldRow : rows.take(FixedTables.FIELD, row.key())) {
            fields.add(refusals.blaming(fieldRow, () -> field(fieldRow)));
            columns.add(fieldRow.text("column_name").toLowerCase(Locale.ROOT));
        }
        Component<Values> definition = refusals.blaming(
                row,
                () -> Component.named(row.text("debug_label"), fields)
                        .withDescription(row.text("description"))
                        .withSingleton(row.flag("singleton")));
        return new StoredComponent(
                row.integer("component_id"),
                definition,
                row.text("knowledge_table_name").toLowerCase(Locale.ROOT),
                List.copyOf(columns),
                row.flag("owned_by_game"));
    }

    private Field field(DefinitionRow row) {
        String name = row.text("debug_label");
        FieldType type = choice(row, "field_type", FieldType.values());
        Field field = type == FieldType.ENUM ? Field.ofEnum(name, enumValues(row)) : Field.of(name, type);
        if (row.find("default_value", String.class).isPresent()) {
            field = field.withDefault(ValueText.read(field, row.text("default_value")));
        }
        if (row.find("on_destroy", String.class).isPresent()) {
            field = field.withOnDestroy(choice(row, "on_destroy", OnDestroy.values()));
        }
        return field.withDescription(row.text("description")).withInferred(row.flag("inferred"));
    }

    private List<String> enumValues(DefinitionRow field) {
        return rows
                .take(FixedTables.ENUM_VALUE, List.of(field.integer("component_id"), field.text("debug_label")))
                .stream()
                .map(row -> row.text("debug_label"))
                .toList();
    }

    private <E extends Enum<E>> E choice(DefinitionRow row, String column, E[] choices) {
        String given = row.text(column);
        return Arrays.stream(choices)
                .filter(choice -> choice.name().equalsIgnoreCase(given))
                .findFirst()
                .orElseThrow(() -> refusals.of("Column " + column + " is " + Wording.quote(given) + ". Use one of "
                        + Wording.list(Arrays.stream(choices).map(E::toString).toList()) + "."));
    }
}
