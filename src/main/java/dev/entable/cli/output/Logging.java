package dev.entable.cli.output;

import java.util.Map;
import org.slf4j.bridge.SLF4JBridgeHandler;

/** Keeps the log to Entable's own news and the libraries' real trouble. A {@code -D} option overrides any of it. */
public final class Logging {
    private static final Map<String, String> SIMPLE_LOGGER = Map.of(
            "defaultLogLevel", "warn",
            "log.dev.entable", "info",
            // These log, with stack traces, the failures that they also throw and Entable then explains.
            "log.org.flywaydb", "off",
            "log.org.postgresql", "off",
            "showDateTime", "true",
            "dateTimeFormat", "yyyy-MM-dd'T'HH:mm:ssXXX",
            "showThreadName", "false",
            "showLogName", "false");

    private Logging() {}

    public static void configure() {
        SIMPLE_LOGGER.forEach(
                (key, value) -> System.getProperties().putIfAbsent("org.slf4j.simpleLogger." + key, value));
        SLF4JBridgeHandler.removeHandlersForRootLogger();
        SLF4JBridgeHandler.install();
    }
}
