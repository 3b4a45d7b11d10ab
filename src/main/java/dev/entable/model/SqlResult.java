package dev.entable.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a SELECT.
 *
 * @param tick the tick that the tables held
 * @param columns the names of the columns
 * @param rows numbers, booleans, strings and nulls
 * @param truncated whether there were more rows than allowed
 */
public record SqlResult(long tick, List<String> columns, List<List<@Nullable Object>> rows, boolean truncated) {}
