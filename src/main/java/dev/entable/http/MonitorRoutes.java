package dev.entable.http;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import java.io.IOException;
import java.util.List;

/** What operators and their tools ask. */
record MonitorRoutes(RequestCounts counts, Admission requests, Admission streams) {
    List<Route> routes() {
        return List.of(
                Route.get("/health", this::health).as(Route.Kind.PUBLIC),
                Route.get("/metrics", this::metrics).as(Route.Kind.MONITOR));
    }

    private void health(Call call) throws IOException {
        requests.checkOpen();
        if (!call.store().healthy()) {
            throw new EntableException(
                    ErrorCode.UNAVAILABLE,
                    "The database does not answer, or a world cannot commit. The server keeps trying; see its log.");
        }
        call.reply().json(JsonBody.object(out -> out.writeStringField("status", "ok")));
    }

    private void metrics(Call call) throws IOException {
        try (Scrape scrape = new Scrape()) {
            scrape.addServer(counts, requests, streams);
            scrape.addStore(call.store());
            call.reply().bytes("text/plain; version=0.0.4; charset=utf-8", scrape.toBytes());
        }
    }
}
