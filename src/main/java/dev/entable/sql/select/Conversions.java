package dev.entable.sql.select;

import org.jspecify.annotations.Nullable;

/** Writes CAST and rounding so that both databases give the same: halves round away from zero. */
record Conversions(Dialect dialect, Token at) {
    /** H2 would build the number that a text such as '1e999999999' stands for. */
    private static final String PLAIN_NUMBER = "'^ *[-+]?[0-9]{0,60}([.][0-9]{0,60})? *$'";

    Term cast(Term value, Type target, @Nullable Long scale) {
        Term converted = convert(value, target);
        return scale == null ? converted : round(converted, "ROUND", scale);
    }

    Term text(Term value) {
        String template = switch (value.type()) {
            case TEXT -> "{0}";
            case BOOLEAN -> "LOWER(CAST({0} AS VARCHAR))";
            case NUMERIC -> "RTRIM(RTRIM(CAST(CAST({0} AS " + Type.NUMERIC.sql + ") AS VARCHAR), '0'), '.')";
            case REAL, DOUBLE ->
                dialect.choose("REGEXP_REPLACE(CAST({0} AS VARCHAR), '[.]0$', '')", "CAST({0} AS VARCHAR)");
            default -> "CAST({0} AS VARCHAR)";
        };
        return value.type() == Type.TEXT ? value : dialect.collated(Term.of(Type.TEXT, template, value));
    }

    /** Applies {@code ROUND} or {@code TRUNC}. */
    Term round(Term number, String function, long decimals) {
        Type type = number.type() == Type.REAL ? Type.DOUBLE : number.type();
        String call = function + "({0}, " + decimals + ")";
        String template = type == Type.DOUBLE
                ? dialect.choose(
                        "CASE WHEN ABS({0}) < 1E16 THEN " + function + "(CAST({0} AS NUMERIC(80, 60)), " + decimals
                                + ") ELSE {0} END",
                        function + "({0}::text::numeric, " + decimals + ")")
                : call;
        return Term.of(
                type,
                "CAST(" + template + " AS " + type.sql + ")",
                type == Type.DOUBLE ? number.as(type) : number.as(Type.NUMERIC));
    }

    private Term convert(Term value, Type target) {
        Type source = value.type();
        if (target == Type.TEXT) {
            return text(value);
        }
        if (source == Type.BOOLEAN && target.isNumber()) {
            return value.as(Type.INTEGER).as(target);
        }
        if (source.isNumber() && target == Type.BOOLEAN) {
            return Term.of(target, "({0} <> 0)", value);
        }
        if (source.isNumber() && !source.isWhole() && target.isWhole()) {
            return round(value, "ROUND", 0).as(target);
        }
        if (source == Type.TEXT && target == Type.NUMERIC) {
            Term pattern = new Term(PLAIN_NUMBER, Type.TEXT, 0, PLAIN_NUMBER.length(), null);
            Term odd = Term.of(Type.BOOLEAN, dialect.choose("NOT {0} REGEXP {1}", "{0} !~ {1}"), value, pattern);
            return Dialect.failIf(odd, "not a number", value).as(target);
        }
        return value.as(target);
    }
}
