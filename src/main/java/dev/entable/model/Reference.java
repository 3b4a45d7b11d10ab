package dev.entable.model;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says what happens to a record's {@link EntityId} field when the entity that it names is destroyed. It also makes a
 * {@code List<EntityId>} an {@code entities} field, from which destroyed members are taken out.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Reference {
    /** The rule; without this annotation it is {@link OnDestroy#CLEAR}. */
    OnDestroy onDestroy() default OnDestroy.CLEAR;
}
