/** What is special about an embedded H2. Start at {@code H2Session}, which keeps commits whole. Not API. */
@NullMarked
package dev.entable.sql.h2;

import org.jspecify.annotations.NullMarked;
