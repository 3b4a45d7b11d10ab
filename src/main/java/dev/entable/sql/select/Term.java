package dev.entable.sql.select;

import dev.entable.model.EntableException;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Checked SQL: an expression, or a larger part of a query.
 *
 * @param width the most characters in its value, where a stored text counts as {@link Budget#STORED_TEXT}
 * @param weight the length that its SQL would have with each column of a subquery replaced by its definition, which is
 *     what a query planner builds
 * @param literal its value, if it was written as a number or a string
 */
record Term(
        String sql,
        Type type,
        long width,
        long weight,
        @Nullable String literal) {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)}");
    private static final int NUMBER_WIDTH = 64;

    /** Fills {@code {0}}, {@code {1}} and so on. A template never holds a user's text: only {@link Literals} does. */
    static Term of(Type type, String template, Term... parts) {
        return of(type, template, List.of(parts));
    }

    static Term of(Type type, String template, List<Term> parts) {
        Function<MatchResult, Term> part = match -> parts.get(Integer.parseInt(match.group(1)));
        long weight = template.length()
                + PLACEHOLDER
                        .matcher(template)
                        .results()
                        .map(part)
                        .mapToLong(Term::weight)
                        .sum();
        Budget.checkWeight(weight);
        String sql = PLACEHOLDER.matcher(template).replaceAll(match -> Matcher.quoteReplacement(part.apply(match).sql));
        return new Term(sql, type, type == Type.TEXT ? widest(parts) : NUMBER_WIDTH, weight, null);
    }

    /** A part of a query that has no value of its own. */
    static Term clause(String template, Term... parts) {
        Term clause = of(Type.NULL, template, parts);
        return clause.withWidth(widest(List.of(parts)));
    }

    static Term join(String separator, List<Term> parts) {
        long weight = parts.stream()
                .mapToLong(part -> part.weight + separator.length())
                .sum();
        Budget.checkWeight(weight);
        String sql = parts.stream().map(Term::sql).collect(Collectors.joining(separator));
        return new Term(sql, Type.NULL, widest(parts), weight, null);
    }

    /** A list after its keyword, or nothing if it is empty. */
    static Term list(String keyword, List<Term> parts) {
        return parts.isEmpty() ? clause("") : clause(keyword + "{0}", join(", ", parts));
    }

    /** As {@link #list(String, List)}, with each item written by a function. */
    static <T> Term list(String keyword, List<T> items, Function<T, Term> write) {
        return list(keyword, items.stream().map(write).toList());
    }

    private static long widest(List<Term> parts) {
        return parts.stream().mapToLong(Term::width).max().orElse(0);
    }

    Term withWidth(long characters) {
        return new Term(sql, type, characters, weight, literal);
    }

    Term withWeight(long expanded) {
        return new Term(sql, type, width, expanded, literal);
    }

    /** This value in a type that {@link Type#with} chose. */
    Term as(Type target) {
        return type == target ? this : of(target, "CAST({0} AS " + target.sql + ")", this);
    }

    /** This value as the boolean, text or whole number that an operator or a function needs. */
    Term require(Type needed, Token at) {
        if (type != needed && type != Type.NULL && !(type.isWhole() && needed.isWhole())) {
            throw mismatch(needed.toString(), at);
        }
        return as(needed);
    }

    Term requireNumber(Token at) {
        if (type != Type.NULL && !type.isNumber()) {
            throw mismatch("a number", at);
        }
        return type == Type.NULL ? as(Type.INTEGER) : this;
    }

    private EntableException mismatch(String needed, Token at) {
        return at.refusal(at.quoted() + " has " + type + " where " + needed + " is needed. "
                + (needed.equals("boolean") ? "Compare it with something." : "Convert it with CAST."));
    }
}
