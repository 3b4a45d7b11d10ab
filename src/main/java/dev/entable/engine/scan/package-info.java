/**
 * Tests on values, run on the columns themselves a block at a time. {@link CompiledWhere} turns the tree of a
 * {@code where} into {@link Clause}s, and {@link Sphere} is the clause of {@code within}.
 * {@link EntitySubject} serves whatever must be evaluated entity by entity, and {@link ExpressionCache} keeps what was parsed.
 */
@NullMarked
package dev.entable.engine.scan;

import org.jspecify.annotations.NullMarked;
