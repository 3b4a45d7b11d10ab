package dev.entable.world;

import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Json;
import dev.entable.model.Named;
import dev.entable.model.Values;
import dev.entable.text.Wording;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened in one tick: player input, or a message between systems. Events are not stored. An event's
 * record follows the rules for a {@link Component#of component's}: the same field types, names and defaults.
 */
public final class Event {
    private static final int MAX_DEFERRED_TEXT = 10_000;

    private final String type;
    private final long tick;
    private final @Nullable Record record;
    private final Values values;

    /** A record's values are written as JSON only on demand: most events go from one system to another. */
    private @Nullable Json data;

    /** The entities that it names, unless they can be read from {@link #values}. */
    private final @Nullable List<EntityId> named;

    private final Caller sender;

    private Event(
            String type,
            long tick,
            @Nullable Json data,
            @Nullable Record record,
            Values values,
            @Nullable List<EntityId> named,
            Caller sender) {
        this.type = type;
        this.tick = tick;
        this.data = data;
        this.record = record;
        this.values = values;
        this.named = named;
        this.sender = sender;
    }

    /** An event that has no Java class. */
    public static Event of(String type, Json data) {
        if (type.isEmpty() || !Wording.printable(type, 128).equals(type)) {
            throw new EntableException(
                    ErrorCode.INVALID_NAME,
                    Wording.quote(type)
                            + " is not an event type. Use 1 to 128 characters, without control characters.");
        }
        return new Event(type, 0, Json.of(data), null, Values.EMPTY, null, Caller.HOST);
    }

    /** The event that a record describes. */
    public static Event of(Record record) {
        return of(Component.of(record.getClass()), record);
    }

    private static <E> Event of(Component<E> shape, Record record) {
        Values values = shape.valuesOf(shape.type().cast(record));
        for (Object value : values.asMap().values()) {
            // Writing these could fail, which the sender must hear of.
            if (value instanceof Json || (value instanceof String text && text.length() > MAX_DEFERRED_TEXT)) {
                Json data = Json.of(values.asMap());
                return new Event(shape.name(), 0, data, record, values, NamedEntities.in(record), Caller.HOST);
            }
        }
        return new Event(shape.name(), 0, null, record, values, null, Caller.HOST);
    }

    /** The type of a record's events: its simple name, unless it is {@code @Named}. */
    public static String typeOf(Class<? extends Record> record) {
        return Component.of(record).name();
    }

    /**
     * This event as part of a tick.
     *
     * @hidden
     */
    public Event at(long tickNumber) {
        return new Event(type, tickNumber, data, record, values, named, sender);
    }

    /**
     * This event with its sender.
     *
     * @hidden
     */
    public Event from(Caller caller) {
        return new Event(type, tick, data, record, values, named, caller);
    }

    /**
     * This event, which names the entities that it does when it is read {@link #as} this record.
     *
     * @hidden
     */
    public Event fitting(Class<? extends Record> recordType) {
        return new Event(type, tick, data, record, values, NamedEntities.in(as(recordType)), sender);
    }

    /**
     * This event, holding none of a game's classes.
     *
     * @hidden
     */
    public Event withoutRecord() {
        return new Event(type, tick, data(), null, Values.EMPTY, entities(), sender);
    }

    /**
     * The entities that it names. Without a record, nothing tells an id from another number, so it names none.
     *
     * @hidden
     */
    public List<EntityId> entities() {
        return named != null ? named : NamedEntities.in(values.asMap());
    }

    /** The player who sent it, or else {@link Caller#HOST}. */
    public Caller sender() {
        return sender;
    }

    public String type() {
        return type;
    }

    /** The tick in which it lived; 0 until it has one. */
    public long tick() {
        return tick;
    }

    /** Its data; {@link Json#NULL} if it has none. */
    public Json data() {
        Json known = data;
        if (known == null) {
            known = Json.of(values.asMap());
            data = known;
        }
        return known;
    }

    /**
     * Whether this is an event of a record's type. Two records that only share their simple name are different types,
     * unless they come from different jars or folders, as a plug-in's record and its host's copy do.
     */
    public boolean is(Class<? extends Record> recordType) {
        return type.equals(typeOf(recordType)) && (record == null || standsFor(record.getClass(), recordType));
    }

    private static boolean standsFor(Class<?> sent, Class<?> asked) {
        return sent == asked
                || sent.isAnnotationPresent(Named.class)
                || asked.isAnnotationPresent(Named.class)
                || !sent.getProtectionDomain().equals(asked.getProtectionDomain());
    }

    /**
     * Its data as a record; a field that the data lacks takes its default.
     *
     * @throws EntableException if the data does not fit
     */
    public <E extends Record> E as(Class<E> recordType) {
        if (recordType.isInstance(record)) {
            return recordType.cast(record);
        }
        Json json = data();
        return Component.of(recordType).create(json.equals(Json.NULL) ? Values.EMPTY : Values.of(json.members()));
    }

    @Override
    public String toString() {
        return type + " " + data() + " at tick " + tick;
    }
}
