package dev.entable.sql.select;

import dev.entable.model.EntityId;
import dev.entable.model.Json;
import dev.entable.sql.select.Token.Kind;
import dev.entable.text.Unicode;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts each parameter in the place of its {@code ?}, as one token that is never read as SQL. */
final class Parameters {
    private Parameters() {}

    static List<Token> bind(List<Token> tokens, List<@Nullable Object> values) {
        long marks = tokens.stream().filter(token -> token.is("?")).count();
        if (marks != values.size()) {
            throw SelectFailures.invalid("The statement has " + Wording.count(marks, "question mark", "question marks")
                    + " and " + Wording.count(values.size(), "parameter", "parameters") + ". Give one for each.");
        }
        List<Token> bound = new ArrayList<>(tokens);
        int used = 0;
        long characters = 0;
        for (int i = 0; i < bound.size(); i++) {
            if (bound.get(i).is("?")) {
                Object value = values.get(used++);
                Token token = token(value, bound.get(i), "Parameter " + used);
                characters += token.text().length();
                if (characters > Budget.MAX_CHARACTERS) {
                    throw token.refusal("The parameters have more than " + Wording.number(Budget.MAX_CHARACTERS)
                            + " characters together. Shorten them, or write a long value through its entity.");
                }
                bound.set(i, token);
            }
        }
        return bound;
    }

    private static Token token(@Nullable Object value, Token at, String culprit) {
        if (value instanceof Json json) {
            return switch (json.kind()) {
                case STRING -> text(json.as(String.class), at, culprit);
                case OBJECT, ARRAY -> text(json.toString(), at, culprit);
                default -> at.implied(Kind.PARAMETER, json.toString());
            };
        }
        if (value instanceof String || value instanceof Enum<?>) {
            return text(value instanceof Enum<?> constant ? constant.name() : value.toString(), at, culprit);
        }
        if (value instanceof EntityId id) {
            return at.implied(Kind.PARAMETER, Long.toString(id.value()));
        }
        if (value == null || value instanceof Boolean || value instanceof Number) {
            return at.implied(Kind.PARAMETER, String.valueOf(value));
        }
        throw at.refusal(culprit + " is a " + value.getClass().getName()
                + ". Give a number, a String, a Boolean, an enum, an EntityId, a Json or null.");
    }

    private static Token text(String value, Token at, String culprit) {
        Unicode.flaw(value).ifPresent(flaw -> {
            throw at.refusal(culprit + " has " + flaw + ". Remove it.");
        });
        return at.implied(Kind.STRING, value);
    }
}
