/**
 * Reads saves and dumps as data, executing nothing. Start at {@link SaveReader}. Bytes pass through {@link SaveInput},
 * {@link ByteCursor} and {@link SaveLexer} to {@link StatementReader}, which parses them and gives the rows to
 * {@link RowImporter}.
 */
@NullMarked
package dev.entable.save.read;

import org.jspecify.annotations.NullMarked;
