package dev.entable.json;

import dev.entable.model.EntableException;
import dev.entable.model.Json;
import dev.entable.model.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** Collects a document's problems so that they are reported together, up to a number that a person could read. */
final class Problems {
    private static final int MAX_PROBLEMS = 1_000;

    private final List<Problem> found = new ArrayList<>();

    void add(Problem problem) {
        if (!isFull()) {
            found.add(problem);
        }
    }

    void add(EntableException refusal) {
        refusal.problems().forEach(this::add);
    }

    /** Reads one part of a node. A refusal is noted, at that node unless it has a place, and gives an empty result. */
    <T> Optional<T> attempt(Node node, Supplier<T> reading) {
        try {
            return Optional.of(reading.get());
        } catch (EntableException e) {
            add(e.problems().get(0).line() > 0 ? e : node.locate(e));
            if (isFull()) {
                throw new EntableException(found, null);
            }
            return Optional.empty();
        }
    }

    /** Applies an object's member to a value. If the member is absent, null or refused, the value stays as it is. */
    <T> T refine(T value, Node object, String key, BiFunction<T, Node, T> change) {
        return object.find(key)
                .filter(member -> member.kind() != Json.Kind.NULL)
                .flatMap(member -> attempt(member, () -> change.apply(value, member)))
                .orElse(value);
    }

    /** Whether the node is an object with no other keys than these; each fault is noted. */
    boolean hasOnly(Node node, String... keys) {
        return attempt(node, () -> node.allowing(keys)).isPresent();
    }

    boolean isFull() {
        return found.size() >= MAX_PROBLEMS;
    }

    int count() {
        return found.size();
    }

    List<Problem> list() {
        return List.copyOf(found);
    }

    void throwIfAny() {
        if (!found.isEmpty()) {
            throw new EntableException(found, null);
        }
    }
}
