package dev.entable.expression;

import dev.entable.expression.Expression.Parameter;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.FieldType;
import dev.entable.text.Wording;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The tree of a {@code where}, its parameters in the order of the text, and the components that it names. */
public record Where(Condition condition, List<Parameter> parameters, Set<String> components) {
    /** Gives each parameter's value the type of its field, or refuses the values. */
    public @Nullable Object[] accept(List<@Nullable Object> values) {
        if (values.size() != parameters.size()) {
            throw new EntableException(
                    ErrorCode.INVALID_WHERE,
                    "The 'where' condition has " + parameters.size() + " '?' and was given "
                            + Wording.count(values.size(), "value", "values")
                            + ". Give one value for each '?', or write the value in its place.");
        }
        @Nullable Object[] accepted = new Object[values.size()];
        for (int i = 0; i < accepted.length; i++) {
            Object value = values.get(i);
            Object plain = value == null ? null : plain(parameters.get(i).type(), value);
            accepted[i] = plain != null ? plain : checked(parameters.get(i), value);
        }
        return accepted;
    }

    /** The usual cases, which a game meets for each entity; null for the others. */
    private static @Nullable Object plain(FieldType type, Object value) {
        return switch (type) {
            case INT -> value instanceof Integer ? value : null;
            case ENTITY -> value instanceof EntityId ? value : null;
            case DOUBLE ->
                value instanceof Double || value instanceof Integer ? ((Number) value).doubleValue() + 0.0 : null;
            case FLOAT ->
                (value instanceof Double || value instanceof Integer) && Float.isFinite(((Number) value).floatValue())
                        ? ((Number) value).floatValue() + 0f
                        : null;
            default -> null;
        };
    }

    private static @Nullable Object checked(Parameter parameter, @Nullable Object value) {
        return new WhereToken(WhereToken.Kind.SYMBOL, "?", parameter.column())
                .blame(() -> parameter.field().accept(parameter.type(), value));
    }
}
