package dev.entable.text;

import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;

/** Builds the recurring parts of messages: quoted names, counts and suggestions. */
public final class Wording {
    private static final int MAX_QUOTE_LENGTH = 140;
    private static final int MAX_LIST_LENGTH = 12;

    private Wording() {}

    /** Quotes a user's text, cut to a readable length and with nothing that could forge a log line. */
    public static String quote(String text) {
        return "'" + printable(text, MAX_QUOTE_LENGTH) + "'";
    }

    /** Escapes control characters and lone surrogates, and cuts the text after {@code longest} characters. */
    public static String printable(String text, int longest) {
        StringBuilder out = new StringBuilder();
        text.codePoints().limit(longest).forEach(point -> {
            if (Character.isISOControl(point) || Character.getType(point) == Character.SURROGATE) {
                out.append(String.format(Locale.ROOT, "\\u%04x", point));
            } else {
                out.appendCodePoint(point);
            }
        });
        return text.codePointCount(0, text.length()) > longest ? out + "..." : out.toString();
    }

    /** Gives "1 entity" or "2,000 entities". */
    public static String count(long count, String one, String many) {
        return number(count) + " " + (count == 1 ? one : many);
    }

    /** Groups the digits by thousands. */
    public static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** Lists the first few names and counts the rest. */
    public static String list(Collection<String> names) {
        String first = names.stream()
                .limit(MAX_LIST_LENGTH)
                .map(name -> printable(name, MAX_QUOTE_LENGTH))
                .collect(Collectors.joining(", "));
        return names.size() > MAX_LIST_LENGTH ? first + " and " + (names.size() - MAX_LIST_LENGTH) + " more" : first;
    }

    /** Gives "Did you mean 'Health'?" if one of the known names is close, and otherwise the fallback. */
    public static String suggest(String wrong, Collection<String> known, String fallback) {
        String lower = wrong.toLowerCase(Locale.ROOT);
        String best = null;
        int bestDistance = Math.min(3, 1 + wrong.length() / 4) + 1;
        for (String name : known) {
            if (name.equalsIgnoreCase(wrong)) {
                return "Did you mean " + quote(name) + "? Names are case-sensitive.";
            }
            if (Math.abs(name.length() - wrong.length()) < bestDistance) {
                int distance = distance(lower, name.toLowerCase(Locale.ROOT));
                if (distance < bestDistance && distance < name.length()) {
                    best = name;
                    bestDistance = distance;
                }
            }
        }
        return best == null ? fallback : "Did you mean " + quote(best) + "?";
    }

    /** Escapes one step of a JSON pointer (RFC 6901) and puts its slash in front. */
    public static String step(String key) {
        return "/" + key.replace("~", "~0").replace("/", "~1");
    }

    /** The number of insertions, deletions, replacements and swaps of neighbours between two names. */
    private static int distance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
