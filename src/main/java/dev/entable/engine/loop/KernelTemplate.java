package dev.entable.engine.loop;

import dev.entable.engine.storage.RecordAccess;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** Runs only as the hidden copies that {@link Kernels} defines, each with its own constants. */
final class KernelTemplate implements Kernel {
    private static final Kernels.Shape SHAPE = shape();
    private static final MethodHandle READ_TARGET = SHAPE.target().reader();
    private static final MethodHandle READ_SOURCE = SHAPE.source().reader();
    private static final MethodHandle WRITE_TARGET = SHAPE.target().writer();
    private static final boolean UNARY = SHAPE.unary();

    @Override
    @SuppressWarnings("unchecked")
    public int run(
            LoopSource matches,
            Object function,
            Object[] target,
            int[] targetRows,
            Object[] source,
            int[] sourceRows,
            int size) {
        long changes = matches.structuralChanges();
        int done = 0;
        try {
            for (; done < size && matches.structuralChanges() == changes; done++) {
                int row = targetRows[done];
                Object before = (Object) READ_TARGET.invokeExact(target, row);
                Object after = UNARY
                        ? ((UnaryOperator<Object>) function).apply(before)
                        : ((BiFunction<Object, Object, Object>) function)
                                .apply(before, (Object) READ_SOURCE.invokeExact(source, sourceRows[done]));
                if (after == null) {
                    throw UpdateLoop.noResult();
                }
                WRITE_TARGET.invokeExact(target, row, after);
            }
        } catch (Throwable e) {
            throw RecordAccess.unchecked(e);
        }
        return done;
    }

    private static Kernels.Shape shape() {
        try {
            return MethodHandles.classData(MethodHandles.lookup(), ConstantDescs.DEFAULT_NAME, Kernels.Shape.class);
        } catch (IllegalAccessException e) {
            throw new LinkageError("The update loop has no constants.", e);
        }
    }
}
