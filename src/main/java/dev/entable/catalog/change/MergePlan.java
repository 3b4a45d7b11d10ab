package dev.entable.catalog.change;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.StoredComponent;
import dev.entable.catalog.resolve.Assemblages;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.Definitions;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.Limits;
import dev.entable.model.Values;
import dev.entable.text.Wording;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Fits the definitions and values of a save to a world that it is merged into, whose own definitions win. */
public final class MergePlan {
    private final Catalog save;
    private final Catalog world;
    private final Limits limits;

    /** By a component of the save, and then by field. */
    private final IdentityHashMap<StoredComponent, Map<String, Target>> targets = new IdentityHashMap<>();

    private record Target(Field from, Field to, Conversion conversion) {}

    public MergePlan(Catalog save, Catalog world, Limits limits) {
        this.save = save;
        this.world = world;
        this.limits = limits;
    }

    /** The definitions that the world lacks, with the assemblages' values in the world's types. */
    public Definitions additions() {
        return new Definitions(
                save.components().stream()
                        .filter(component ->
                                world.findComponent(component.name()).isEmpty())
                        .<Component<?>>map(StoredComponent::definition)
                        .toList(),
                save.assemblages().stream()
                        .filter(assemblage ->
                                world.findAssemblage(assemblage.name()).isEmpty())
                        .map(assemblage -> converted(assemblage.definition()))
                        .toList());
    }

    /** One field of a saved entity as the world stores it, naming entities by their new {@code ids}. */
    public @Nullable Object value(
            EntityId holder,
            StoredComponent component,
            String field,
            @Nullable Object saved,
            Map<EntityId, EntityId> ids) {
        Target target = target(component, field);
        // An id is renumbered on whichever side of the conversion it is known to be one.
        boolean savedAsIds = target.from.type() == FieldType.ENTITY || target.from.type() == FieldType.ENTITIES;
        Object value = savedAsIds
                ? target.conversion.ofRow(renumbered(saved, ids), id -> true)
                : renumbered(target.conversion.ofRow(saved, ids::containsKey), ids);
        if (value == Conversion.LOST) {
            throw misfit("Entity " + holder, component, target, saved);
        }
        return value;
    }

    private static @Nullable Object renumbered(@Nullable Object value, Map<EntityId, EntityId> ids) {
        if (value instanceof List<?> members) {
            return members.stream()
                    .map(member -> Objects.requireNonNull(ids.get(member)))
                    .toList();
        }
        return value instanceof EntityId id ? ids.get(id) : value;
    }

    private Assemblage converted(Assemblage saved) {
        return Assemblages.rewrite(saved, saved.name(), new Assemblages.Rewrite() {
            @Override
            public Values values(String name, Values values) {
                StoredComponent component = save.component(name);
                Map<String, @Nullable Object> converted = new LinkedHashMap<>();
                values.asMap().forEach((field, setting) -> {
                    Target target = target(component, field);
                    Object value = target.conversion.ofSetting(setting);
                    if (value == Conversion.LOST) {
                        throw misfit("Assemblage " + Wording.quote(saved.name()), component, target, setting);
                    }
                    converted.put(field, value);
                });
                return Values.of(converted);
            }
        });
    }

    private Target target(StoredComponent component, String field) {
        return targets.computeIfAbsent(component, key -> new HashMap<>()).computeIfAbsent(field, name -> {
            Field from = component.definition().findField(name).orElseThrow();
            Field to = world.findComponent(component.name())
                    .orElse(component)
                    .definition()
                    .findField(name)
                    .orElseThrow(() -> new EntableException(
                            ErrorCode.WOULD_LOSE_DATA,
                            "The save has values of " + Wording.quote(component.name() + "." + name)
                                    + ", a field that the world lacks. Add it to the world's component, or rename or"
                                    + " remove it in the save."));
            return new Target(from, to, new Conversion(from, to, limits));
        });
    }

    private static EntableException misfit(
            String holder, StoredComponent component, Target target, @Nullable Object value) {
        String choices = target.to.values().isEmpty() ? "" : " (" + Wording.list(target.to.values()) + ")";
        return new EntableException(
                ErrorCode.WOULD_LOSE_DATA,
                holder + " of the save has " + Wording.printable(Json.of(value).toString(), 140) + " in "
                        + Wording.quote(component.name() + "." + target.to.name()) + ", which the world's "
                        + target.to.type() + " field" + choices
                        + " cannot hold exactly. Change the value in the save, or the field in the world.");
    }
}
