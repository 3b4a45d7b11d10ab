package dev.entable.engine.loop;

import dev.entable.engine.record.RecordHandles;
import dev.entable.engine.record.RecordLayout;
import dev.entable.jit.HiddenCopies;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Gives each function passed to {@code update} a copy of {@link KernelTemplate} of its own. There the records' method
 * handles are constants and the call to the function has one target, so the JIT inlines them all and allocates no
 * record. One loop shared by every system would be several times slower.
 */
final class Kernels {
    private static final ClassValue<Map<List<RecordLayout>, Kernel>> BY_FUNCTION = new ClassValue<>() {
        @Override
        protected Map<List<RecordLayout>, Kernel> computeValue(Class<?> function) {
            return new ConcurrentHashMap<>();
        }
    };

    private Kernels() {}

    /** {@code records} are the target and then the sources. */
    static Kernel of(Class<?> function, List<RecordLayout> records) {
        return BY_FUNCTION.get(function).computeIfAbsent(records, Kernels::copyTemplate);
    }

    private static Kernel copyTemplate(List<RecordLayout> records) {
        RecordHandles[] handles = records.stream().map(layout -> layout.handles).toArray(RecordHandles[]::new);
        handles[0] = records.get(0).handlesForWholePages();
        return HiddenCopies.create(HiddenCopies.<Kernel>define(MethodHandles.lookup(), KernelTemplate.class, handles));
    }
}
