package dev.entable.model;

import dev.entable.text.Wording;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How a record is laid out as a JSON object: the keys of its members, now and formerly, and their defaults. */
final class NestedRecord {
    /** One member, with its key and the value that it takes in an object that lacks it. */
    record Member(RecordComponent part, String key, Json absent, JsonShape shape, int keyBytes) {}

    private static final ClassValue<NestedRecord> ALL = new ClassValue<>() {
        @Override
        protected NestedRecord computeValue(Class<?> type) {
            return new NestedRecord(type);
        }
    };

    final RecordMapping mapping;
    final List<Member> members;

    private final String name;
    private final Map<String, Integer> positions = new HashMap<>();

    private NestedRecord(Class<?> type) {
        name = type.getSimpleName();
        mapping = new RecordMapping(type);
        List<Member> found = new ArrayList<>();
        for (RecordComponent part : type.getRecordComponents()) {
            Field field = RecordFields.nested(part);
            claim(field.name(), found.size());
            field.formerNames().forEach(former -> claim(former, found.size()));
            found.add(new Member(
                    part,
                    field.name(),
                    Json.of(field.defaultValue()),
                    JsonShape.of(part.getGenericType()),
                    Freezer.textBytes(field.name())));
        }
        members = List.copyOf(found);
    }

    /** Every record but an id, which is a number. */
    static boolean covers(Class<?> type) {
        return type.isRecord() && type != EntityId.class;
    }

    static NestedRecord of(Class<?> type) {
        return ALL.get(type);
    }

    /** The place of the member that has, or had, this key. */
    int position(String key) {
        Integer position = positions.get(key);
        if (position == null) {
            List<String> keys = members.stream().map(Member::key).toList();
            throw new EntableException(
                    ErrorCode.INVALID_VALUE,
                    "Record " + name + " has no member " + Wording.quote(key) + ". "
                            + Wording.suggest(key, keys, "Its members are " + Wording.list(keys) + "."));
        }
        return position;
    }

    /** Stored objects are not rewritten by a rename, so a key must mean the same member for good. */
    private void claim(String key, int position) {
        Integer holder = positions.putIfAbsent(key, position);
        if (holder != null && holder != position) {
            throw new EntableException(
                    ErrorCode.INVALID_DEFINITION,
                    "Two members of record " + name + " have, or had, the name " + Wording.quote(key)
                            + ", so stored data could mean either. Give one another name.");
        }
    }
}
