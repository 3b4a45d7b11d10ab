package dev.entable.model;

import java.util.Map;
import java.util.Optional;

/** What an assemblage, or one of its children, spawns once inheritance is applied. Only Entable implements it. */
public interface ResolvedAssemblage {
    /** The assemblage that a spawned entity records as its own; empty for a child that names none. */
    Optional<String> assemblage();

    /** Every field of every component, in field order. An entity field holds null, "@parent" or "@key". */
    Map<String, Values> components();

    /** What a spawn gets of a component, which it must have. In a record, entity fields name nobody yet. */
    <T> T get(Component<T> component);

    /** Whether it, or an assemblage that it extends, is transient. The children of a transient entity are so anyway. */
    boolean isTransient();

    /** The assemblage that set the field; empty if it has the component's default. */
    Optional<String> origin(String component, String field);

    /** The children by key, in the order in which they are spawned. */
    Map<String, ResolvedAssemblage> children();

    /** How many entities one spawn makes, itself included; {@code Long.MAX_VALUE} if more. */
    long entityCount();
}
