package dev.entable.http.exchange;

import dev.entable.document.JsonOutput;
import dev.entable.http.body.EntityWriter;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Values;
import dev.entable.text.Sha256;
import dev.entable.text.Wording;
import dev.entable.world.Entity;
import dev.entable.world.View;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.Stream;

/** The bytes of an answer, with an ETag made of them and of the world's epoch. */
public final class TaggedBody {
    private static final int TAG_BYTES = 12;

    private final byte[] bytes;
    private final String digits;

    TaggedBody(long epoch, byte[] bytes) {
        this(epoch, "", bytes);
    }

    /** {@code subject} is hashed too, so that two components with equal values get different ETags. */
    private TaggedBody(long epoch, String subject, byte[] bytes) {
        this.bytes = bytes;
        MessageDigest digest = Sha256.start();
        digest.update(ByteBuffer.allocate(Long.BYTES).putLong(epoch).array());
        digest.update(subject.getBytes(StandardCharsets.UTF_8));
        digits = HexFormat.of().formatHex(digest.digest(bytes), 0, TAG_BYTES);
    }

    public static TaggedBody entity(View view, Entity entity) {
        return new TaggedBody(view.epoch(), JsonOutput.toBytes(EntityWriter.WHOLE.entity(entity)));
    }

    public static TaggedBody knowledge(View view, String component, Values values) {
        return new TaggedBody(view.epoch(), component, JsonOutput.toBytes(values));
    }

    /** The refusal of a condition on something, such as "Entity 7". */
    public static EntableException stale(String culprit, String condition) {
        if (condition.strip().startsWith("W/")) {
            return new EntableException(
                    ErrorCode.STALE,
                    culprit
                            + " cannot match a weak ETag, which a proxy makes when it compresses. Send it without its W/.");
        }
        return new EntableException(
                ErrorCode.STALE, culprit + " has changed since it had that ETag. Read it again, and retry.");
    }

    byte[] bytes() {
        return bytes;
    }

    String etag() {
        return '"' + digits + '"';
    }

    /** Whether an {@code If-Match} holds. The quotes may be left out, as shells and JSON make them awkward. */
    public boolean matches(String condition) {
        return tags(condition).anyMatch("*"::equals) || isNamedBy(condition);
    }

    /** As {@link #matches}, where {@code *} does not count. */
    public boolean isNamedBy(String condition) {
        return tags(condition).anyMatch(tag -> tag.equals(etag()) || tag.equals(digits));
    }

    private static Stream<String> tags(String condition) {
        return Arrays.stream(condition.split(",")).map(String::strip);
    }

    /** Whether the client has these bytes already, going by its {@code If-None-Match}. */
    boolean knownTo(Call call) {
        String known = call.header("If-None-Match");
        return known != null && matches(known.replace("W/", ""));
    }

    /** Answers a GET, honouring both kinds of condition. */
    public void answer(Call call) throws IOException {
        String condition = call.header("If-Match");
        if (condition != null && !matches(condition)) {
            throw stale(Wording.quote(call.rawPath()), condition);
        }
        if (knownTo(call)) {
            call.reply().header("ETag", etag()).notModified();
        } else {
            call.reply().json(this);
        }
    }
}
