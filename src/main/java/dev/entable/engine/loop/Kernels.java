package dev.entable.engine.loop;

import dev.entable.engine.storage.RecordAccess;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Gives each function passed to {@code update} a copy of {@link KernelTemplate} of its own. There the records' method
 * handles are constants and the call to the function has one target, so the JIT inlines them all and allocates no
 * record. One loop shared by every system would be several times slower.
 */
final class Kernels {
    /** What a copy of the template is made for. */
    record Shape(RecordAccess target, RecordAccess source, boolean unary) {}

    private static final ClassValue<Map<Shape, Kernel>> BY_FUNCTION = new ClassValue<>() {
        @Override
        protected Map<Shape, Kernel> computeValue(Class<?> function) {
            return new ConcurrentHashMap<>();
        }
    };

    private Kernels() {}

    static Kernel of(Class<?> function, RecordAccess target, RecordAccess source, boolean unary) {
        return BY_FUNCTION.get(function).computeIfAbsent(new Shape(target, source, unary), Kernels::copyTemplate);
    }

    private static Kernel copyTemplate(Shape shape) {
        try (InputStream template =
                Kernels.class.getResourceAsStream(KernelTemplate.class.getSimpleName() + ".class")) {
            return MethodHandles.lookup()
                    .defineHiddenClassWithClassData(
                            Objects.requireNonNull(template).readAllBytes(), shape, true)
                    .lookupClass()
                    .asSubclass(Kernel.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (IOException | ReflectiveOperationException e) {
            throw new LinkageError("The update loop cannot be copied.", e);
        }
    }
}
