package dev.entable.cli.backend;

import java.net.URI;
import java.net.URISyntaxException;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a server's address as people give it: with or without {@code http://}, a last slash, or {@code /api/v1}. */
public final class ServerUrl implements ITypeConverter<URI> {
    private static final int MAX_PORT = 65_535;

    @Override
    public URI convert(String text) {
        String whole = text.contains("://") ? text.strip() : "http://" + text.strip();
        try {
            URI url = new URI(whole.replaceFirst("(/api/v1)?/*(#.*)?$", ""));
            if (isServer(url) && url.getRawQuery() == null) {
                return url;
            }
        } catch (URISyntaxException e) {
            throw refusal();
        }
        throw refusal();
    }

    static boolean isServer(URI url) {
        return ("http".equalsIgnoreCase(url.getScheme()) || "https".equalsIgnoreCase(url.getScheme()))
                && url.getHost() != null
                && url.getPort() <= MAX_PORT
                && url.getRawUserInfo() == null;
    }

    /** The text is not shown, as it may hold a password. */
    private static TypeConversionException refusal() {
        return new TypeConversionException(
                "it is not a server's address. Give one like http://127.0.0.1:7070, without a user or a query");
    }
}
