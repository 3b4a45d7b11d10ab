package dev.entable.engine.record;

import dev.entable.engine.storage.Page;
import dev.entable.engine.storage.Storage;

/** Writes one record through its {@link RecordHandles}. Each has its own copy of {@link RecordAccessTemplate}. */
public abstract class RecordAccess {
    /** Takes a record that adds its component, or has a field to check. */
    public interface CheckedWriter {
        void setChecked(RecordBinding<?> binding, int block, int slot, Record record);
    }

    RecordAccess() {}

    /** Writes a record over an entity's row if nothing in it needs checking, and otherwise hands it on. */
    public abstract void set(
            Storage storage, RecordBinding<?> binding, int block, int slot, Record record, CheckedWriter otherwise);

    /** Writes all but the boxed fields, unchecked, into a writable page. */
    public abstract void write(Page page, int row, Object record);
}
