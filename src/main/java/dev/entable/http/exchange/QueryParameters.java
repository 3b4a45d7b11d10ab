package dev.entable.http.exchange;

import dev.entable.model.DefineOption;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.jetty.util.UrlEncoded;
import org.jspecify.annotations.Nullable;

/**
 * A request's query parameters. Javalin drops those that it cannot decode, which would widen a bulk delete, so Jetty's
 * strict decoder reads them here.
 */
public final class QueryParameters {
    static final QueryParameters NONE = new QueryParameters(Map.of());

    private static final Set<String> LISTS = Set.of("with", "without", "select", "follow");
    private static final Pattern DIGITS = Pattern.compile("[0-9]{1,18}");

    private final Map<String, String> values;

    private QueryParameters(Map<String, String> values) {
        this.values = values;
    }

    static QueryParameters parse(@Nullable String query, List<String> known) {
        if (query == null) {
            return NONE;
        }
        Map<String, String> values = new HashMap<>();
        try {
            UrlEncoded.decodeUtf8To(
                    query,
                    0,
                    query.length(),
                    (name, value) ->
                            values.merge(checkKnown(name, known), value, (first, second) -> join(name, first, second)));
        } catch (IllegalArgumentException e) {
            throw new EntableException(
                    ErrorCode.INVALID_REQUEST, "The query is not percent-encoded UTF-8. Write a percent sign as %25.");
        }
        return new QueryParameters(values);
    }

    public boolean has(String name) {
        return values.containsKey(name);
    }

    public Optional<String> text(String name) {
        return Optional.ofNullable(values.get(name));
    }

    /** The comma-separated names; none if the parameter is missing or empty. */
    public List<String> names(String name) {
        String value = values.getOrDefault(name, "");
        return value.isEmpty() ? List.of() : List.of(value.split(",", -1));
    }

    public Optional<Boolean> flag(String name) {
        return text(name).map(value -> switch (value) {
            case "true" -> true;
            case "false" -> false;
            default -> throw invalid(name, "is " + Wording.quote(value) + ". Give true or false.");
        });
    }

    public Optional<Long> number(String name, long least, long most) {
        return text(name).map(value -> {
            long number = wholeNumber(value);
            if (number < least || number > most) {
                throw invalid(
                        name,
                        "is " + Wording.quote(value) + ". Give a whole number from " + least + " to "
                                + Wording.number(most) + ".");
            }
            return number;
        });
    }

    /** The most items on a page, which {@code limit} sets. */
    public int pageSize() {
        return number("limit", 1, 10_000).orElse(100L).intValue();
    }

    /** The options that {@code infer}, {@code force} and {@code dryRun} ask for. */
    public DefineOption[] defineOptions() {
        return Map.of(
                        "infer",
                        DefineOption.INFER,
                        "force",
                        DefineOption.FORCE,
                        "dryRun",
                        DefineOption.DRY_RUN,
                        "propagate",
                        DefineOption.PROPAGATE)
                .entrySet()
                .stream()
                .filter(option -> flag(option.getKey()).orElse(false))
                .map(Map.Entry::getValue)
                .toArray(DefineOption[]::new);
    }

    /** The number that up to 18 ASCII digits spell, or -1 for any other text. */
    static long wholeNumber(String text) {
        return DIGITS.matcher(text).matches() ? Long.parseLong(text) : -1;
    }

    public static EntableException invalid(String name, String reason) {
        return new EntableException(
                ErrorCode.INVALID_REQUEST, "The query parameter " + Wording.quote(name) + " " + reason);
    }

    private static String checkKnown(String name, List<String> known) {
        if (!known.contains(name)) {
            String all = known.isEmpty() ? "This route takes none." : "This route takes " + Wording.list(known) + ".";
            throw invalid(name, "is unknown. " + Wording.suggest(name, known, all));
        }
        return name;
    }

    private static String join(String name, String first, String second) {
        if (!LISTS.contains(name)) {
            throw invalid(name, "is given twice. Give it once.");
        }
        return first + "," + second;
    }
}
