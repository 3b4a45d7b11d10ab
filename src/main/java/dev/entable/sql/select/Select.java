package dev.entable.sql.select;

import dev.entable.catalog.Catalog;
import dev.entable.model.Limits;
import dev.entable.model.SqlResult;
import java.sql.Connection;
import org.jooq.SQLDialect;

/** Runs one SELECT that a user wrote, on the tables of one world. */
public final class Select {
  private Select() {}

  /**
   * Checks the query and runs it on one commit.
   *
   * @param connection used by nobody else; its session settings change, so close it afterwards
   * @param schema the world's schema, such as {@code world_main}
   */
  public static SqlResult run(
      Connection connection,
      SQLDialect dialect,
      String schema,
      Catalog catalog,
      Limits limits,
      String sql) {
    throw new UnsupportedOperationException();
  }
}
