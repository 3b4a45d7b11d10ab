/**
 * The HTTP server; only it and its sub-packages use Javalin. {@link Server} sets up Jetty, and {@link Dispatcher} takes
 * each request through {@code access} to its class in {@code routes}.
 */
@NullMarked
package dev.entable.http;

import org.jspecify.annotations.NullMarked;
