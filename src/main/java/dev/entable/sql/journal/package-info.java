/** A world's journal in its database. Start at {@link WorldJournal}. */
@NullMarked
package dev.entable.sql.journal;

import org.jspecify.annotations.NullMarked;
