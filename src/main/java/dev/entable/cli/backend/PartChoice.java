package dev.entable.cli.backend;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a partial save holds.
 *
 * @param where null for all entities
 * @param follow fields, as {@code Component.field}
 */
public record PartChoice(@Nullable String where, List<String> follow) {}
