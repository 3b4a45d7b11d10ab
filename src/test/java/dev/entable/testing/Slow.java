package dev.entable.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.condition.EnabledIf;

/** Marks the tests of {@link Tier#ALL}: those that drive a browser or Maven, or take many seconds. */
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@EnabledIf(value = "dev.entable.testing.Tier#runsSlowTests", disabledReason = "Slow. Add -Dentable.slow=true.")
public @interface Slow {}
