package dev.entable.engine.index;

import dev.entable.engine.storage.ComponentType;
import java.util.ArrayList;
import java.util.List;

/** What all the states with the same components share. */
public final class Indexes {
    /** In ascending component id, and then by position. */
    public final List<EntityField> entityFields = new ArrayList<>();

    public Indexes(List<ComponentType> types) {
        for (ComponentType type : types) {
            for (int field : type.references) {
                entityFields.add(new EntityField(type, field, type.field(field).onDestroy()));
            }
        }
    }
}
