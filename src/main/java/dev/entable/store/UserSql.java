package dev.entable.store;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement as a user wrote it, with a value for each {@code ?}. */
public record UserSql(String text, List<@Nullable Object> parameters) {}
