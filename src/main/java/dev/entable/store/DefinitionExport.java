package dev.entable.store;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.StoredAssemblage;
import dev.entable.catalog.StoredComponent;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.TickFailure;
import dev.entable.model.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a header and a catalog into the rows of one table. */
final class DefinitionExport {
    private final Table wanted;
    private final Catalog catalog;
    private final List<List<@Nullable Object>> rows = new ArrayList<>();
    private int lastChildId;

    private DefinitionExport(Table wanted, Catalog catalog) {
        this.wanted = wanted;
        this.catalog = catalog;
    }

    static List<List<@Nullable Object>> rows(Table table, Header header, Catalog catalog) {
        DefinitionExport export = new DefinitionExport(table, catalog);
        if (Layout.headerTables().contains(table)) {
            export.header(header);
        } else if (table.name().startsWith(FixedTables.COMPONENT.name())) {
            catalog.components().forEach(export::component);
        } else {
            catalog.assemblages().forEach(export::assemblage);
        }
        export.rows.sort(DefinitionRow.keyOrder(table));
        return export.rows;
    }

    private void header(Header header) {
        Header.Local local = header.local();
        TickFailure error = local.lastError();
        add(
                FixedTables.WORLD,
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
        header.disabledSystems().forEach(system -> add(FixedTables.DISABLED_SYSTEM, system));
    }

    private void component(StoredComponent stored) {
        Component<Values> component = stored.definition();
        add(
                FixedTables.COMPONENT,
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
                FixedTables.FIELD,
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
                    FixedTables.ENUM_VALUE,
                    componentId,
                    field.name(),
                    i + 1,
                    field.values().get(i));
        }
    }

    private void assemblage(StoredAssemblage stored) {
        Assemblage assemblage = stored.definition();
        add(FixedTables.ASSEMBLAGE, stored.id(), assemblage.name(), assemblage.description(), stored.followsGame());
        for (int i = 0; i < assemblage.parents().size(); i++) {
            add(
                    FixedTables.PARENT,
                    stored.id(),
                    i + 1,
                    idOf(assemblage.parents().get(i)));
        }
        settings(assemblage, FixedTables.SETTING, FixedTables.VALUE, List.of(stored.id()));
        lastChildId = 0;
        children(stored.id(), assemblage, null);
    }

    private void children(int assemblageId, Assemblage holder, @Nullable Integer holderId) {
        holder.children().forEach((key, child) -> {
            int id = ++lastChildId;
            Integer base = child.flatMap(kept -> kept.parents().stream().findFirst())
                    .map(this::idOf)
                    .orElse(null);
            add(FixedTables.CHILD, assemblageId, id, holderId, key, base, child.isEmpty());
            child.ifPresent(kept -> {
                settings(kept, FixedTables.CHILD_SETTING, FixedTables.CHILD_VALUE, List.of(assemblageId, id));
                children(assemblageId, kept, id);
            });
        });
    }

    private void settings(Assemblage holder, Table settingTable, Table valueTable, List<Integer> holderKey) {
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

    private void add(Table table, @Nullable Object... values) {
        addUnder(List.of(), table, values);
    }

    private void addUnder(List<Integer> key, Table table, @Nullable Object... values) {
        if (table.name().equals(wanted.name())) {
            List<@Nullable Object> row = new ArrayList<>(key);
            Collections.addAll(row, values);
            rows.add(row);
        }
    }
}
