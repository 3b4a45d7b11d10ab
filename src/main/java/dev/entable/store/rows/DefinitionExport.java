package dev.entable.store.rows;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.StoredAssemblage;
import dev.entable.catalog.StoredComponent;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.TickFailure;
import dev.entable.model.Values;
import dev.entable.store.Header;
import dev.entable.store.Table;
import dev.entable.store.generated.Tables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a header and a catalog into the rows of one table. */
final class DefinitionExport {
    private final String wanted;
    private final Catalog catalog;
    private final List<List<@Nullable Object>> rows = new ArrayList<>();
    private int lastChildId;

    private DefinitionExport(String wanted, Catalog catalog) {
        this.wanted = wanted;
        this.catalog = catalog;
    }

    static List<List<@Nullable Object>> rows(Table table, Header header, Catalog catalog) {
        DefinitionExport export = new DefinitionExport(table.name(), catalog);
        if (Layout.headerTables().contains(table)) {
            export.header(header);
        } else if (table.name().startsWith(Tables.COMPONENT.getName())) {
            catalog.components().forEach(export::component);
        } else {
            catalog.assemblages().forEach(export::assemblage);
        }
        export.rows.sort(DefinitionRow::compareKeys);
        return export.rows;
    }

    private void header(Header header) {
        Header.Local local = header.local();
        TickFailure error = local.lastError();
        add(
                Tables.WORLD,
                Header.FORMAT_VERSION,
                header.tick(),
                header.nextEntityId(),
                header.seed(),
                header.tickRate(),
                header.game(),
                header.game() == null ? null : header.gameVersion(),
                local.epoch(),
                local.running(),
                local.history(),
                local.mayLoseTicks(),
                error == null ? null : error.system(),
                error == null ? null : error.tick(),
                error == null ? null : error.cause());
        header.disabledSystems().forEach(system -> add(Tables.DISABLED_SYSTEM, system));
    }

    private void component(StoredComponent stored) {
        Component<Values> component = stored.definition();
        add(
                Tables.COMPONENT,
                stored.id(),
                component.name(),
                component.description(),
                stored.table(),
                component.singleton(),
                stored.ownedByGame());
        for (int i = 0; i < stored.fields().size(); i++) {
            field(stored.id(), i + 1, stored.fields().get(i), stored.columns().get(i));
        }
    }

    private void field(int componentId, int position, Field field, String column) {
        add(
                Tables.COMPONENT_FIELD,
                componentId,
                position,
                field.name(),
                column,
                field.type().toString(),
                ValueText.write(field.defaultValue()),
                field.type() == FieldType.ENTITY ? field.onDestroy().toString() : null,
                field.description(),
                field.inferred());
        for (int i = 0; i < field.values().size(); i++) {
            add(
                    Tables.COMPONENT_ENUM_VALUE,
                    componentId,
                    field.name(),
                    i + 1,
                    field.values().get(i));
        }
    }

    private void assemblage(StoredAssemblage stored) {
        Assemblage assemblage = stored.definition();
        add(Tables.ASSEMBLAGE, stored.id(), assemblage.name(), assemblage.description(), stored.followsGame());
        for (int i = 0; i < assemblage.parents().size(); i++) {
            add(
                    Tables.ASSEMBLAGE_PARENT,
                    stored.id(),
                    i + 1,
                    idOf(assemblage.parents().get(i)));
        }
        settings(assemblage, Tables.ASSEMBLAGE_COMPONENT, Tables.ASSEMBLAGE_VALUE, List.of(stored.id()));
        lastChildId = 0;
        children(stored.id(), assemblage, null);
    }

    private void children(int assemblageId, Assemblage holder, @Nullable Integer holderId) {
        holder.children().forEach((key, child) -> {
            int id = ++lastChildId;
            Integer base = child.flatMap(kept -> kept.parents().stream().findFirst())
                    .map(this::idOf)
                    .orElse(null);
            add(Tables.ASSEMBLAGE_CHILD, assemblageId, id, holderId, key, base, child.isEmpty());
            child.ifPresent(kept -> {
                settings(
                        kept,
                        Tables.ASSEMBLAGE_CHILD_COMPONENT,
                        Tables.ASSEMBLAGE_CHILD_VALUE,
                        List.of(assemblageId, id));
                children(assemblageId, kept, id);
            });
        });
    }

    private void settings(
            Assemblage holder, org.jooq.Table<?> settingTable, org.jooq.Table<?> valueTable, List<Integer> holderKey) {
        int position = 0;
        for (Map.Entry<String, Optional<Values>> setting : holder.components().entrySet()) {
            int componentId = catalog.component(setting.getKey()).id();
            Optional<Values> values = setting.getValue();
            addUnder(holderKey, settingTable, componentId, ++position, values.isEmpty());
            values.orElse(Values.EMPTY)
                    .asMap()
                    .forEach((field, value) ->
                            addUnder(holderKey, valueTable, componentId, field, ValueText.write(value)));
        }
    }

    private int idOf(String assemblage) {
        return catalog.assemblage(assemblage).id();
    }

    private void add(org.jooq.Table<?> table, @Nullable Object... values) {
        addUnder(List.of(), table, values);
    }

    private void addUnder(List<Integer> key, org.jooq.Table<?> table, @Nullable Object... values) {
        if (table.getName().equals(wanted)) {
            List<@Nullable Object> row = new ArrayList<>(key);
            Collections.addAll(row, values);
            rows.add(row);
        }
    }
}
