package dev.entable.sql.select;

import dev.entable.text.Wording;
import java.util.PrimitiveIterator;

/**
 * The pattern of a LIKE.
 *
 * @param like the pattern with a backslash as its escape character
 */
record LikePattern(String like) {
    static LikePattern of(String pattern, String escape, Token at) {
        if (escape.length() > 1) {
            throw at.refusal("ESCAPE has " + Wording.quote(escape) + ". Give it one character.");
        }
        StringBuilder like = new StringBuilder();
        for (int i = 0; i < pattern.length(); i++) {
            boolean escaped = escape.indexOf(pattern.charAt(i)) == 0;
            if (escaped && ++i == pattern.length()) {
                throw at.refusal("The pattern " + Wording.quote(pattern) + " ends in its escape character. Double it.");
            }
            like.append(escaped || pattern.charAt(i) == '\\' ? "\\" : "").append(pattern.charAt(i));
        }
        return new LikePattern(like.toString());
    }

    /**
     * The same as a regular expression that never goes back over a {@code %}. H2's own LIKE does, which takes
     * exponential time and cannot be cancelled.
     */
    String regex(boolean ignoreCase) {
        StringBuilder regex = new StringBuilder(ignoreCase ? "(?siu)\\A(?>" : "(?s)\\A(?>");
        PrimitiveIterator.OfInt points = like.codePoints().iterator();
        while (points.hasNext()) {
            int point = points.nextInt();
            switch (point) {
                case '%' -> regex.append(")(?>.*?");
                case '_' -> regex.append('.');
                default ->
                    regex.append("\\x{")
                            .append(Integer.toHexString(point == '\\' ? points.nextInt() : point))
                            .append('}');
            }
        }
        return regex.append("\\z)").toString();
    }
}
