package dev.entable.definitions;

import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Values;
import dev.entable.text.Advice;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the headings of a sheet mean among some components. Names may hold dots, so a heading is looked up whole. */
final class SheetColumns {
    /**
     * One meaning of a heading.
     *
     * @param component empty for a column of the assemblage itself, which {@code field} then names
     * @param field empty for a tag
     */
    record Meaning(String component, String field) {
        String heading() {
            return component.isEmpty() || field.isEmpty() ? component + field : component + "." + field;
        }

        /** Where it stands in an assemblage. */
        String pointer() {
            return (component.isEmpty() ? "" : "/components" + Wording.step(component))
                    + (field.isEmpty() ? "" : Wording.step(field));
        }

        private String describe() {
            if (component.isEmpty() || field.isEmpty()) {
                return (field.isEmpty() ? "the component " : "the column ") + Wording.quote(heading());
            }
            return "the field " + Wording.quote(field) + " of " + Wording.quote(component);
        }
    }

    static final Meaning NAME = new Meaning("", "assemblage");
    static final Meaning EXTENDS = new Meaning("", "extends");
    static final Meaning DESCRIPTION = new Meaning("", "description");

    private static final Pattern SPACES = Pattern.compile("[\\h\\s]++");

    private final Map<String, Component<?>> components = new HashMap<>();
    private final Map<String, List<Meaning>> byLooseHeading = new HashMap<>();

    SheetColumns(Collection<? extends Component<?>> declared) {
        List.of(NAME, EXTENDS, DESCRIPTION).forEach(this::add);
        for (Component<?> component : declared) {
            components.put(component.name(), component);
            add(new Meaning(component.name(), ""));
            component.fields().forEach(field -> add(new Meaning(component.name(), field.name())));
        }
    }

    /** The meanings that are spelled exactly so, or else those that differ only in case and spaces. */
    List<Meaning> meanings(String heading) {
        List<Meaning> loose = byLooseHeading.getOrDefault(loose(heading), List.of());
        List<Meaning> exact =
                loose.stream().filter(each -> each.heading().equals(heading)).toList();
        return exact.isEmpty() ? loose : exact;
    }

    /** The one meaning of a heading. With {@code infer}, an unknown one names what is to be declared. */
    Meaning read(String heading, boolean infer) {
        List<Meaning> found = meanings(heading);
        if (found.size() > 1) {
            throw new EntableException(
                    ErrorCode.INVALID_DEFINITION,
                    "The heading could mean " + found.get(0).describe() + " or "
                            + found.get(1).describe()
                            + ". Spell it exactly, or if both are spelled alike, set it in JSON or YAML.");
        }
        return found.isEmpty() ? unknown(heading, infer) : found.get(0);
    }

    /** Null for a field that is yet to be inferred. */
    @Nullable
    Field field(Meaning column) {
        Component<?> component = components.get(column.component());
        return component == null ? null : component.findField(column.field()).orElse(null);
    }

    private Meaning unknown(String heading, boolean infer) {
        int dot = heading.lastIndexOf('.');
        String start = (dot < 0 ? heading : heading.substring(0, dot)).strip();
        List<Meaning> owners =
                meanings(start).stream().filter(each -> each.field().isEmpty()).toList();
        if (!infer || owners.size() > 1) {
            List<String> known = byLooseHeading.values().stream()
                    .flatMap(List::stream)
                    .map(Meaning::heading)
                    .toList();
            throw new EntableException(
                    owners.isEmpty() ? ErrorCode.UNKNOWN_COMPONENT : ErrorCode.UNKNOWN_FIELD,
                    "The heading is not 'extends', 'description', a component or a 'Component.field'. "
                            + Wording.suggest(heading, known, "Define it, or have it inferred " + Advice.INFER + "."));
        }
        Component<Values> owner =
                Component.named(owners.isEmpty() ? start : owners.get(0).component());
        Meaning tag = new Meaning(owner.name(), "");
        if (owners.isEmpty()) {
            add(tag);
        }
        if (dot < 0) {
            return tag;
        }
        Meaning field = new Meaning(
                owner.name(),
                Field.of(heading.substring(dot + 1).strip(), FieldType.JSON).name());
        add(field);
        return field;
    }

    private void add(Meaning meaning) {
        byLooseHeading
                .computeIfAbsent(loose(meaning.heading()), heading -> new ArrayList<>(1))
                .add(meaning);
    }

    private static String loose(String heading) {
        return SPACES.matcher(heading).replaceAll("").toLowerCase(Locale.ROOT);
    }
}
