/** Small rules about text that all layers share. Start at {@link Wording}, which builds the parts of messages. */
@NullMarked
package dev.entable.text;

import org.jspecify.annotations.NullMarked;
