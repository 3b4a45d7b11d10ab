package dev.entable.world;

/** A function of three arguments, for an {@link Transaction#update update} with two sources. */
@FunctionalInterface
public interface TriFunction<A, B, C, R> {
    R apply(A a, B b, C c);
}
