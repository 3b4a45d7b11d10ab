package dev.entable.engine.storage;

import dev.entable.model.OnDestroy;

/** A field that names an entity, by its position in its component. */
public record EntityField(ComponentType type, int position, OnDestroy onDestroy) {}
