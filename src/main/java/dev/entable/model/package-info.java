/**
 * What a world is made of: components and their fields, assemblages, values and errors.
 *
 * <p>Every type here is immutable and safe to share between threads and worlds.
 */
@NullMarked
package dev.entable.model;

import org.jspecify.annotations.NullMarked;
