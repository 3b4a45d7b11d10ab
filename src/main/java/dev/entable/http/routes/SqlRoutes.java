package dev.entable.http.routes;

import dev.entable.World;
import dev.entable.document.Node;
import dev.entable.http.body.SqlAnswer;
import dev.entable.http.exchange.Answer;
import dev.entable.http.exchange.Call;
import dev.entable.http.exchange.Route;
import dev.entable.model.SqlResult;
import dev.entable.world.Transaction;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;

/** Users' own SQL: a SELECT, or with {@code write=true} an UPDATE or a DELETE. */
public final class SqlRoutes {
    private SqlRoutes() {}

    public static List<Route> routes() {
        return List.of(Route.post(Route.WORLD + "/sql", SqlRoutes::run)
                .taking("write", "dryRun")
                .withKey());
    }

    private static void run(Call call) throws IOException {
        World world = call.world();
        String sql = call.body().text();
        Object[] params = {};
        if (sql.stripLeading().startsWith("{")) {
            Node body = Node.parse(
                            sql.getBytes(StandardCharsets.UTF_8),
                            Node.Syntax.JSON,
                            "",
                            call.store().limits())
                    .allowing("sql", "params");
            sql = body.get("sql").asText();
            params = body.find("params").map(Node::items).orElse(List.of()).stream()
                    .map(Node::asJson)
                    .toArray();
        }
        if (!call.parameters().flag("write").orElse(false)) {
            call.reply().json(SqlAnswer.of(world.sql(sql, params)));
            return;
        }
        Function<Transaction, Long> writer = world.sqlWriter(sql, params);
        // The route has promised a SELECT's keys in every answer, and generated clients insist on them.
        call.write(transaction -> Answer.of(SqlAnswer.of(new SqlResult(transaction.tick(), List.of(), List.of(), false))
                .put("count", writer.apply(transaction))));
    }
}
