package dev.entable.world;

import org.jspecify.annotations.Nullable;

/** A function of three arguments, for an {@link Transaction#update update} with two sources, or a command. */
@FunctionalInterface
public interface TriFunction<A, B, C, R extends @Nullable Object> {
    R apply(A a, B b, C c);
}
