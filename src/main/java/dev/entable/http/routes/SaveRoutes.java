package dev.entable.http.routes;

import dev.entable.Entable;
import dev.entable.LoadOption;
import dev.entable.LoadReport;
import dev.entable.World;
import dev.entable.WorldStatus;
import dev.entable.document.JsonObject;
import dev.entable.http.exchange.Answer;
import dev.entable.http.exchange.Call;
import dev.entable.http.exchange.QueryParameters;
import dev.entable.http.exchange.Route;
import dev.entable.world.View;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;

/** A world as SQL: saves, loads and merges. */
public final class SaveRoutes {
    private static final String SAVE = Route.WORLD + "/save";
    private static final Map<String, LoadOption> OPTIONS = Map.of(
            "dryRun", LoadOption.DRY_RUN, "force", LoadOption.FORCE, "keepAssemblages", LoadOption.KEEP_ASSEMBLAGES);

    private SaveRoutes() {}

    public static List<Route> routes() {
        return List.of(
                Route.get(SAVE, SaveRoutes::save).taking(EntityFilters.NAMES).taking("follow", "at"),
                Route.put(SAVE, SaveRoutes::load).taking("dryRun", "force", "keepAssemblages"),
                Route.post(SAVE, SaveRoutes::merge).taking("dryRun").withKey());
    }

    private static void save(Call call) throws IOException {
        World world = call.world();
        View view = call.view(world);
        QueryParameters given = call.parameters();
        boolean partial = given.has("follow") || EntityFilters.NAMES.stream().anyMatch(given::has);
        String file = world.name() + "-" + view.tick() + (partial ? "-part" : "") + ".sql";
        OutputStream out = call.reply().header("Content-Disposition", "attachment; filename=\"" + file + "\"").stream(
                "application/sql; charset=utf-8");
        if (partial) {
            // Also for HEAD, whose status must tell of a wrong filter.
            world.save(
                    view,
                    call.headersOnly() ? OutputStream.nullOutputStream() : out,
                    EntityFilters.query(given),
                    given.names("follow").toArray(String[]::new));
        } else if (!call.headersOnly()) {
            world.save(view, out);
        }
        // Flush the headers, or for HEAD Jetty would add Content-Length: 0.
        out.flush();
    }

    private static void merge(Call call) throws IOException {
        call.write(call.world()
                .merger(call.body().save())
                .andThen(report -> Answer.of(new JsonObject()
                        .put("ids", report.ids())
                        .putIf(!report.repairs().isEmpty(), "repairs", report.repairs()))));
    }

    private static LoadOption[] options(Call call) {
        return OPTIONS.entrySet().stream()
                .filter(option -> call.parameters().flag(option.getKey()).orElse(false))
                .map(Map.Entry::getValue)
                .toArray(LoadOption[]::new);
    }

    private static void load(Call call) throws IOException {
        if (call.parameters().flag("dryRun").orElse(false)) {
            check(call);
            return;
        }
        Entable store = call.store();
        String name = call.worldName();
        boolean existed = store.worldNames().contains(name);
        LoadReport report = store.load(name, call.body().save(), options(call));
        WorldStatus status = store.existing(name).status();
        if (!existed) {
            call.reply().created(WorldRoutes.pathOf(name));
        }
        call.reply().json(addReport(WorldRoutes.status(status), report));
    }

    private static void check(Call call) throws IOException {
        LoadReport report = call.store().load(call.worldName(), call.body().save(), options(call));
        JsonObject size = new JsonObject().put("tick", report.tick()).put("entityCount", report.entityCount());
        call.reply().json(addReport(size, report));
    }

    private static JsonObject addReport(JsonObject json, LoadReport report) {
        return json.put("componentCount", report.componentCount())
                .put("assemblageCount", report.assemblageCount())
                .put("repairs", report.repairs());
    }
}
