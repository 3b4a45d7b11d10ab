/** Runs ticks: the clock, the systems, their input and their listeners. Start at {@link Ticker}. */
@NullMarked
package dev.entable.runtime.tick;

import org.jspecify.annotations.NullMarked;
