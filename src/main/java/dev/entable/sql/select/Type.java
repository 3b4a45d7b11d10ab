package dev.entable.sql.select;

import dev.entable.store.Table;
import java.util.Locale;

/** The type of an expression. Every conversion is written out, since H2 and PostgreSQL would choose differently. */
enum Type {
    /** Of a bare NULL, which fits everywhere. */
    NULL("VARCHAR"),
    BOOLEAN("BOOLEAN"),
    TEXT("VARCHAR"),
    INTEGER("INTEGER"),
    BIGINT("BIGINT"),
    /** Of a fixed size, so that no product can grow without end. */
    NUMERIC("NUMERIC(" + Type.DIGITS + ", " + Type.DECIMALS + ")"),
    REAL("REAL"),
    DOUBLE("DOUBLE PRECISION");

    static final int DIGITS = 60;
    static final int DECIMALS = 20;

    final String sql;

    Type(String sql) {
        this.sql = sql;
    }

    static Type of(Table.SqlType stored) {
        return valueOf(stored.name());
    }

    static Type named(Token name) {
        return switch (name.text()) {
            case "boolean", "bool" -> BOOLEAN;
            case "text", "varchar", "char", "character" -> TEXT;
            case "integer", "int", "smallint", "int4" -> INTEGER;
            case "bigint", "int8" -> BIGINT;
            case "numeric", "decimal" -> NUMERIC;
            case "real", "float4" -> REAL;
            case "double", "float", "float8" -> DOUBLE;
            default ->
                throw name.refusal("Type " + name.quoted()
                        + " is not available. Use boolean, text, integer, bigint, numeric, real or double precision.");
        };
    }

    boolean isWhole() {
        return this == INTEGER || this == BIGINT;
    }

    boolean isNumber() {
        return isWhole() || this == NUMERIC || this == REAL || this == DOUBLE;
    }

    /** The type that holds the values of both. */
    Type with(Type other, Token at) {
        if (this == other || other == NULL) {
            return this;
        }
        if (this == NULL) {
            return other;
        }
        if (!isNumber() || !other.isNumber()) {
            throw at.refusal(at.quoted() + " mixes " + this + " and " + other + ". Convert one of them with CAST.");
        }
        Type wider = compareTo(other) > 0 ? this : other;
        return wider == REAL ? DOUBLE : wider;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
