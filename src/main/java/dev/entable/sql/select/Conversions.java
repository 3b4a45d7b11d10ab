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

    /** Applies {@code ROUND} or {@code TRUNC} to the decimal digits that the number prints as. */
    Term round(Term number, String function, long decimals) {
        boolean floating = number.type() == Type.REAL || number.type() == Type.DOUBLE;
        Type type = floating ? Type.DOUBLE : number.type();
        String rounded = "CAST(" + function + "({0}, " + decimals + ") AS " + type.sql + ")";
        if (!floating) {
            return Term.of(type, rounded, number.as(Type.NUMERIC));
        }
        // H2's NUMERIC has no NaN or infinity, and a double from 1E16 up has no decimals.
        String digits = dialect.choose(
                "CAST(CASE WHEN ABS({0}) < 1E16 THEN {0} END AS NUMERIC(80, 60))",
                "CASE WHEN ABS({0}) < 1E16 THEN {0} END::text::numeric");
        Term value = number.as(type);
        return Term.of(type, "COALESCE({0}, {1})", Term.of(type, rounded, Term.of(Type.NUMERIC, digits, value)), value);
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
