package dev.entable.catalog.change;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.ComponentCheck;
import dev.entable.catalog.SqlNames;
import dev.entable.catalog.StoredComponent;
import dev.entable.catalog.change.CatalogEditor.Author;
import dev.entable.catalog.resolve.DefinitionProblems;
import dev.entable.model.ChildOf;
import dev.entable.model.Component;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.Values;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Works out the components that a change touches: which stored one each continues, its id, SQL names and owner. It
 * never looks at the others, so that one more component costs the same among few and many.
 */
final class ComponentPlan {
    private final Edit edit;
    private final Set<String> given;
    private final Map<String, Component<Values>> definitions = new LinkedHashMap<>();
    private final Map<String, StoredComponent> predecessors = new HashMap<>();
    private final Map<String, Migration> migrations = new LinkedHashMap<>();
    private final Outcomes outcomes = new Outcomes();

    /** The stored names of the predecessors. */
    private final Set<String> touched = new HashSet<>();

    private @Nullable Map<String, Component<Values>> all;

    ComponentPlan(Edit edit, List<Component<?>> components) {
        this.edit = edit;
        Map<String, Component<?>> byName =
                edit.byName(components, Component::name, "Component", DefinitionProblems::component);
        this.given = byName.keySet();
        byName.forEach((name, component) -> definitions.put(name, component.untyped()));
        Map<String, String> oldNames = Renames.match(
                byName.values().stream()
                        .map(each -> new Renames.Claim(
                                each.name(), each.formerNames(), DefinitionProblems.component(each.name())))
                        .toList(),
                name -> edit.catalog().findComponent(name).isPresent(),
                name -> "Component " + Wording.quote(name),
                edit.problems());
        oldNames.forEach(
                (name, oldName) -> predecessors.put(name, edit.catalog().component(oldName)));
        touched.addAll(oldNames.values());
        definitions.replaceAll(this::unlessRestated);
        if (edit.author() == Author.GAME) {
            // It gives up those that it does not name.
            touchAll();
        }
    }

    private void touchAll() {
        for (StoredComponent stored : edit.catalog().components()) {
            if (touched.add(stored.name())) {
                definitions.put(stored.name(), stored.definition());
                predecessors.put(stored.name(), stored);
            }
        }
    }

    /** A user's files may declare a game's component as it is, without repeating the game's descriptions. */
    private Component<Values> unlessRestated(String name, Component<Values> next) {
        StoredComponent old = predecessors.get(name);
        if (old == null || !old.ownedByGame() || edit.author() != Author.USER) {
            return next;
        }
        return shape(old.definition()).equals(shape(next)) ? old.definition() : next;
    }

    private static List<Object> shape(Component<Values> component) {
        Set<Field> fields = component.fields().stream()
                .map(field -> field.withDescription(""))
                .collect(Collectors.toSet());
        return List.of(component.name(), component.singleton(), component.isTransient(), component.isAudited(), fields);
    }

    void infer(Inference inference) {
        touchAll();
        for (String name : inference.components()) {
            Component<Values> declared = definitions.getOrDefault(name, Component.named(name));
            definitions.put(name, inference.complete(declared, predecessors.get(name)));
        }
    }

    void requireChildOf() {
        if (touched.contains(ComponentCheck.CHILD_OF)
                || edit.catalog().findComponent(ComponentCheck.CHILD_OF).isEmpty()) {
            definitions.putIfAbsent(ComponentCheck.CHILD_OF, ChildOf.COMPONENT.untyped());
        }
    }

    /** {@link ChildOf} as a catalog that lacks it would store it. */
    static StoredComponent childOf(Catalog catalog) {
        Component<Values> definition = ChildOf.COMPONENT.untyped();
        Map<String, String> tables = SqlNames.TABLES.assign(
                List.of(definition.name()),
                Map.of(),
                table -> catalog.findTable(table).isPresent());
        String table = Objects.requireNonNull(tables.get(definition.name()));
        return new StoredComponent(ids(catalog).next(), definition, table, columns(definition, null), false);
    }

    private static Ids ids(Catalog catalog) {
        List<StoredComponent> before = catalog.components();
        return new Ids(before.isEmpty() ? 0 : before.get(before.size() - 1).id());
    }

    /** Checks what is new or different, and plans its migration. Call it once the definitions are complete. */
    void check() {
        int count = edit.catalog().components().size() - touched.size() + definitions.size();
        ComponentCheck.checkCount(count, edit.limits(), edit.problems());
        definitions.forEach((name, definition) -> {
            StoredComponent old = predecessors.get(name);
            boolean changes = old == null || !old.definition().equals(definition);
            if (given.contains(name) || (changes && !name.equals(ComponentCheck.CHILD_OF))) {
                outcomes.add(name, old == null ? null : old.definition(), definition);
            }
            if (changes) {
                ComponentCheck.check(definition, edit.limits(), edit.problems());
            }
            if (changes && old != null) {
                checkChange(old, definition);
                migrations.put(old.name(), new Migration(old, definition, edit));
            }
        });
    }

