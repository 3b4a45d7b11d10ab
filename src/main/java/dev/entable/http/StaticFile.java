package dev.entable.http;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Sends a page, or a file that a page uses. */
final class StaticFile {
    private static final String POLICY = "default-src 'self'; img-src 'self' data: blob:; object-src 'none';"
            + " base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

    /** No dot in front, and nothing that any file system takes for a separator, a drive or a stream. */
    private static final Pattern SEGMENT = Pattern.compile("[\\p{L}\\p{N}_@-][\\p{L}\\p{N}_@. ()+-]*");

    /** Only these are served: a game's classes and configuration lie in the same folder as its page. */
    private static final Map<String, String> TYPES = Map.ofEntries(
            Map.entry("html", "text/html; charset=utf-8"),
            Map.entry("htm", "text/html; charset=utf-8"),
            Map.entry("css", "text/css; charset=utf-8"),
            Map.entry("js", "text/javascript; charset=utf-8"),
            Map.entry("mjs", "text/javascript; charset=utf-8"),
            Map.entry("txt", "text/plain; charset=utf-8"),
            Map.entry("json", "application/json"),
            Map.entry("map", "application/json"),
            Map.entry("wasm", "application/wasm"),
            Map.entry("svg", "image/svg+xml"),
            Map.entry("png", "image/png"),
            Map.entry("jpg", "image/jpeg"),
            Map.entry("jpeg", "image/jpeg"),
            Map.entry("gif", "image/gif"),
            Map.entry("webp", "image/webp"),
            Map.entry("ico", "image/x-icon"),
            Map.entry("woff", "font/woff"),
            Map.entry("woff2", "font/woff2"),
            Map.entry("ttf", "font/ttf"),
            Map.entry("mp3", "audio/mpeg"),
            Map.entry("ogg", "audio/ogg"),
            Map.entry("wav", "audio/wav"),
            Map.entry("glb", "model/gltf-binary"));

    private StaticFile() {}

    /** The file at a relative path from a page; null unless it is a web file in the page's folder or below. */
    static @Nullable URL beside(URL page, String path) throws MalformedURLException {
        List<String> segments = List.of(path.split("/", -1));
        if (!TYPES.containsKey(extension(path)) || !segments.stream().allMatch(SEGMENT.asMatchPredicate())) {
            return null;
        }
        return new URL(
                page,
                segments.stream()
                        .map(name ->
                                URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20"))
                        .collect(Collectors.joining("/")));
    }

    /** Sends a file with the type that its name implies. */
    static void send(Call call, @Nullable URL file) throws IOException {
        send(call, file, file == null ? "" : TYPES.getOrDefault(extension(file.getPath()), "text/html; charset=utf-8"));
    }

    static void send(Call call, @Nullable URL file, String contentType) throws IOException {
        Tagged content = new Tagged(0, read(file).orElseThrow(() -> Unmatched.notFound(call)));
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

    private static String extension(String path) {
        return path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }
}
