/**
 * One request and its answer, as every route sees them. Start at {@link Route} and {@link Call}; {@link ErrorAnswers}
 * turns what a route throws into an answer.
 */
@NullMarked
package dev.entable.http.exchange;

import org.jspecify.annotations.NullMarked;
