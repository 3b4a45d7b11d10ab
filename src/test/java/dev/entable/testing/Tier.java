package dev.entable.testing;

import java.util.stream.Stream;

/** How much of the suite runs. A test that is asked for by name, or from an IDE, runs whatever its tier. */
public enum Tier {
    /** {@code mvn test}: all that needs no outside program. */
    QUICK,
    /** {@code mvn verify}: adds the jar, PostgreSQL, and one kill for each database. */
    USUAL,
    /** {@code -Dentable.slow=true}, as in CI: adds what is marked {@link Slow}, and more rounds of the seeded tests. */
    ALL;

    public static final Tier CURRENT = current();

    /** How often a seeded test repeats: as the property says, or else as the tier does. */
    public static int rounds(String property, int usual, int all) {
        return Integer.getInteger(property, CURRENT == ALL ? all : usual);
    }

    static boolean runsSlowTests() {
        return CURRENT == ALL;
    }

    private static Tier current() {
        String goals = System.getProperty("entable.goals");
        if (goals == null
                || Boolean.getBoolean("entable.slow")
                || Stream.of("test", "it.test").anyMatch(System.getProperties()::containsKey)) {
            return ALL;
        }
        return goals.matches(".*\\b(integration-test|verify|install|deploy)\\b.*") ? USUAL : QUICK;
    }
}
