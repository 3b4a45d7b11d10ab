package dev.entable.release;

import com.fasterxml.jackson.core.io.NumberOutput;
import dev.entable.World;
import dev.entable.WorldStatus;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.Field;
import dev.entable.model.Json;
import dev.entable.model.Values;
import dev.entable.world.ComponentStatus;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** All that a world holds, as the Java API shows it, in lines that owe nothing to the tables or the save format. */
final class Census {
    private final List<String> lines = new ArrayList<>();

    private Census() {}

    /** Ends by spawning an entity, which is the only way to see the id counter. */
    static List<String> take(World world) {
        Census census = new Census();
        WorldStatus status = world.status();
        census.add(0, "game", status.game().orElse(null));
        census.add(0, "tick", status.tick(), "seed", status.seed(), "rate", status.tickRate());
        world.systems().stream()
                .filter(system -> !system.enabled())
                .forEach(system -> census.add(0, "disabled", system.name()));
        View view = world.view();
        view.components().forEach(census::component);
        view.definitions().assemblages().forEach(assemblage -> census.assemblage(0, assemblage));
        view.query(Query.all().includingInactive()).forEach(census::entity);
        EntityId next = world.write(transaction -> transaction.spawn().id());
        census.add(0, "next", next);
        return census.lines;
    }

    private void component(ComponentStatus status) {
        Component<Values> component = status.definition();
        add(0, "component", component.name(), "table", status.table(), "about", component.description());
        add(1, "singleton", component.singleton(), "ownedByGame", status.ownedByGame());
        flag(1, "transient", component.isTransient());
        flag(1, "audited", component.isAudited());
        for (Field field : component.fields()) {
            String column = status.columns().get(component.position(field.name()));
            add(1, "field", field.name(), "type", field.type(), "column", column, "default", field.defaultValue());
            add(2, "onDestroy", field.onDestroy(), "inferred", field.inferred(), "about", field.description());
            flag(2, "optional", field.optional());
            flag(2, "merge", field.merge());
            field.values().forEach(value -> add(2, "value", value));
        }
    }

    private void assemblage(int depth, Assemblage assemblage) {
        add(depth, depth == 0 ? "assemblage" : "child", assemblage.name(), "about", assemblage.description());
        flag(depth + 1, "transient", assemblage.isTransient());
        assemblage.parents().forEach(parent -> add(depth + 1, "extends", parent));
        assemblage
                .components()
                .forEach((name, setting) -> setting.ifPresentOrElse(
                        values -> values(depth + 1, name, values), () -> add(depth + 1, "without", name)));
        assemblage
                .children()
                .forEach((key, child) -> child.ifPresentOrElse(
                        it -> assemblage(depth + 1, it), () -> add(depth + 1, "withoutChild", key)));
    }

    private void entity(Entity entity) {
        String label = entity.label().orElse(null);
        String assemblage = entity.assemblage().orElse(null);
        add(0, "entity", entity.id(), "label", label, "active", entity.active(), "from", assemblage);
        new TreeMap<>(entity.components()).forEach((name, values) -> values(1, name, values));
        entity.referrers().forEach(it -> add(1, "referrer", it.id(), "in", it.component(), "field", it.field()));
    }

    /** What a later format added stands only where it is used, so that the earlier censuses stay true. */
    private void flag(int depth, String name, boolean isSet) {
        if (isSet) {
            add(depth, name, true);
        }
    }

    private void values(int depth, String component, Values values) {
        List<Object> pairs = new ArrayList<>(List.of("with", component));
        new TreeMap<>(values.asMap()).forEach((field, value) -> Collections.addAll(pairs, escaped(field), value));
        add(depth, pairs.toArray());
    }

    private void add(int depth, @Nullable Object... namesAndValues) {
        StringJoiner line = new StringJoiner(" ", "  ".repeat(depth), "");
        for (int i = 0; i < namesAndValues.length; i += 2) {
            line.add(namesAndValues[i] + "=" + literal(namesAndValues[i + 1]));
        }
        lines.add(line.toString());
    }

    /** Shows the type too. The digits are Jackson's, because the JDK's differ between its versions. */
    private static String literal(@Nullable Object value) {
        if (value instanceof String text) {
            return '"' + escaped(text) + '"';
        } else if (value instanceof Json json) {
            return "json:" + escaped(json.toString());
        } else if (value instanceof Double number) {
            return NumberOutput.toString(number.doubleValue(), true) + "d";
        } else if (value instanceof Float number) {
            return NumberOutput.toString(number.floatValue(), true) + "f";
        } else if (value instanceof EntityId id) {
            return "#" + id.value();
        } else if (value instanceof List<?> items) {
            return items.stream().map(Census::literal).collect(Collectors.joining(",", "[", "]"));
        } else if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        return value + (value instanceof Long ? "L" : "");
    }

    private static String escaped(String text) {
        return text.chars()
                .mapToObj(c -> c < ' ' || c > '~' || c == '\\' ? "\\u%04x".formatted(c) : Character.toString(c))
                .collect(Collectors.joining());
    }
}
