package dev.entable.http;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.entable.Entable;
import dev.entable.LoadReport;
import dev.entable.World;
import dev.entable.WorldStatus;
import dev.entable.json.ValueWriter;
import dev.entable.model.SqlResult;
import dev.entable.world.View;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A world as SQL: saves, loads and SELECTs. */
final class SaveRoutes {
    private static final String SAVE = Route.WORLD + "/save";

    private SaveRoutes() {}

    static List<Route> routes() {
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
            // Or Jetty would declare a length of 0.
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
        call.reply().json(JsonBody.object(out -> {
            WorldRoutes.statusMembers(out, status);
            reportMembers(out, report);
        }));
    }

    private static void check(Call call) throws IOException {
        LoadReport report = call.store().check(call.worldName(), call.body().save());
        call.reply().json(JsonBody.object(out -> {
            out.writeNumberField("tick", report.tick());
            out.writeNumberField("entityCount", report.entityCount());
            reportMembers(out, report);
        }));
    }

    private static void reportMembers(JsonGenerator out, LoadReport report) throws IOException {
        out.writeNumberField("componentCount", report.componentCount());
        out.writeNumberField("assemblageCount", report.assemblageCount());
        JsonBody.texts(out, "repairs", report.repairs());
    }

    private static void select(Call call) throws IOException {
        SqlResult result = call.world().sql(call.body().text());
        call.reply().json(JsonBody.object(out -> {
            out.writeNumberField("tick", result.tick());
            JsonBody.texts(out, "columns", result.columns());
            JsonBody.array(out, "rows", result.rows(), SaveRoutes::row);
            out.writeBooleanField("truncated", result.truncated());
        }));
    }

    private static void row(JsonGenerator out, List<@Nullable Object> row) throws IOException {
        out.writeStartArray();
        for (Object value : row) {
            ValueWriter.value(out, value);
        }
        out.writeEndArray();
    }
}
