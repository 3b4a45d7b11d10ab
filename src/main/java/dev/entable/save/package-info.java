/** Writes a world as portable SQL, and reads saves and dumps as data, executing nothing. Not API. */
@NullMarked
package dev.entable.save;

import org.jspecify.annotations.NullMarked;
