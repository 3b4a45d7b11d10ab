package dev.entable.text;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * The fixes that each kind of caller spells in its own way. A message is written with the Java spelling, which is the
 * constant's {@code toString}; the server and the command line respell it where it leaves the program.
 */
public enum Advice {
    FORCE("with DefineOption.FORCE", "with ?force=true", "with --force"),
    FORCE_LOAD("with LoadOption.FORCE", "with ?force=true", "with --force"),
    INFER("with DefineOption.INFER", "with ?infer=true", "with --infer"),
    PLUGIN("with Options.withPlugin", "with the server's --plugin", "with --plugin"),
    DISCARD_JOURNAL("with Options.withJournalDiscard", "with the server's --discard-journal", "with --discard-journal"),
    SQL_WRITE("with World.sqlWrite", "with ?write=true", "with --write"),
    SQL_READ("as a query with World.sql", "without ?write=true", "without --write"),
    OTHER_SERVER("through its REST API", "at its own address", "with --url");

    private static final Pattern LIMIT = Pattern.compile("Limit\\.([A-Z_]+) in Options\\.withLimits");

    private static final Pattern OPEN = Pattern.compile("Entable\\.openWorld\\(\"(\\w+)\"\\)");
    private static final String OPEN_ROUTE = "POST /api/v1/worlds/$1/open";

    private final String java;
    private final String rest;
    private final String commandLine;

    Advice(String java, String rest, String commandLine) {
        this.java = java;
        this.rest = rest;
        this.commandLine = commandLine;
    }

    /** Where a limit is set. */
    public static String limit(Enum<?> limit) {
        return "Limit." + limit.name() + " in Options.withLimits";
    }

    /** How a closed world is opened. */
    public static String open(String world) {
        return "with Entable.openWorld(\"" + world + "\")";
    }

    /** The command-line option for the limit of this name. */
    public static String limitOption(String name) {
        return (name.equals("AUDIT_DAYS") ? "--" : "--max-")
                + name.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** A message as a client of the server should read it. */
    public static String forRest(String message) {
        String respelled = LIMIT.matcher(message).replaceAll(limit -> "the server's " + limitOption(limit.group(1)));
        respelled = OPEN.matcher(respelled).replaceAll(OPEN_ROUTE);
        for (Advice advice : values()) {
            respelled = respelled.replace(advice.java, advice.rest);
        }
        return respelled;
    }

    /** A message of the library, or of a server, as a user of the command line should read it. */
    public static String forCommandLine(String message) {
        String respelled = LIMIT.matcher(message).replaceAll(limit -> limitOption(limit.group(1)));
        respelled = OPEN.matcher(respelled).replaceAll(OPEN_ROUTE + " while 'entable serve' runs");
        // What a server says of its own options stays true for its client.
        for (Advice advice : List.of(FORCE, INFER, SQL_WRITE, SQL_READ)) {
            respelled = respelled.replace(advice.rest, advice.java);
        }
        for (Advice advice : values()) {
            respelled = respelled.replace(advice.java, advice.commandLine);
        }
        return respelled;
    }

    @Override
    public String toString() {
        return java;
    }
}
