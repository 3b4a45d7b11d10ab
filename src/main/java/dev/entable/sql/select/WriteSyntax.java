package dev.entable.sql.select;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An UPDATE as written, before its names and types are checked. Without assignments it is a DELETE. */
record WriteSyntax(
        Token at,
        List<QuerySyntax.Named> with,
        QuerySyntax.TableName table,
        List<Assignment> assignments,
        @Nullable SqlExpression where) {
    record Assignment(Token column, SqlExpression value) {}
}
