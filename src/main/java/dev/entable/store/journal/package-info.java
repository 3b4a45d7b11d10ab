/** A journal as segments of checked frames, whatever they hold and wherever they lie. Start at {@link JournalReader}. */
@NullMarked
package dev.entable.store.journal;

import org.jspecify.annotations.NullMarked;
