package dev.entable.sql.tables;

import dev.entable.text.LazyLogger;
import java.lang.System.Logger.Level;
import org.flywaydb.core.api.logging.Log;
import org.flywaydb.core.api.logging.LogCreator;

/** Logs Flyway's commentary at the debug level; its failures arrive as exceptions. Public only for Flyway's sake. */
public final class FlywayLog implements LogCreator, Log {
    private static final System.Logger LOG = new LazyLogger(FlywayLog.class);

    @Override
    public Log createLogger(Class<?> source) {
        return this;
    }

    @Override
    public void debug(String message) {
        LOG.log(Level.TRACE, message);
    }

    @Override
    public void info(String message) {
        LOG.log(Level.DEBUG, message);
    }

    @Override
    public void notice(String message) {
        info(message);
    }

    @Override
    public void warn(String message) {
        info(message);
    }

    @Override
    public void error(String message) {
        info(message);
    }

    @Override
    public void error(String message, Exception cause) {
        LOG.log(Level.DEBUG, message, cause);
    }
}
