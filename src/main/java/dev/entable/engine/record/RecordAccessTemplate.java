package dev.entable.engine.record;

import dev.entable.engine.storage.Page;
import dev.entable.engine.storage.Roster;
import dev.entable.engine.storage.Storage;
import dev.entable.jit.HiddenCopies;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;

/** Runs only as {@link HiddenCopies}. */
final class RecordAccessTemplate extends RecordAccess {
    private static final RecordHandles HANDLES = HiddenCopies.constant(MethodHandles.lookup(), RecordHandles.class);
    private static final MethodHandle WRITER = HANDLES.writer();
    private static final MethodHandle NEEDS_NO_CHECK = HANDLES.needsNoCheck();

    @Override
    public void set(
            Storage storage, RecordBinding<?> binding, int block, int slot, Record record, CheckedWriter otherwise) {
        Page page = storage.writableRow(binding.type, block, slot);
        if (page != null) {
            int row = page.row(slot);
            if (needsNoCheck(storage.roster(), page.columns(), row, record)) {
                write(page, row, record);
                return;
            }
        }
        otherwise.setChecked(binding, block, slot, record);
    }

    private static boolean needsNoCheck(Roster roster, Object[] columns, int row, Object record) {
        try {
            return (boolean) NEEDS_NO_CHECK.invokeExact(roster, columns, row, record);
        } catch (Throwable e) {
            throw HiddenCopies.unchecked(e);
        }
    }

    @Override
    public void write(Page page, int row, Object record) {
        try {
            WRITER.invokeExact(page, page.columns(), row, record);
        } catch (Throwable e) {
            throw HiddenCopies.unchecked(e);
        }
    }
}
