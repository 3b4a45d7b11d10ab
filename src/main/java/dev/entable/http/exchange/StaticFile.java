package dev.entable.http.exchange;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.NoSuchFileException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.MimeTypes;
import org.eclipse.jetty.util.URIUtil;
import org.jspecify.annotations.Nullable;

/** Sends a page, or a file that a page uses. */
public final class StaticFile {
    private static final String POLICY = "default-src 'self'; img-src 'self' data: blob:; object-src 'none';"
            + " base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

    /** A safe part of a path: no leading dot, and no slash, backslash or colon that could lead out of the folder. */
    private static final Pattern SEGMENT = Pattern.compile("[\\p{L}\\p{N}_@-][\\p{L}\\p{N}_@. ()+-]*");

    /** Only these are served: a game's classes and configuration lie in the same folder as its page. */
    private static final Pattern WEB_FILE = Pattern.compile(
            "(?i).*\\.(html?|css|m?js|txt|json|map|wasm|svg|png|jpe?g|gif|webp|ico|woff2?|ttf|mp3|ogg|wav|glb)");

    /** The types that Jetty lacks or names otherwise. */
    private static final Map<String, String> OWN_TYPES = Map.of(
            "map",
            "application/json",
            "glb",
            "model/gltf-binary",
            "ico",
            "image/x-icon",
            "ogg",
            "audio/ogg",
            "wav",
            "audio/wav");

    private StaticFile() {}

    /** The file at a relative path from a page; null unless it is a web file in the page's folder or below. */
    public static @Nullable URL beside(URL page, String path) throws MalformedURLException {
        boolean allowed = WEB_FILE.matcher(path).matches()
                && Arrays.stream(path.split("/", -1)).allMatch(SEGMENT.asMatchPredicate());
        return allowed ? new URL(page, URIUtil.encodePath(path)) : null;
    }

    /** Sends a file with the type that its name implies. */
    public static void send(Call call, @Nullable URL file) throws IOException {
        send(call, file, typeOf(file == null ? "" : file.getPath()));
    }

    public static void send(Call call, @Nullable URL file, String contentType) throws IOException {
        TaggedBody content = new TaggedBody(0, read(file).orElseThrow(() -> UnmatchedRoutes.notFound(call)));
        Reply reply = call.reply()
                .header("Content-Security-Policy", POLICY)
                .header("X-Frame-Options", "DENY")
                .header("Cache-Control", "no-cache")
                .header("ETag", content.etag());
        if (content.knownTo(call)) {
            reply.notModified();
        } else {
            reply.bytes(contentType, content.bytes());
        }
    }

    private static Optional<byte[]> read(@Nullable URL file) throws IOException {
        if (file == null) {
            return Optional.empty();
        }
        URLConnection connection = file.openConnection();
        // A cached connection would keep a plug-in's jar open for good.
        connection.setUseCaches(false);
        try (InputStream in = connection.getInputStream()) {
            return Optional.of(in.readAllBytes());
        } catch (FileNotFoundException | NoSuchFileException e) {
            return Optional.empty();
        }
    }

    /** A game's page may have any name, and is HTML unless that says otherwise. */
    private static String typeOf(String path) {
        Matcher file = WEB_FILE.matcher(path);
        String extension = file.matches() ? file.group(1).toLowerCase(Locale.ROOT) : "html";
        String type = OWN_TYPES.getOrDefault(extension, MimeTypes.DEFAULTS.getMimeForExtension(extension));
        return type.startsWith("text/") ? type + "; charset=utf-8" : type;
    }
}
