package dev.entable.engine.index;

import dev.entable.engine.storage.ComponentType;
import dev.entable.model.OnDestroy;

/** A field that names an entity, by its position in its component. */
public record EntityField(ComponentType type, int position, OnDestroy onDestroy) {}
