package dev.entable.text;

import java.util.Optional;

/** Finds the characters that no SQL database stores as text. */
public final class Unicode {
    private Unicode() {}

    /** Says what is wrong with the text, such as "a NUL character at position 3", if anything is. */
    public static Optional<String> flaw(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == 0) {
                return Optional.of("a NUL character at position " + (i + 1));
            }
            if (Character.isSurrogate(c)) {
                if (i + 1 == text.length() || !Character.isSurrogatePair(c, text.charAt(i + 1))) {
                    return Optional.of("a lone surrogate at position " + (i + 1));
                }
                i++;
            }
        }
        return Optional.empty();
    }

    /** The length of well-formed text in UTF-8. */
    public static long utf8Length(String text) {
        long bytes = text.length();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= 0x80) {
                bytes += c < 0x800 || Character.isSurrogate(c) ? 1 : 2;
            }
        }
        return bytes;
    }
}
