package dev.entable.jit;

import java.io.IOException;
import java.io.InputStream;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.util.Objects;

/**
 * Copies a template class as a hidden class. The JIT keeps a profile for each copy, and takes its final fields for
 * constants, as it does for no ordinary class. It inlines a method handle only if that is a constant.
 */
public final class HiddenCopies {
    private HiddenCopies() {}

    /** The one constructor of a new copy. {@code lookup} must come from the template's package. */
    @SuppressWarnings("unchecked")
    public static <T> Constructor<T> define(MethodHandles.Lookup lookup, Class<? extends T> template, Object constant) {
        try (InputStream code = template.getResourceAsStream(template.getSimpleName() + ".class")) {
            byte[] bytes = Objects.requireNonNull(code).readAllBytes();
            Class<?> copy =
                    lookup.defineHiddenClassWithClassData(bytes, constant, true).lookupClass();
            Constructor<?> constructor = copy.getDeclaredConstructors()[0];
            constructor.setAccessible(true);
            return (Constructor<T>) constructor;
        } catch (IOException | IllegalAccessException e) {
            throw new LinkageError(template.getName() + " cannot be copied.", e);
        }
    }

    public static <T> T create(Constructor<T> copy, Object... arguments) {
        try {
            return copy.newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            throw unchecked(Objects.requireNonNullElse(e.getCause(), e));
        }
    }

    /** The constant of the copy that {@code lookup} comes from. */
    public static <T> T constant(MethodHandles.Lookup lookup, Class<T> type) {
        try {
            return MethodHandles.classData(lookup, ConstantDescs.DEFAULT_NAME, type);
        } catch (IllegalAccessException e) {
            throw new LinkageError(lookup + " has no constant.", e);
        }
    }

    /** What a method handle threw, for throwing it on. */
    public static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException exception ? exception : new IllegalStateException(thrown);
    }
}
