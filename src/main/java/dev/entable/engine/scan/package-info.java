/**
 * Tests on values, run on the columns themselves a block at a time. {@link CompiledWhere} turns the tree of a
 * {@code where} into {@link Clause}s, and {@link Sphere} is the clause of {@code within}.
 */
@NullMarked
package dev.entable.engine.scan;

import org.jspecify.annotations.NullMarked;
