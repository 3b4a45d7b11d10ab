/** Takes each new version to the tables and to the readers. Start at {@link Committer}. */
@NullMarked
package dev.entable.runtime.commit;

import org.jspecify.annotations.NullMarked;
