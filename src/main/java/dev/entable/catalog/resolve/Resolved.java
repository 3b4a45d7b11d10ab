package dev.entable.catalog.resolve;

import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.FieldType;
import dev.entable.model.ResolvedAssemblage;
import dev.entable.model.Values;
import dev.entable.text.Wording;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One entity of a resolved assemblage. Immutable, so one instance stands wherever the same child recurs. */
public final class Resolved implements ResolvedAssemblage {
    /** Components and children, in order, and whether it is marked as transient. */
    record Contents(Map<String, ComponentSettings> components, Map<String, Resolved> children, boolean isTransient) {
        static final Contents NONE = new Contents(Map.of(), Map.of(), false);

        boolean isEmpty() {
            return components.isEmpty() && children.isEmpty() && !isTransient;
        }
    }

    /** A {@code "@key"} that names none of an entity's own children; the pointer leads from that entity to the field. */
    record OpenReference(String key, String field, String origin, String pointer) {}

    static final Resolved NOTHING = new Resolved(null, Contents.NONE, Contents.NONE);

    private final @Nullable String assemblage;
    private final Contents contents;
    private final Contents overrides;
    private final long entityCount;
    private final int nesting;
    private final Map<String, OpenReference> openReferences = new LinkedHashMap<>();
    private volatile @Nullable Map<String, Values> components;

    Resolved(@Nullable String assemblage, Contents contents, Contents overrides) {
        this.assemblage = assemblage;
        this.contents = contents;
        this.overrides = overrides;
        long count = 1;
        int deepest = 0;
        for (Resolved child : contents.children().values()) {
            count += Math.min(child.entityCount, Long.MAX_VALUE - count);
            deepest = Math.max(deepest, child.nesting + 1);
        }
        this.entityCount = count;
        this.nesting = deepest;
        findOpenReferences();
    }

    private void findOpenReferences() {
        contents.components()
                .forEach((component, settings) -> settings.childKeys().forEach((key, field) -> {
                    String pointer = "/components" + Wording.step(component) + Wording.step(field);
                    String origin = settings.origin(field).orElseThrow();
                    openReferences.putIfAbsent(key, new OpenReference(key, component + "." + field, origin, pointer));
                }));
        contents.children()
                .forEach((childKey, child) -> child.openReferences.forEach((key, open) -> {
                    String pointer = "/children" + Wording.step(childKey) + open.pointer();
                    openReferences.putIfAbsent(key, new OpenReference(key, open.field(), open.origin(), pointer));
                }));
        openReferences.keySet().removeIf(contents.children()::containsKey);
    }

    Contents contents() {
        return contents;
    }

    /** The part of a child's contents that does not come from its assemblage, and stays if that is replaced. */
    Contents overrides() {
        return overrides;
    }

    /** How many levels of children lie below it. */
    int nesting() {
        return nesting;
    }

    public Collection<OpenReference> openReferences() {
        return openReferences.values();
    }

    @Override
    public Optional<String> assemblage() {
        return Optional.ofNullable(assemblage);
    }

    @Override
    public Map<String, Values> components() {
        Map<String, Values> known = components;
        if (known == null) {
            Map<String, Values> all = new LinkedHashMap<>();
            contents.components().forEach((name, settings) -> all.put(name, settings.values()));
            known = Collections.unmodifiableMap(all);
            components = known;
        }
        return known;
    }

    @Override
    public <T> T get(Component<T> component) {
        Values values = components().get(component.name());
        if (values == null) {
            throw new EntableException(
                    ErrorCode.MISSING_COMPONENT,
                    assemblage()
                                    .map(name -> "Assemblage " + Wording.quote(name))
                                    .orElse("The child")
                            + " has no component " + Wording.quote(component.name()) + ". It has "
                            + (components().isEmpty()
                                    ? "none"
                                    : Wording.list(components().keySet()))
                            + ". Name one that it has, or add this one.");
        }
        if (component.type() == Values.class) {
            return component.type().cast(values);
        }
        Map<String, @Nullable Object> known = new LinkedHashMap<>(values.asMap());
        component.fields().stream()
                .filter(field -> field.type() == FieldType.ENTITY || field.type() == FieldType.ENTITIES)
                .forEach(field -> known.remove(field.name()));
        return component.create(Values.of(known));
    }

    @Override
    public boolean isTransient() {
        return contents.isTransient();
    }

    @Override
    public Optional<String> origin(String component, String field) {
        return Optional.ofNullable(contents.components().get(component)).flatMap(settings -> settings.origin(field));
    }

    @Override
    public Map<String, ResolvedAssemblage> children() {
        return Collections.unmodifiableMap(contents.children());
    }

    @Override
    public long entityCount() {
        return entityCount;
    }

    @Override
    public String toString() {
        return assemblage().orElse("") + components() + " children "
                + contents.children().keySet();
    }
}
