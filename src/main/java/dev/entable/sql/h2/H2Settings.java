package dev.entable.sql.h2;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.h2.command.dml.SetTypes;
import org.h2.engine.ConnectionInfo;
import org.h2.engine.DbSettings;
import org.h2.message.DbException;
import org.h2.util.StringUtils;

/** Reads the settings of an H2 URL. H2 checks their names only in a URL, and they reach it as properties. */
final class H2Settings {
    /** The usual ones among the settings that H2 keeps in no public list. */
    private static final List<String> OF_CONNECTIONS =
            List.of("USER", "PASSWORD", "CIPHER", "IFEXISTS", "INIT", "FILE_LOCK", "ACCESS_MODE_DATA");

    private H2Settings() {}

    /** The settings by name, in upper case, from the text after the URL's first semicolon. */
    static Map<String, String> read(String text) {
        Map<String, String> given = new HashMap<>();
        for (String setting : StringUtils.arraySplit(text, ';', false)) {
            if (setting.isEmpty()) {
                continue;
            }
            String[] pair = setting.split("=", 2);
            if (pair.length < 2) {
                throw refusal("A setting in the H2 URL has no value. Write each as ;NAME=value.");
            }
            String name = pair[0].toUpperCase(Locale.ROOT);
            if (!isKnown(name)) {
                throw unknown(name, given);
            }
            if (!given.computeIfAbsent(name, absent -> pair[1]).equals(pair[1])) {
                throw refusal("The H2 URL gives the setting " + Wording.quote(name) + " two values. Remove one.");
            }
        }
        return given;
    }

    private static boolean isKnown(String name) {
        try {
            String probe = H2Location.PREFIX + "mem:;" + name + "=0";
            return name.matches("\\w+") && !new ConnectionInfo(probe, null, null, null).isRemote();
        } catch (DbException e) {
            return e.getErrorCode() != org.h2.api.ErrorCode.UNSUPPORTED_SETTING_1;
        }
    }

    /** After PASSWORD, an unknown name may be part of a password that has a semicolon, so the message omits it. */
    private static EntableException unknown(String name, Map<String, String> before) {
        List<String> known = Stream.of(
                        OF_CONNECTIONS,
                        SetTypes.getTypes(),
                        DbSettings.DEFAULT.getSettings().keySet())
                .<String>flatMap(names -> names.stream())
                .filter(Objects::nonNull)
                .toList();
        return refusal(
                before.containsKey("PASSWORD")
                        ? "Setting number " + (before.size() + 1) + " in the H2 URL is unknown to H2. "
                                + Wording.suggest(name, known, "Remove it, or write a semicolon in a password as \\;.")
                        : "The setting " + Wording.quote(name) + " in the H2 URL is unknown to H2. "
                                + Wording.suggest(name, known, "Correct or remove it."));
    }

    private static EntableException refusal(String detail) {
        return new EntableException(ErrorCode.INVALID_REQUEST, detail);
    }
}
