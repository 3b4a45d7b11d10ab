package dev.entable.cli.diff;

import dev.entable.cli.diff.DiffItem.Detail;
import dev.entable.cli.diff.DiffItem.Presence;
import dev.entable.document.JsonObject;
import dev.entable.document.JsonOutput;
import dev.entable.text.Wording;
import java.util.List;
import java.util.Locale;

/** Spells a difference. Control characters become escapes, so a save's text cannot steer a terminal or forge a line. */
public final class DiffFormat {
    private DiffFormat() {}

    /** A heading, and a line for each value. */
    public static String text(DiffItem item) {
        StringBuilder text = new StringBuilder(sign(item.presence())).append(item.kind());
        if (item.key() != null) {
            text.append(' ').append(printable(item.key().toString()));
        }
        if (item.label() != null) {
            text.append(' ').append(Wording.quote(item.label()));
        }
        for (Detail detail : item.details()) {
            text.append("\n    ").append(printable(line(detail)));
        }
        return text.toString();
    }

    /** One line of JSON. */
    public static String json(DiffItem item) {
        return printable(SaveDiff.text(new JsonObject()
                .put("kind", item.kind())
                .putIf(item.key() != null, item.key() instanceof String ? "name" : "id", item.key())
                .putIf(item.label() != null, "label", item.label())
                .put("change", item.presence().name().toLowerCase(Locale.ROOT))
                .put("values", JsonOutput.each(item.details(), DiffFormat::json))));
    }

    private static JsonObject json(Detail detail) {
        return new JsonObject()
                .put("path", detail.path())
                .putIf(detail.presence() != Presence.ADDED, "from", detail.from())
                .putIf(detail.presence() != Presence.REMOVED, "to", detail.to());
    }

    private static String line(Detail detail) {
        List<String> path = detail.path();
        boolean inComponent = path.size() > 1 && path.get(0).equals("components");
        String values = switch (detail.presence()) {
            case ADDED -> SaveDiff.text(detail.to());
            case REMOVED -> SaveDiff.text(detail.from());
            case CHANGED -> SaveDiff.text(detail.from()) + " -> " + SaveDiff.text(detail.to());
        };
        return sign(detail.presence()) + String.join(".", path.subList(inComponent ? 1 : 0, path.size())) + ": "
                + values;
    }

    private static String sign(Presence presence) {
        return switch (presence) {
            case ADDED -> "+ ";
            case REMOVED -> "- ";
            case CHANGED -> "~ ";
        };
    }

    private static String printable(String text) {
        return Wording.printable(text, Integer.MAX_VALUE);
    }
}
