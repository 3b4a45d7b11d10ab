package dev.entable.http;

/** Reads the whole numbers of a URL. */
final class Digits {
    private static final int MOST = 18;

    private Digits() {}

    /** The number that up to 18 ASCII digits spell, or -1 for any other text. */
    static long parse(String text) {
        if (text.isEmpty() || text.length() > MOST) {
            return -1;
        }
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return -1;
            }
        }
        return Long.parseLong(text);
    }
}
