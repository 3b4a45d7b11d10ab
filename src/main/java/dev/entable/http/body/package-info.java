/**
 * Entities in the bodies of requests and answers, with no HTTP in them. Start at {@link EntityPatch}, on which spawns
 * and batches build; {@link EntityWriter} makes the answers.
 */
@NullMarked
package dev.entable.http.body;

import org.jspecify.annotations.NullMarked;
