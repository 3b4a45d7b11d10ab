/** Definitions and entities as JSON and YAML. Not API. */
@NullMarked
package dev.entable.json;

import org.jspecify.annotations.NullMarked;
