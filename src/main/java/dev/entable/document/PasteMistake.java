package dev.entable.document;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** Text that slips into a document when it is pasted or merged, with a clearer message than the parser's. */
enum PasteMistake {
    FENCE("^\\s*+```", "This line is a Markdown code fence. Remove it."),
    CONFLICT("^(<{7}|={7}|>{7})", "This line marks a merge conflict. Resolve the conflict."),
    INVISIBLE(
            "[\\p{Zs}\\p{Cf}&&[^ ]]",
            "This line has an invisible character, such as a no-break space. Replace it with a plain space."),
    CURLY_QUOTE("[\\u2018\\u2019\\u201c\\u201d]", "This line has a curly quote. Use straight double quotes.");

    @SuppressWarnings("ImmutableEnumChecker")
    private final Pattern pattern;

    private final String message;

    PasteMistake(String pattern, String message) {
        this.pattern = Pattern.compile(pattern);
        this.message = message;
    }

    String message() {
        return message;
    }

    /** The mistake that this piece of a document holds, if any. */
    static Optional<PasteMistake> in(String piece) {
        return Arrays.stream(values())
                .filter(mistake -> mistake.pattern.matcher(piece).find())
                .findFirst();
    }
}
