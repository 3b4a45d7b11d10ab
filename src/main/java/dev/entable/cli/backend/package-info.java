/**
 * Where a command finds its worlds. Start at {@link Backend}: it is a database opened in this process, or a running
 * server.
 */
@NullMarked
package dev.entable.cli.backend;

import org.jspecify.annotations.NullMarked;
