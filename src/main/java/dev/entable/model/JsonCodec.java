package dev.entable.model;

import java.lang.reflect.RecordComponent;
import org.jspecify.annotations.Nullable;

/**
 * Moves the Java values of a record's {@code json} field in and out of {@link Json}, without text where it can.
 *
 * @hidden
 */
public sealed interface JsonCodec permits JsonShape, ObjectCodec {
    /** The codec for a json field of a record that {@link Component#of} accepts. */
    static JsonCodec of(RecordComponent part) {
        return RecordFields.holdsAnyObject(part) ? new ObjectCodec(part) : JsonShape.of(part.getGenericType());
    }

    /** Makes a Json let go of its Java objects, and so of their classes. It stays the same value. */
    static void keepTextOnly(Json json) {
        json.keepTextOnly();
    }

    /** Forgets how to read and write each class that has been met, so that those no longer in use can be unloaded. */
    static void forgetClasses() {
        JsonMapping.forgetClasses();
    }

    /** The value, which is parsed only the first time. Its reader may change it, and the Json stays as it is. */
    @Nullable
    Object read(Json json);

    /**
     * A Json that nothing done to the value can change. Its text is written when someone asks for it. {@code replaced}
     * is the Json that it replaces, with which it shares what it can.
     */
    Json write(@Nullable Object value, Json replaced);

    /** Whether writing the value would give this very Json. False says nothing. */
    boolean holds(Json json, @Nullable Object value);
}
