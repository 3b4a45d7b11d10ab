package dev.entable.model;

import dev.entable.text.Unicode;
import dev.entable.text.Wording;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The rules for the names and descriptions of components, fields, assemblages and children. */
final class Names {
    private static final int MAX_LENGTH = 128;

    private Names() {}

    static String check(String kind, String name) {
        return checkAs(kind + " name", name);
    }

    static String childKey(String key) {
        return checkAs("child key", key);
    }

    private static String checkAs(String role, String name) {
        fault(name).ifPresent(fault -> {
            throw new EntableException(
                    ErrorCode.INVALID_NAME,
                    "The " + role + " " + Wording.quote(name) + " " + fault + ". Use 1 to " + MAX_LENGTH
                            + " characters, without control characters, '/' or ','.");
        });
        return name;
    }

    static List<String> check(String kind, String... names) {
        return Arrays.stream(names).map(name -> check(kind, name)).toList();
    }

    static String description(String text) {
        Unicode.flaw(text).ifPresent(flaw -> {
            throw new EntableException(ErrorCode.INVALID_VALUE, "The description has " + flaw + ". Remove it.");
        });
        return text;
    }

    private static Optional<String> fault(String name) {
        if (name.isEmpty()) {
            return Optional.of("is empty");
        }
        if (name.codePointCount(0, name.length()) > MAX_LENGTH) {
            return Optional.of("is too long");
        }
        if (name.equals(".") || name.equals("..")) {
            return Optional.of("cannot stand in a URL");
        }
        if (name.chars().anyMatch(c -> c == '/' || c == ',' || Character.isISOControl(c))) {
            return Optional.of("has a character that names cannot have");
        }
        return Unicode.flaw(name).map(flaw -> "has " + flaw);
    }
}
