/**
 * Opens, owns and runs worlds. Start at {@link OpenStore}; {@link WorldRunner} runs one world, and gives the lock
 * order.
 */
@NullMarked
package dev.entable.runtime;

import org.jspecify.annotations.NullMarked;
