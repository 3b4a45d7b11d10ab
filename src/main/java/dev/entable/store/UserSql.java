package dev.entable.store;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement as a user wrote it, with a value for each {@code ?}. */
public record UserSql(String text, List<@Nullable Object> parameters) {
    /** A lone {@code null} among a call's varargs arrives as no array at all. */
    public static UserSql of(String text, @Nullable Object @Nullable [] parameters) {
        return new UserSql(text, parameters == null ? Collections.singletonList(null) : Arrays.asList(parameters));
    }
}
