package dev.entable.sql.postgres;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;
import org.postgresql.Driver;

/** Where a PostgreSQL database is, and its parameters. These stay out of the URL, which the driver may log. */
public final class PostgresLocation {
    public static final String PREFIX = "jdbc:postgresql:";
    public static final String EXAMPLE = "jdbc:postgresql://localhost:5432/game?user=me&password=secret";

    /** Only hosts, ports and a database name. Anything else may be a misplaced password, and is refused unquoted. */
    private static final Pattern PLAIN =
            Pattern.compile(PREFIX + "(//(([\\w.-]*|\\[[\\w:.%]+])(:\\d{1,5})?,?){1,16}+/)?[^/@;=&]*");

    /** Defaults that a URL may override. No statement of ours takes long, so 30 s of silence means a lost server. */
    private static final Map<String, String> DEFAULTS = Map.of(
            "ApplicationName", "entable",
            "connectTimeout", "5",
            "socketTimeout", "30",
            "socketFactory", TimedSockets.class.getName(),
            "targetServerType", "primary",
            "tcpKeepAlive", "true",
            "prepareThreshold", "1",
            "preparedStatementCacheQueries", "1024",
            "logServerErrorDetail", "false");

    private final String url;
    private final Properties parameters = new Properties();

    private PostgresLocation(String url) {
        this.url = url;
        parameters.putAll(DEFAULTS);
        String password = System.getenv("PGPASSWORD");
        if (password != null) {
            parameters.setProperty("password", password);
        }
    }

    public static PostgresLocation atUrl(String jdbcUrl) {
        String[] parts = jdbcUrl.split("\\?", 2);
        if (!PLAIN.matcher(parts[0]).matches()) {
            throw malformed();
        }
        PostgresLocation location = new PostgresLocation(parts[0]);
        for (String parameter : parts.length > 1 ? parts[1].split("&", -1) : new String[0]) {
            String[] pair = parameter.split("=", 2);
            location.parameters.setProperty(pair[0], pair.length > 1 ? decode(pair[1]) : "");
        }
        return location;
    }

    Connection connect() throws SQLException {
        Connection connection = new Driver().connect(url, parameters);
        if (connection == null) {
            throw malformed();
        }
        return connection;
    }

    /** The URL without its parameters, for messages. */
    @Override
    public String toString() {
        return Wording.quote(url);
    }

    private static String decode(String value) {
        try {
            return URLDecoder.decode(value, StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            throw malformed();
        }
    }

    private static EntableException malformed() {
        return new EntableException(
                ErrorCode.INVALID_REQUEST,
                "The PostgreSQL URL is malformed. Write it as " + EXAMPLE + ", and percent-encode odd characters.");
    }
}
