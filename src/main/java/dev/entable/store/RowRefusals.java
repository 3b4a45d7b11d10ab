package dev.entable.store;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Problem;
import dev.entable.text.Unicode;
import dev.entable.text.Wording;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Checks what every row must keep to, and words refusals by table and key. */
public record RowRefusals(Limits limits, ErrorCode code) {
    public EntableException of(String detail) {
        return new EntableException(code, detail);
    }

    /** {@code values} starts with the row's key. */
    public EntableException of(Table table, List<? extends @Nullable Object> values, long line, String reason) {
        return new EntableException(
                Problem.of(code, culprit(table, values) + ": " + reason).at("", line, 0));
    }

    /** A refusal by the model, placed at the row that caused it. */
    public EntableException of(Table table, List<@Nullable Object> values, long line, EntableException cause) {
        return restate(cause, culprit(table, values) + ": ", line);
    }

    public EntableException restate(EntableException cause, String prefix, long line) {
        List<Problem> problems = cause.problems().stream()
                .map(problem -> Problem.of(
                                problem.code() == ErrorCode.OVER_LIMIT ? problem.code() : code,
                                prefix + problem.detail())
                        .at("", line, 0))
                .toList();
        return new EntableException(problems, cause);
    }

    public EntableException repeated(Table table, List<? extends @Nullable Object> values, long line) {
        return of(table, values, line, "Two rows have this key. Delete one, or give it another key.");
    }

    /** Refuses NULL where there must be a value, and text that cannot be stored. Returns the characters of text. */
    public long check(Table table, List<@Nullable Object> values, long line) {
        long characters = 0;
        for (int i = 0; i < values.size(); i++) {
            Object value = values.get(i);
            if (value == null && !table.columns().get(i).nullable()) {
                throw of(table, values, line, "Column " + table.columns().get(i).name() + " is NULL. Give it a value.");
            }
            if (value instanceof String text) {
                characters += text.length();
                Optional<String> flaw = Unicode.flaw(text);
                if (flaw.isPresent()) {
                    String column = table.columns().get(i).name();
                    throw of(table, values, line, "Column " + column + " has " + flaw.get() + ". Remove it.");
                }
            }
        }
        return characters;
    }

    /** Holds a text or json value to the limits of size and nesting. */
    public void checkSize(Object value, String column) {
        String text = value.toString();
        // No character takes more than three bytes, so most text needs no count.
        if (text.length() * 3L > limits.get(Limit.VALUE_BYTES)) {
            limits.check(Limit.VALUE_BYTES, Unicode.utf8Length(text), "Column " + column);
        }
        if (value instanceof Json json && json.depth() > limits.get(Limit.NESTING)) {
            throw limits.exceeded(Limit.NESTING, "Column " + column);
        }
    }

    private static String culprit(Table table, List<? extends @Nullable Object> values) {
        StringJoiner culprit = new StringJoiner(", ").add("Table " + table.name());
        for (int i = 0; i < table.keyColumns(); i++) {
            Object value = values.get(i);
            String shown = value instanceof String text ? Wording.quote(text) : Objects.toString(value, "NULL");
            culprit.add(table.columns().get(i).name() + " " + shown);
        }
        return culprit.toString();
    }
}
