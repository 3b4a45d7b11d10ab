package dev.entable.model;

import dev.entable.text.Advice;
import dev.entable.text.Wording;
import java.util.Arrays;

/** A value for each {@link Limit}. */
public final class Limits {
    /** Every limit at its default. */
    public static final Limits DEFAULT = new Limits(
            Arrays.stream(Limit.values()).mapToLong(Limit::defaultValue).toArray());

    private final long[] values;

    private Limits(long[] values) {
        this.values = values;
    }

    /** The most that is allowed. */
    @SuppressWarnings("EnumOrdinal")
    public long get(Limit limit) {
        return values[limit.ordinal()];
    }

    /** These limits with one changed. */
    @SuppressWarnings("EnumOrdinal")
    public Limits with(Limit limit, long value) {
        if (value < 1) {
            throw new EntableException(
                    ErrorCode.INVALID_REQUEST, "Limit." + limit.name() + " is " + value + ". Give a number from 1 up.");
        }
        long[] changed = values.clone();
        changed[limit.ordinal()] = value;
        return new Limits(changed);
    }

    /**
     * Throws {@link #exceeded} if {@code amount} is above the limit.
     *
     * @hidden
     */
    public void check(Limit limit, long amount, String culprit) {
        if (amount > get(limit)) {
            throw exceeded(limit, culprit);
        }
    }

    /**
     * The refusal for a culprit, such as "Component 'Gun'", that is over the limit.
     *
     * @hidden
     */
    public EntableException exceeded(Limit limit, String culprit) {
        return new EntableException(
                ErrorCode.OVER_LIMIT,
                culprit + " is over the limit of " + Wording.number(get(limit)) + " " + limit.subject()
                        + ". Stay within it, or raise " + Advice.limit(limit) + ".");
    }
}
