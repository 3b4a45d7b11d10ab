package dev.entable.expression;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A text that has been read. It holds no values of a {@code ?} and belongs to no state, so it can be kept.
 *
 * @param place what messages call the text
 * @param parameters how many {@code ?} it has
 * @param inputs what gives each {@link Expression.Bound} its value; one may read those before it
 * @param components the names of the components that it reads
 * @param readsOthers whether its value for one entity can depend on another
 */
public record Parsed<T>(
        T tree, String place, int parameters, List<Input> inputs, Set<String> components, boolean readsOthers) {
    /** Works out a value that is the same for all entities. */
    public interface Input {
        @Nullable
        Object value(List<@Nullable Object> given, Subject subject);
    }

    /**
     * Fills in the values of the inputs, or refuses those given for the {@code ?}.
     *
     * @param subject reads its bound values from {@code values}; it need not be any entity
     */
    public void bind(List<@Nullable Object> given, Subject subject, @Nullable Object[] values) {
        if (given.size() != parameters) {
            throw new EntableException(
                    ErrorCode.INVALID_WHERE,
                    "The text of " + place + " has " + parameters + " '?' and was given "
                            + Wording.count(given.size(), "value", "values")
                            + ". Give one value for each '?', or write the value in its place.");
        }
        for (int i = 0; i < values.length; i++) {
            values[i] = inputs.get(i).value(given, subject);
        }
    }
}
