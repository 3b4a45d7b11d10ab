package dev.entable.document;

import dev.entable.model.EntableException;
import dev.entable.model.Json;
import dev.entable.model.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** Collects a document's problems so that they are reported together, up to a number that a person could read. */
public final class DocumentProblems {
    private static final int MAX_PROBLEMS = 1_000;

    private final List<Problem> found = new ArrayList<>();

    public void add(Problem problem) {
        if (!isFull()) {
            found.add(problem);
        }
    }

    public void add(EntableException refusal) {
        refusal.problems().forEach(this::add);
    }

    /** Reads one part of a node. A refusal is noted, at that node unless it has a place, and gives an empty result. */
    public <T> Optional<T> attempt(Node node, Supplier<T> reading) {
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
    public <T> T refine(T value, Node object, String key, BiFunction<T, Node, T> change) {
        return object.find(key)
                .filter(member -> member.kind() != Json.Kind.NULL)
                .flatMap(member -> attempt(member, () -> change.apply(value, member)))
                .orElse(value);
    }

    /** Whether the node is an object with no other keys than these; each fault is noted. */
    public boolean hasOnly(Node node, String... keys) {
        return attempt(node, () -> node.allowing(keys)).isPresent();
    }

    boolean isFull() {
        return found.size() >= MAX_PROBLEMS;
    }

    public int count() {
        return found.size();
    }

    public List<Problem> list() {
        return List.copyOf(found);
    }

    public void throwIfAny() {
        if (!found.isEmpty()) {
            throw new EntableException(found, null);
        }
    }
}
