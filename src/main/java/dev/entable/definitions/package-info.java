/**
 * Components and assemblages as JSON and YAML documents, and as sheets. Start at {@link DefinitionDocument}, which
 * reads and applies them; {@link DefinitionWriter} and {@link SheetWriter} write them.
 */
@NullMarked
package dev.entable.definitions;

import org.jspecify.annotations.NullMarked;
