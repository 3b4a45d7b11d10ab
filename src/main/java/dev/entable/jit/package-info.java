/** What lets the JIT take a value for a constant. */
@NullMarked
package dev.entable.jit;

import org.jspecify.annotations.NullMarked;
