/** The form of what commands print: the log, text with its secrets hidden, and the rows of a query. */
@NullMarked
package dev.entable.cli.output;

import org.jspecify.annotations.NullMarked;
