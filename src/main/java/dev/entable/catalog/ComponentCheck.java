package dev.entable.catalog;

import dev.entable.catalog.resolve.DefinitionProblems;
import dev.entable.model.ChildOf;
import dev.entable.model.Component;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.text.Wording;
import java.util.List;
import java.util.stream.Stream;

/** The rules that every component obeys, whether it is given or read from the tables. */
public final class ComponentCheck {
    /** The name of {@link ChildOf}, which most worlds never need to load. */
    public static final String CHILD_OF = "ChildOf";

    private ComponentCheck() {}

    public static void check(Component<?> component, Limits limits, DefinitionProblems problems) {
        String pointer = DefinitionProblems.component(component.name());
        if (component.fields().size() > limits.get(Limit.FIELDS)) {
            String culprit = "Component " + Wording.quote(component.name());
            problems.add(pointer + "/fields", limits.exceeded(Limit.FIELDS, culprit));
        }
        ValueSize.checkDescription(component.description(), pointer, limits, problems);
        for (Field field : component.fields()) {
            ValueSize.checkDescription(
                    field.description(), DefinitionProblems.field(component.name(), field.name()), limits, problems);
            Stream.concat(Stream.ofNullable(field.defaultValue()), field.values().stream())
                    .flatMap(value -> ValueSize.exceeded(value, limits).stream())
                    .findFirst()
                    .ifPresent(limit -> problems.add(
                            DefinitionProblems.field(component.name(), field.name()),
                            limits.exceeded(limit, "Field " + Wording.quote(component.name() + "." + field.name()))));
        }
        if (component.isAudited() && component.isTransient()) {
            problems.add(
                    pointer + "/audited",
                    ErrorCode.INVALID_DEFINITION,
                    "Component " + Wording.quote(component.name()) + " is transient, and what is never stored cannot be"
                            + " audited. Choose one of the two.");
        }
        if (component.name().equals(CHILD_OF) && !hasShapeOfChildOf(component)) {
            problems.add(
                    pointer,
                    ErrorCode.INVALID_DEFINITION,
                    "Component 'ChildOf' is built in, with the one field 'parent' (entity, onDestroy: destroy), and"
                            + " cannot be reshaped. Give your component another name.");
        }
    }

    public static void checkCount(int components, Limits limits, DefinitionProblems problems) {
        if (components > limits.get(Limit.COMPONENTS)) {
            String culprit = "A world of " + Wording.count(components, "component", "components");
            problems.add("/components", limits.exceeded(Limit.COMPONENTS, culprit));
        }
    }

    private static boolean hasShapeOfChildOf(Component<?> component) {
        List<Field> fields = component.fields().stream()
                .map(field -> field.withDescription(""))
                .toList();
        return !component.singleton() && !component.isTransient() && fields.equals(ChildOf.COMPONENT.fields());
    }
}
