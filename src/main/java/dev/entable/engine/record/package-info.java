/** Moves users' records in and out of columns, with no boxing or reflection. Start at {@link RecordBinding}. */
@NullMarked
package dev.entable.engine.record;

import org.jspecify.annotations.NullMarked;
