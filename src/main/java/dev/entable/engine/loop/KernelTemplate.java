package dev.entable.engine.loop;

import dev.entable.engine.record.RecordHandles;
import dev.entable.engine.storage.Page;
import dev.entable.engine.storage.Roster;
import dev.entable.jit.HiddenCopies;
import dev.entable.world.TriFunction;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** Runs only as the hidden copies that {@link Kernels} defines, each with its own constants. */
final class KernelTemplate implements Kernel {
    private static final RecordHandles[] RECORDS = HiddenCopies.constant(MethodHandles.lookup(), RecordHandles[].class);
    private static final int SOURCES = RECORDS.length - 1;
    private static final MethodHandle READ_TARGET = RECORDS[0].reader();
    private static final MethodHandle READ_FIRST = RECORDS[Math.min(1, SOURCES)].reader();
    private static final MethodHandle READ_SECOND = RECORDS[SOURCES].reader();
    private static final MethodHandle NEEDS_NO_CHECK = RECORDS[0].needsNoCheck();
    private static final MethodHandle WRITE_TARGET = RECORDS[0].writer();

    @Override
    @SuppressWarnings("unchecked")
    public int run(UpdateLoop loop, Object function, Page written, int size) {
        LoopSource matches = loop.matches;
        Roster roster = matches.storage().roster();
        Object[] target = loop.columns[0];
        Object[] first = loop.columns[Math.min(1, SOURCES)];
        Object[] second = loop.columns[SOURCES];
        int[] targetRows = loop.rows[0];
        int[] firstRows = loop.rows[Math.min(1, SOURCES)];
        int[] secondRows = loop.rows[SOURCES];
        long changes = matches.structuralChanges();
        int done = 0;
        for (; done < size && matches.structuralChanges() == changes; done++) {
            int row = targetRows[done];
            Object a;
            Object b;
            Object c;
            try {
                a = (Object) READ_TARGET.invokeExact(target, row);
                b = SOURCES < 1 ? a : (Object) READ_FIRST.invokeExact(first, firstRows[done]);
                c = SOURCES < 2 ? a : (Object) READ_SECOND.invokeExact(second, secondRows[done]);
            } catch (Throwable e) {
                // The caller goes on with this entity, and its get says what is wrong.
                return done;
            }
            Object after = SOURCES == 0
                    ? ((UnaryOperator<Object>) function).apply(a)
                    : SOURCES == 1
                            ? ((BiFunction<Object, Object, Object>) function).apply(a, b)
                            : ((TriFunction<Object, Object, Object, Object>) function).apply(a, b, c);
            if (after == null) {
                throw UpdateLoop.noResult();
            }
            try {
                if ((boolean) NEEDS_NO_CHECK.invokeExact(roster, target, row, after)) {
                    WRITE_TARGET.invokeExact(written, target, row, after);
                } else {
                    loop.writeChecked(done, after);
                }
            } catch (Throwable e) {
                throw HiddenCopies.unchecked(e);
            }
        }
        return done;
    }
}
