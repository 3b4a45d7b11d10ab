package dev.entable.catalog;

import dev.entable.text.Unicode;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Derives the names of knowledge tables and their columns, which need no quotes in any supported database. */
public enum SqlNames {
    TABLES {
        @Override
        String stem(String snakeCase) {
            return "k_" + (snakeCase.isEmpty() ? "component" : snakeCase);
        }

        @Override
        boolean allows(String name) {
            return name.startsWith("k_") && !INDEX_ENDING.matcher(name).find();
        }
    },
    COLUMNS {
        @Override
        String stem(String snakeCase) {
            if (snakeCase.isEmpty()) {
                return "field";
            }
            return Character.isDigit(snakeCase.charAt(0)) ? "_" + snakeCase : snakeCase;
        }

        @Override
        boolean allows(String name) {
            return !ReservedWords.contains(name);
        }
    };

    private static final int MAX_LENGTH = 63;
    private static final Pattern BARE = Pattern.compile("[a-z_][a-z0-9_]{0," + (MAX_LENGTH - 1) + "}");

    // PostgreSQL names a table's index <table>_pkey, or _pkey1 and so on, and tables share that namespace.
    private static final Pattern INDEX_ENDING = Pattern.compile("_pkey\\d*$");

    private static final Pattern ACCENT = Pattern.compile("\\p{M}");
    private static final Pattern WORD_START = Pattern.compile("(?<=[a-z])(?=[A-Z])|(?<=[A-Z0-9])(?=[A-Z][a-z])");
    private static final Pattern SEPARATOR = Pattern.compile("\\W+");

    // The Latin letters that Unicode does not take apart into a base letter and an accent.
    private static final Map<String, String> LETTERS =
            Map.of("ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "đ", "d", "ð", "d", "þ", "th", "ł", "l", "ı", "i");

    abstract String stem(String snakeCase);

    abstract boolean allows(String name);

    /** Whether the name can be put into SQL as it is. */
    boolean isSafe(String name) {
        return BARE.matcher(name).matches() && allows(name);
    }

    /**
     * Gives each logical name its SQL name, which is the stored one if it has one. Where several new names want the
     * same, one that needs no change gets it, or else the first; the others are numbered.
     */
    public Map<String, String> assign(List<String> logicalNames, Map<String, String> stored) {
        return assign(logicalNames, stored, name -> false);
    }

    /** The same for some names among many. {@code reserved} tells the SQL names that the others have. */
    public Map<String, String> assign(
            List<String> logicalNames, Map<String, String> stored, Predicate<String> reserved) {
        Map<String, String> assigned = new HashMap<>(stored);
        assigned.keySet().retainAll(new HashSet<>(logicalNames));
        Set<String> taken = new HashSet<>(assigned.values());
        List<String> byClaim = new ArrayList<>(logicalNames);
        byClaim.removeIf(assigned::containsKey);
        byClaim.sort(Comparator.comparing(name -> !snakeCase(name).equals(name) || !allows(stem(name))));
        for (String name : byClaim) {
            String plain = withEnding(name, "");
            String wanted = allows(plain) ? plain : withEnding(name, "_");
            if (!reserved.test(wanted) && taken.add(wanted)) {
                assigned.put(name, wanted);
            }
        }
        Map<String, Integer> lastNumbers = new HashMap<>();
        for (String name : logicalNames) {
            while (!assigned.containsKey(name)) {
                int number = lastNumbers.merge(withEnding(name, ""), 2, (last, first) -> last + 1);
                String numbered = withEnding(name, "_" + number);
                if (!reserved.test(numbered) && taken.add(numbered)) {
                    assigned.put(name, numbered);
                }
            }
        }
        return assigned;
    }

    private String withEnding(String logicalName, String ending) {
        String stem = stem(snakeCase(logicalName));
        return stem.substring(0, Math.min(stem.length(), MAX_LENGTH - ending.length())) + ending;
    }

    private static String snakeCase(String name) {
        // The tables of Unicode are slow to load.
        String ascii = Unicode.utf8Length(name) == name.length() ? name : withoutAccents(name);
        return SEPARATOR
                .splitAsStream(WORD_START.matcher(ascii).replaceAll(" "))
                .filter(word -> !word.isEmpty())
                .collect(Collectors.joining("_"))
                .toLowerCase(Locale.ROOT);
    }

    private static String withoutAccents(String name) {
        return ACCENT.matcher(Normalizer.normalize(name, Normalizer.Form.NFKD))
                .replaceAll("")
                .codePoints()
                .mapToObj(SqlNames::inAscii)
                .collect(Collectors.joining());
    }

    private static String inAscii(int letter) {
        String spelled = LETTERS.get(Character.toString(Character.toLowerCase(letter)));
        if (spelled == null) {
            return Character.toString(letter);
        }
        return Character.isUpperCase(letter)
                ? Character.toUpperCase(spelled.charAt(0)) + spelled.substring(1)
                : spelled;
    }
}
