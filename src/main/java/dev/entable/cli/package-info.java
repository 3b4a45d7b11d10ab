/** The command line: one class for each command, over a backend that is the library or a server. Not API. */
@NullMarked
package dev.entable.cli;

import org.jspecify.annotations.NullMarked;
