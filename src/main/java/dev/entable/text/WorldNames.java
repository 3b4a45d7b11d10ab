package dev.entable.text;

import java.util.regex.Pattern;

/** The rule for the name of a world, and so of a game. Such a name needs no quotes in SQL or in a URL. */
public final class WorldNames {
    public static final Pattern PATTERN = Pattern.compile("[a-z][a-z0-9_]{0,39}");

    private WorldNames() {}

    public static boolean isValid(String name) {
        return PATTERN.matcher(name).matches();
    }
}
