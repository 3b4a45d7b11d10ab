package dev.entable.catalog.resolve;

import dev.entable.model.Component;
import dev.entable.model.FieldType;
import dev.entable.model.Values;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The fields of one component that assemblages have set. Immutable, and shared by all that inherit it unchanged. */
public final class ComponentSettings {
    private record Setting(@Nullable Object value, String origin) {}

    private final Component<Values> component;
    private final Map<String, Setting> settings;
    private final Map<String, String> childKeys = new LinkedHashMap<>();
    private volatile @Nullable Values values;

    private ComponentSettings(Component<Values> component, Map<String, Setting> settings) {
        this.component = component;
        this.settings = settings;
        settings.forEach((field, setting) ->
                childKey(component, field, setting.value()).ifPresent(key -> childKeys.put(field, key)));
    }

    static ComponentSettings of(Component<Values> component, Values written, String origin) {
        Map<String, Setting> settings = new LinkedHashMap<>();
        written.asMap().forEach((field, value) -> settings.put(field, new Setting(value, origin)));
        return new ComponentSettings(component, settings);
    }

    /** The key in an entity field's {@code "@key"}. */
    public static Optional<String> childKey(Component<?> component, String field, @Nullable Object value) {
        return value instanceof String text
                        && component.fields().get(component.position(field)).type() == FieldType.ENTITY
                        && !text.equals("@parent")
                ? Optional.of(text.substring(1))
                : Optional.empty();
    }

    /** These settings, overridden field by field. */
    ComponentSettings then(ComponentSettings later) {
        if (later.settings.keySet().containsAll(settings.keySet())) {
            return later;
        }
        Map<String, Setting> merged = new LinkedHashMap<>(settings);
        merged.putAll(later.settings);
        return new ComponentSettings(component, merged);
    }

    /** Its {@link Footprint}, once {@link #values} has been asked for. */
    long bytes() {
        return Footprint.OBJECT / 2
                + Footprint.ENTRY / 2 * (settings.size() + component.fields().size());
    }

    Optional<String> origin(String field) {
        return Optional.ofNullable(settings.get(field)).map(Setting::origin);
    }

    /** The child keys that entity fields name, by field. */
    Map<String, String> childKeys() {
        return childKeys;
    }

    /** Every field, with the default where nothing is set. */
    Values values() {
        Values known = values;
        if (known == null) {
            Map<String, @Nullable Object> all = new LinkedHashMap<>();
            component.fields().forEach(field -> all.put(field.name(), field.defaultValue()));
            settings.forEach((field, setting) -> all.put(field, setting.value()));
            known = Values.of(all);
            values = known;
        }
        return known;
    }
}
