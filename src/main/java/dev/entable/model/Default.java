package dev.entable.model;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The value that a record's field takes when a spawn or an assemblage gives none, and in rows older than the field. In a
 * record inside a json field, the value that it takes when the JSON lacks it.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Default {
    /** A number, {@code true} or {@code false}, text or an enum constant as it stands, or JSON for a json field. */
    String value();
}