    private void checkChange(StoredComponent old, Component<Values> next) {
        String pointer = DefinitionProblems.component(next.name());
        String culprit = "Component " + Wording.quote(old.name());
        if (old.ownedByGame() && edit.author() == Author.USER) {
            String detail = " belongs to the world's game, whose systems rely on its shape. Change it in the game, or"
                    + " define a component of your own.";
            edit.problems().add(pointer, ErrorCode.OWNED_BY_GAME, culprit + detail);
        }
        if (old.name().equals(ComponentCheck.CHILD_OF) && !next.name().equals(old.name())) {
            String detail = " is built in and cannot be renamed. Remove it from renamedFrom.";
            edit.problems().add(pointer + "/renamedFrom", ErrorCode.INVALID_DEFINITION, culprit + detail);
        }
        long holders = next.singleton() ? edit.usage().entitiesWith(old) : 0;
        if (holders > 1) {
            String detail = " cannot become a singleton, as " + Wording.number(holders)
                    + " entities have it. Remove it from all but one first.";
            edit.problems().add(pointer + "/singleton", ErrorCode.SINGLETON_TAKEN, culprit + detail);
        }
    }

    /** Every component afterwards, by name. Call it once the definitions are complete. */
    Map<String, Component<Values>> definitions() {
        if (all == null) {
            all = soFar();
        }
        return all;
    }

    /** Every component by name, as far as the plan has come. */
    Map<String, Component<Values>> soFar() {
        Map<String, Component<Values>> byName = new LinkedHashMap<>(definitions);
        for (StoredComponent stored : edit.catalog().components()) {
            if (!touched.contains(stored.name())) {
                byName.put(stored.name(), stored.definition());
            }
        }
        return byName;
    }

    /** By old name, the migration of each stored component that changes in any way. */
    Map<String, Migration> migrations() {
        return migrations;
    }

    Outcomes outcomes() {
        return outcomes;
    }

    /** The components that are new or different. Each replaces the stored one that has its id. */
    List<StoredComponent> store() {
        Map<String, String> tables = tables();
        Ids ids = ids(edit.catalog());
        List<StoredComponent> stored = new ArrayList<>();
        definitions.forEach((name, definition) -> {
            StoredComponent next = store(definition, Objects.requireNonNull(tables.get(name)), ids);
            if (!Objects.equals(predecessors.get(name), next)) {
                stored.add(next);
            }
        });
        return stored;
    }

    private StoredComponent store(Component<Values> definition, String table, Ids ids) {
        StoredComponent old = predecessors.get(definition.name());
        boolean owned =
                edit.author() == Author.GAME ? given.contains(definition.name()) : old != null && old.ownedByGame();
        if (old != null && !migrations.containsKey(old.name())) {
            return old.ownedByGame() == owned
                    ? old
                    : new StoredComponent(old.id(), old.definition(), table, old.columns(), owned, old.origins());
        }
        int id = old == null ? ids.next() : old.id();
        List<String> columns = columns(definition, old);
        List<String> origins = old == null
                ? columns
                : Objects.requireNonNull(migrations.get(old.name())).origins(columns);
        return new StoredComponent(id, withoutFormerNames(definition), table, columns, owned, origins);
    }

    private Map<String, String> tables() {
        Map<String, String> kept = new HashMap<>();
        predecessors.values().forEach(old -> kept.put(old.name(), old.table()));
        return SqlNames.TABLES.assign(
                List.copyOf(definitions.keySet()),
                kept,
                table -> edit.catalog()
                        .findTable(table)
                        .filter(owner -> !touched.contains(owner.name()))
                        .isPresent());
    }

    private static List<String> columns(Component<Values> definition, @Nullable StoredComponent old) {
        Map<String, String> kept = new HashMap<>();
        for (int i = 0; old != null && i < old.fields().size(); i++) {
            kept.put(old.fields().get(i).name(), old.columns().get(i));
        }
        List<String> fields = definition.fields().stream().map(Field::name).toList();
        return fields.stream().map(SqlNames.COLUMNS.assign(fields, kept)::get).toList();
    }

    private static Component<Values> withoutFormerNames(Component<Values> given) {
        return Component.named(
                        given.name(),
                        given.fields().stream()
                                .map(ComponentPlan::withoutFormerNames)
                                .toList())
                .withDescription(given.description())
                .withSingleton(given.singleton())
                .withTransient(given.isTransient())
                .withAudited(given.isAudited());
    }

    /** An enum field is built anew, as that of a Java enum also knows the former names of its values. */
    private static Field withoutFormerNames(Field given) {
        return given.values().isEmpty()
                ? given.renamedFrom()
                : Field.ofEnum(given.name(), given.values())
                        .withOptional(given.optional())
                        .withDefault(given.defaultValue())
                        .withDescription(given.description())
                        .withInferred(given.inferred());
    }
}
