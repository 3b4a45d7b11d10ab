package dev.entable.catalog;

import dev.entable.catalog.resolve.DefinitionProblems;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.Field;
import dev.entable.model.Json;
import dev.entable.model.Values;
import dev.entable.text.Wording;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The records by which a world's game reads its components that have json fields, bytes or shorts. A catalog knows only that such a
 * field holds JSON; the record says which.
 *
 * @param byName the components, as the game declares them
 */
public record GameRecords(Map<String, Component<?>> byName) {
    /** Hears of a value that the game could not read; {@code field} is {@code Component/field}. */
    public interface Misfits {
        void add(String field, String pointer, EntableException refusal);
    }

    /** For a world without an installed game, and for an upgrade step, which works between two shapes. */
    public static final GameRecords NONE = new GameRecords(Map.of());

    /** Of a game's components, those that have something to check. */
    public static GameRecords of(List<Component<?>> components) {
        return new GameRecords(components.stream()
                .filter(Component::isStricterThanFields)
                .collect(
                        Collectors.toUnmodifiableMap(Component::name, component -> component, (first, next) -> first)));
    }

    /** Whether the game reads a component by a record, and by another than this one. */
    public boolean readsOtherwise(String component, Class<?> record) {
        Component<?> declared = byName.get(component);
        return declared != null && declared.type() != record;
    }

    /** Refuses a field's value that the game could not read. The refusal's pointer starts with {@code /field}. */
    public void check(String component, String field, @Nullable Object value) {
        Component<?> declared = byName.get(component);
        if (declared != null && (value instanceof Json || value instanceof Integer)) {
            Object unused = declared.accept(field, value);
        }
    }

    /** Checks the values of an assemblage and its children. {@code pointer} is the assemblage's own. */
    public void check(Assemblage assemblage, String pointer, Misfits misfits) {
        assemblage
                .components()
                .forEach((component, values) -> values.orElse(Values.EMPTY)
                        .asMap()
                        .forEach((field, value) -> {
                            try {
                                check(component, field, overDefault(component, field, value));
                            } catch (EntableException e) {
                                String place = pointer
                                        + DefinitionProblems.component(component)
                                        + e.problems().get(0).pointer();
                                misfits.add(component + "/" + field, place, e);
                            }
                        }));
        assemblage
                .children()
                .forEach((key, child) ->
                        child.ifPresent(inner -> check(inner, pointer + "/children" + Wording.step(key), misfits)));
    }

    /** An assemblage's value for a field that merges is a patch, whose null members the record never sees. */
    private @Nullable Object overDefault(String component, String field, @Nullable Object value) {
        Component<?> declared = byName.get(component);
        if (declared == null || !(value instanceof Json patch)) {
            return value;
        }
        return declared.findField(field)
                .filter(Field::merge)
                .map(merging -> Json.of(merging.defaultValue()).merge(patch))
                .orElse(patch);
    }
}
