package dev.entable.catalog.resolve;

import dev.entable.model.Component;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.Values;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The fields of one component that assemblages have set. Immutable, and shared by all that inherit it unchanged. */
public final class ComponentSettings {
    /** For a field that merges, {@code patches} are the values of all who set it, in the order in which they apply. */
    private record Setting(@Nullable Object value, String origin, List<Json> patches) {
        /** A patch that comes twice, through two parents, counts only in its later place. */
        Setting then(Setting later) {
            Set<Json> all = new LinkedHashSet<>(patches);
            later.patches.forEach(all::remove);
            all.addAll(later.patches);
            return patches.isEmpty() ? later : new Setting(later.value, later.origin, List.copyOf(all));
        }
    }

    private final Component<Values> component;
    private final Map<String, Setting> settings;
    private final Map<String, String> childKeys = new LinkedHashMap<>();
    private volatile @Nullable Values values;

    private ComponentSettings(Component<Values> component, Map<String, Setting> settings) {
        this.component = component;
        this.settings = settings;
        settings.forEach((field, setting) ->
                childKeys(component, field, setting.value()).forEach(key -> childKeys.putIfAbsent(key, field)));
    }

    static ComponentSettings of(Component<Values> component, Values written, String origin) {
        Map<String, Setting> settings = new LinkedHashMap<>();
        written.asMap().forEach((field, value) -> {
            boolean merges = component.fields().get(component.position(field)).merge();
            settings.put(field, new Setting(value, origin, merges ? List.of(Json.of(value)) : List.of()));
        });
        return new ComponentSettings(component, settings);
    }

    /** The keys in the {@code "@key"} of an entity field, or in those of a list of entities. */
    public static List<String> childKeys(Component<?> component, String field, @Nullable Object value) {
        FieldType type = component.fields().get(component.position(field)).type();
        if (value == null || (type != FieldType.ENTITY && type != FieldType.ENTITIES)) {
            return List.of();
        }
        return (value instanceof List<?> list ? list : List.of(value))
                .stream()
                        .map(Object::toString)
                        .filter(text -> !text.equals("@parent"))
                        .map(text -> text.substring(1))
                        .toList();
    }

    /** These settings, overridden field by field. */
    ComponentSettings then(ComponentSettings later) {
        if (later.settings.keySet().containsAll(settings.keySet())
                && settings.values().stream().allMatch(setting -> setting.patches.isEmpty())) {
            return later;
        }
        Map<String, Setting> merged = new LinkedHashMap<>(settings);
        later.settings.forEach((field, setting) -> merged.merge(field, setting, Setting::then));
        return new ComponentSettings(component, merged);
    }

    /** Its {@link Footprint}, once {@link #values} has been asked for. */
    long bytes() {
        long merged = settings.values().stream()
                .flatMap(setting -> setting.patches.stream())
                .mapToLong(patch -> 2L * patch.toString().length())
                .sum();
        return Footprint.OBJECT / 2 + Footprint.ENTRY / 2 * (settings.size() + component.fields().size()) + merged;
    }

    Optional<String> origin(String field) {
        return Optional.ofNullable(settings.get(field)).map(Setting::origin);
    }

    /** For each child key that entity fields name, the first of those fields. */
    Map<String, String> childKeys() {
        return childKeys;
    }

    /** Every field, with the default where nothing is set. */
    Values values() {
        Values known = values;
        if (known == null) {
            Map<String, @Nullable Object> all = new LinkedHashMap<>();
            component.fields().forEach(field -> all.put(field.name(), field.defaultValue()));
            settings.forEach((field, setting) -> all.put(
                    field,
                    setting.patches.isEmpty()
                            ? setting.value
                            : setting.patches.stream().reduce(Json.of(all.get(field)), Json::merge)));
            known = Values.of(all);
            values = known;
        }
        return known;
    }
}
