package dev.entable.text;

import com.fasterxml.jackson.core.io.NumberOutput;

/** Writes the shortest digits that read back exactly. Unlike {@code Double.toString}, it is the same on every JDK. */
public final class Decimals {
    private Decimals() {}

    public static String of(double value) {
        return NumberOutput.toString(value, true);
    }

    public static String of(float value) {
        return NumberOutput.toString(value, true);
    }
}
