package dev.entable.http.routes;

import dev.entable.Entable;
import dev.entable.LoadReport;
import dev.entable.World;
import dev.entable.WorldStatus;
import dev.entable.document.JsonObject;
import dev.entable.http.exchange.Call;
import dev.entable.http.exchange.Route;
import dev.entable.model.SqlResult;
import dev.entable.world.View;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** A world as SQL: saves, loads and SELECTs. */
public final class SaveRoutes {
    private static final String SAVE = Route.WORLD + "/save";

    private SaveRoutes() {}

    public static List<Route> routes() {
        return List.of(
                Route.get(SAVE, SaveRoutes::save).taking("at"),
                Route.put(SAVE, SaveRoutes::load).taking("dryRun"),
                Route.post(Route.WORLD + "/sql", SaveRoutes::select));
    }

    private static void save(Call call) throws IOException {
        World world = call.world();
        View view = call.view(world);
        OutputStream out = call
                .reply()
                .header("Content-Disposition", "attachment; filename=\"" + world.name() + "-" + view.tick() + ".sql\"")
                .stream("application/sql; charset=utf-8");
        if (call.headersOnly()) {
            // Flush the headers, or Jetty would add Content-Length: 0.
            out.flush();
        } else {
            world.save(view, out);
        }
    }

    private static void load(Call call) throws IOException {
        if (call.parameters().flag("dryRun").orElse(false)) {
            check(call);
            return;
        }
        Entable store = call.store();
        String name = call.worldName();
        boolean existed = store.worldNames().contains(name);
        LoadReport report = store.load(name, call.body().save());
        WorldStatus status = store.existing(name).status();
        if (!existed) {
            call.reply().created(WorldRoutes.pathOf(name));
        }
        call.reply().json(addReport(WorldRoutes.status(status), report));
    }

    private static void check(Call call) throws IOException {
        LoadReport report = call.store().check(call.worldName(), call.body().save());
        JsonObject size = new JsonObject().put("tick", report.tick()).put("entityCount", report.entityCount());
        call.reply().json(addReport(size, report));
    }

    private static JsonObject addReport(JsonObject json, LoadReport report) {
        return json.put("componentCount", report.componentCount())
                .put("assemblageCount", report.assemblageCount())
                .put("repairs", report.repairs());
    }

    private static void select(Call call) throws IOException {
        SqlResult result = call.world().sql(call.body().text());
        JsonObject json = new JsonObject()
                .put("tick", result.tick())
                .put("columns", result.columns())
                .put("rows", result.rows())
                .put("truncated", result.truncated());
        call.reply().json(json);
    }
}
