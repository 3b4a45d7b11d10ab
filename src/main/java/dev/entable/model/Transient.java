package dev.entable.model;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record as a component that lives in memory only. An open, a load, a rewind and a reload leave none of it.
 *
 * <p>Its fields may hold any object. One that is {@link AutoCloseable} is closed once no entity of the world holds it.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Transient {}
