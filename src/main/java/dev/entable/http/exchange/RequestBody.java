package dev.entable.http.exchange;

import dev.entable.definitions.DefinitionDocument;
import dev.entable.document.Node;
import dev.entable.http.body.PatchMode;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.text.Sha256;
import dev.entable.text.Wording;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.jetty.io.EndPoint;
import org.jspecify.annotations.Nullable;

/** The body of one request, read within the limits whether or not it declares its length. */
public final class RequestBody implements AutoCloseable {
    private static final int SMALL = 64 << 10;
    private static final int MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 16;
    private static final Duration LINGER = Duration.ofSeconds(2);

    /** Workbooks count, so that the sheet's reader says what to do with them. Windows calls CSV an Excel file. */
    private static final Pattern SHEET_TYPE =
            Pattern.compile(".*/(csv|tab-separated-values|vnd\\.ms-excel|.*spreadsheet.*)");

    private final HttpServletRequest request;
    private final Limits limits;
    private final BodyBudget budget;
    private final boolean present;
    private volatile boolean read;
    private int reserved;
    private boolean fromPlayer;
    private @Nullable MessageDigest digest;

    public RequestBody(HttpServletRequest request, Limits limits, BodyBudget budget) {
        this.request = request;
        this.limits = limits;
        this.budget = budget;
        present = request.getContentLengthLong() > 0 || request.getHeader("Transfer-Encoding") != null;
    }

    /** Holds it to a player's limit, and to JSON: YAML's aliases would let a small body stand for megabytes. */
    void restrictToPlayer() {
        fromPlayer = true;
    }

    /** Whether the client has sent all of it, and now waits for the server. Any thread may ask. */
    public boolean received() {
        return read || !present;
    }

    /** The body as JSON, or as YAML if its Content-Type says so. */
    public Node document() {
        return parse(bytes());
    }

    /** As {@link #document}, where no body means an object without members. */
    public Node documentOrEmpty() {
        byte[] bytes = bytes();
        return parse(bytes.length == 0 ? new byte[] {'{', '}'} : bytes);
    }

    /** The body as a document of definitions, or as a sheet if its Content-Type says so. */
    public DefinitionDocument definitions() {
        return SHEET_TYPE.matcher(mediaType()).matches()
                ? DefinitionDocument.ofSheet(bytes(), limits)
                : DefinitionDocument.of(document());
    }

    public String text() {
        try {
            String text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes()))
                    .toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (CharacterCodingException e) {
            throw new EntableException(ErrorCode.INVALID_REQUEST, "The body is not UTF-8. Send it in that encoding.");
        }
    }

    /** The body of a save, whose reader counts the bytes as it unpacks them. */
    public InputStream save() throws IOException {
        limits.check(Limit.SAVE_BYTES, request.getContentLengthLong(), "The save");
        return stream();
    }

    /** Has the body hashed as it is read. */
    void startDigest() {
        digest = Sha256.start();
    }

    /** The hash of the whole body, also of what the route has left unread. */
    String digest() throws IOException {
        if (present && stream().readNBytes(SMALL).length == SMALL) {
            throw new EntableException(ErrorCode.INVALID_REQUEST, "This request takes no body. Remove it.");
        }
        return HexFormat.of().formatHex(Objects.requireNonNull(digest).digest());
    }

    private InputStream stream() throws IOException {
        return digest == null ? request.getInputStream() : new DigestInputStream(request.getInputStream(), digest);
    }

    /**
     * Reads on for a moment after a refusal. Closing a connection with unread input resets it, and a client that is
     * still sending would see that instead of the answer.
     */
    void discard(EndPoint connection) throws IOException {
        if (!present || request.getHeader("Expect") != null) {
            return;
        }
        long patience = connection.getIdleTimeout();
        long deadline = System.nanoTime() + LINGER.toNanos();
        connection.setIdleTimeout(LINGER.toMillis());
        try {
            InputStream in = request.getInputStream();
            byte[] ignored = new byte[8192];
            boolean more = true;
            while (more && System.nanoTime() - deadline < 0) {
                more = in.read(ignored) >= 0;
            }
        } finally {
            connection.setIdleTimeout(patience);
        }
    }

    @Override
    public void close() {
        if (reserved > 0) {
            budget.release(reserved);
        }
    }

    /** Whether the Content-Type asks for a merge patch. */
    public PatchMode patchMode() {
        return mediaType().startsWith("application/merge-patch+") ? PatchMode.MERGE : PatchMode.REPLACE;
    }

    /** Refuses a body that says something, on a route that would not read it. */
    public void requireNone(String fix) {
        if (present && !Set.of("", "{}", "null").contains(text().strip())) {
            throw new EntableException(ErrorCode.INVALID_REQUEST, "This request takes no body. " + fix);
        }
    }

    private String mediaType() {
        return Objects.requireNonNullElse(request.getHeader("Content-Type"), "")
                .split(";", 2)[0]
                .strip()
                .toLowerCase(Locale.ROOT);
    }

    private Node parse(byte[] bytes) {
        String type = mediaType();
        boolean yaml = type.endsWith("yaml") || type.endsWith("yml");
        if (yaml && fromPlayer) {
            throw new EntableException(ErrorCode.INVALID_REQUEST, "A player's request cannot be YAML. Send JSON.");
        }
        return Node.parse(bytes, yaml ? Node.Syntax.YAML : Node.Syntax.JSON, "", limits);
    }

    private byte[] bytes() {
        String encoding = request.getHeader("Content-Encoding");
        if (encoding != null && !encoding.equalsIgnoreCase("identity")) {
            throw new EntableException(
                    ErrorCode.INVALID_REQUEST,
                    "The body has the Content-Encoding " + Wording.quote(encoding)
                            + ", and only a save may be compressed. Send it as it is.");
        }
        Limit limit = fromPlayer && limits.get(Limit.PLAYER_BODY_BYTES) < limits.get(Limit.BODY_BYTES)
                ? Limit.PLAYER_BODY_BYTES
                : Limit.BODY_BYTES;
        long declared = request.getContentLengthLong();
        limits.check(limit, declared, "The body");
        int most = (int) Math.min(declared < 0 ? limits.get(limit) : declared, MAX_ARRAY_LENGTH);
        try {
            byte[] bytes = read(stream(), most + 1);
            if (bytes.length > most) {
                throw limits.exceeded(limit, "The body");
            }
            read = true;
            return bytes;
        } catch (IOException e) {
            throw new EntableException(
                    ErrorCode.INVALID_REQUEST, "The body broke off before its end. Send the request again.", e);
        }
    }

    private byte[] read(InputStream in, int most) throws IOException {
        byte[] start = in.readNBytes(Math.min(most, SMALL));
        if (start.length < SMALL) {
            return start;
        }
        reserved = budget.reserve(most);
        byte[] rest = in.readNBytes(most - SMALL);
        byte[] whole = Arrays.copyOf(start, SMALL + rest.length);
        System.arraycopy(rest, 0, whole, SMALL, rest.length);
        return whole;
    }
}
