/** A world's definitions as stored: their ids and SQL names, inheritance, and the rules for changing them. Not API. */
@NullMarked
package dev.entable.catalog;

import org.jspecify.annotations.NullMarked;
