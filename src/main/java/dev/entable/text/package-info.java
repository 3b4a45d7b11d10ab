/** The wording that error messages share. Not API. */
@NullMarked
package dev.entable.text;

import org.jspecify.annotations.NullMarked;
