/**
 * Components and assemblages as JSON and YAML documents. Start at {@link DefinitionDocument}, which reads and applies
 * them; {@link DefinitionWriter} writes them.
 */
@NullMarked
package dev.entable.definitions;

import org.jspecify.annotations.NullMarked;
