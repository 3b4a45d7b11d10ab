package dev.entable.text;

import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/** The logger of a class, looked up only when there is something to say. Starting a logging library takes long. */
public final class LazyLogger implements System.Logger {
    private final String name;

    public LazyLogger(Class<?> source) {
        name = source.getName();
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public boolean isLoggable(Level level) {
        return System.getLogger(name).isLoggable(level);
    }

    @Override
    public void log(
            Level level, @Nullable ResourceBundle bundle, @Nullable String message, @Nullable Throwable thrown) {
        System.getLogger(name).log(level, bundle, message, thrown);
    }

    @Override
    public void log(
            Level level, @Nullable ResourceBundle bundle, @Nullable String format, Object @Nullable ... values) {
        System.getLogger(name).log(level, bundle, format, values);
    }
}
