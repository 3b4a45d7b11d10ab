/**
 * Server-sent events without a thread for each client. A {@link StreamPool} runs {@link EventStream}s, which send the
 * messages of the change stream or of a view.
 */
@NullMarked
package dev.entable.http.stream;

import org.jspecify.annotations.NullMarked;
