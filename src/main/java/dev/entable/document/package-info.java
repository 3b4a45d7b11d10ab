/**
 * JSON and YAML as trees that know their lines, and JSON as output. Start at {@link Node}, which parses a document and
 * points each refusal at its place; {@link JsonOutput} writes.
 */
@NullMarked
package dev.entable.document;

import org.jspecify.annotations.NullMarked;
