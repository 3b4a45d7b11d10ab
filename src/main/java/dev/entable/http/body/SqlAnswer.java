package dev.entable.http.body;

import dev.entable.document.JsonObject;
import dev.entable.model.SqlResult;

/** A query's result in the shape that REST answers with, and that the command line prints. */
public final class SqlAnswer {
    private SqlAnswer() {}

    public static JsonObject of(SqlResult result) {
        return new JsonObject()
                .put("tick", result.tick())
                .put("columns", result.columns())
                .put("rows", result.rows())
                .put("truncated", result.truncated());
    }
}
