package dev.entable.model;

import java.util.Locale;

/** What happens to an entity field when the entity that it names is destroyed. */
public enum OnDestroy {
    /** The field becomes null. */
    CLEAR,
    /** The field's holder is destroyed too. */
    DESTROY;

    /** The name in lower case, as definition files and the tables spell it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
