/**
 * The command line. Start at {@link Program}, which parses the arguments; each command is one class, and works through
 * a {@code backend}.
 */
@NullMarked
package dev.entable.cli;

import org.jspecify.annotations.NullMarked;
