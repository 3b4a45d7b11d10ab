/** Past versions, and what readers are told of the way from one to another. Start at {@link History}. */
@NullMarked
package dev.entable.engine.history;

import org.jspecify.annotations.NullMarked;
