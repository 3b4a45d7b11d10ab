package dev.entable.sql.select;

import dev.entable.text.Wording;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Writes users' values as SQL, and brings values that meet to one type. */
final class Literals {
    private static final Pattern NUMBER =
            Pattern.compile("-?(\\d{1,99}(\\.\\d{0,99})?|\\.\\d{1,99})([eE][-+]?\\d{1,3})?");
    private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");
    private static final int MAX_EXACT_DIGITS = Type.DIGITS - Type.DECIMALS;

    private Literals() {}

    static Term of(Token token, Dialect dialect) {
        if (token.kind() == Token.Kind.STRING) {
            return text(token.text(), dialect);
        }
        return switch (token.text()) {
            case "null" -> Term.of(Type.NULL, "NULL");
            case "true" -> Term.of(Type.BOOLEAN, "TRUE");
            case "false" -> Term.of(Type.BOOLEAN, "FALSE");
            default -> number(token.text(), token);
        };
    }

    static Term text(String value, Dialect dialect) {
        String sql = dialect.quote(value);
        return new Term(sql, Type.TEXT, value.length(), sql.length(), value);
    }

    /** The terms in their common type. A literal takes the type of the rest where it can. */
    static List<Term> unify(List<Term> terms, Token at) {
        List<Term> adapted = adapt(terms, at);
        Type type = common(adapted, at);
        return adapted.stream().map(term -> term.as(type)).toList();
    }

    /** As {@link #unify}, but whole numbers stay as they are, so that a comparison can use an index. */
    static List<Term> comparable(List<Term> terms, Token at) {
        return terms.stream().allMatch(term -> term.type().isWhole()) ? terms : unify(terms, at);
    }

    /** The value of an argument that must be written out, so that its cost is known beforehand. */
    static long whole(Term term, long least, long most, Token at) {
        if (term.literal() != null && term.type().isWhole()) {
            long value = Long.parseLong(term.literal());
            if (value >= least && value <= most) {
                return value;
            }
        }
        throw at.refusal(at.quoted() + " needs a fixed count. Write a whole number from " + least + " to "
                + Wording.number(most) + ".");
    }

    /** As {@link #whole}, for a text that is searched for or filled in. */
    static String shortText(Term term, Token at) {
        if (term.literal() == null || term.type() != Type.TEXT || term.width() > Budget.PATTERN) {
            throw at.refusal(at.quoted() + " needs a fixed text. Write one of at most " + Budget.PATTERN
                    + " characters in single quotes.");
        }
        return term.literal();
    }

    private static List<Term> adapt(List<Term> terms, Token at) {
        Type rest = common(terms.stream().filter(term -> term.literal() == null).toList(), at);
        return terms.stream().map(term -> adapt(term, rest, at)).toList();
    }

    private static Term adapt(Term term, Type rest, Token at) {
        String value = term.literal();
        if (value != null && rest == Type.BOOLEAN && value.matches("(?i)true|false|[01]")) {
            return Term.of(Type.BOOLEAN, value.matches("(?i)true|1") ? "TRUE" : "FALSE");
        }
        if (value == null || !rest.isNumber() || !(NUMBER.matcher(value).matches() || NOT_FINITE.contains(value))) {
            return term;
        }
        if (rest == Type.REAL && Float.isFinite(Float.parseFloat(value))) {
            return literal(Type.REAL, Float.toString(Float.parseFloat(value)));
        }
        return number(value, at);
    }

    private static Type common(List<Term> terms, Token at) {
        return terms.stream().map(Term::type).reduce(Type.NULL, (left, right) -> left.with(right, at));
    }

    private static Term number(String text, Token at) {
        if (text.matches("-?\\d{1," + MAX_EXACT_DIGITS + "}")) {
            BigInteger value = new BigInteger(text);
            int bits = value.bitLength();
            return literal(
                    bits < Integer.SIZE ? Type.INTEGER : bits < Long.SIZE ? Type.BIGINT : Type.NUMERIC,
                    value.toString());
        }
        double value = Double.parseDouble(text);
        if (Double.isInfinite(value) && !NOT_FINITE.contains(text)) {
            throw at.refusal(
                    "The number " + Wording.quote(text) + " is too large. Write one below 1e308, or 'Infinity'.");
        }
        return literal(Type.DOUBLE, Double.toString(value));
    }

    private static Term literal(Type type, String value) {
        boolean plain = type == Type.INTEGER && !value.startsWith("-");
        String sql = plain ? value : "CAST('" + value + "' AS " + type.sql + ")";
        return new Term(sql, type, value.length(), sql.length(), value);
    }
}
