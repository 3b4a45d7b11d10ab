/** What a journal's frames hold: the packed difference between two versions. Start at {@link JournalEncoder}. */
@NullMarked
package dev.entable.engine.journal;

import org.jspecify.annotations.NullMarked;
