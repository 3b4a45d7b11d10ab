package dev.entable.http.routes;

import static java.util.function.Predicate.not;

import dev.entable.World;
import dev.entable.document.JsonObject;
import dev.entable.document.JsonOutput;
import dev.entable.http.exchange.Call;
import dev.entable.http.exchange.QueryParameters;
import dev.entable.http.exchange.Route;
import dev.entable.model.AuditEntry;
import dev.entable.model.AuditQuery;
import dev.entable.model.EntityId;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.text.Wording;
import java.io.IOException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** The changes to a world's audited components. */
public final class AuditRoutes {
    private AuditRoutes() {}

    public static List<Route> routes() {
        return List.of(Route.get(Route.WORLD + "/audit", AuditRoutes::list)
                .taking("entity", "component", "actor", "since", "limit", "after"));
    }

    private static void list(Call call) throws IOException {
        World world = call.world();
        QueryParameters given = call.parameters();
        int limit = given.pageSize();
        AuditQuery query = new AuditQuery(
                given.number("entity", 1, EntityId.MAX).map(EntityId::new).orElse(null),
                filled(given, "component").orElse(null),
                filled(given, "actor").orElse(null),
                filled(given, "since").map(AuditRoutes::instant).orElse(null),
                given.number("after", 1, EntityId.MAX).orElse(null));
        Iterator<AuditEntry> rest = world.audit(query).iterator();
        List<AuditEntry> page = new ArrayList<>();
        for (long room = call.store().limits().get(Limit.BODY_BYTES);
                page.size() < limit && room > 0 && rest.hasNext(); ) {
            AuditEntry entry = rest.next();
            page.add(entry);
            room -= length(entry.from()) + length(entry.to());
        }
        call.reply()
                .json(new JsonObject()
                        .put("items", JsonOutput.each(page, AuditRoutes::json))
                        .put("next", rest.hasNext() ? page.get(page.size() - 1).auditId() : null));
    }

    /** A filter that a form left empty is no filter. */
    private static Optional<String> filled(QueryParameters given, String name) {
        return given.text(name).filter(not(String::isEmpty));
    }

    private static Instant instant(String text) {
        try {
            // The plus of an offset arrives as a space unless it was escaped.
            return OffsetDateTime.parse(text.replace(' ', '+')).toInstant();
        } catch (DateTimeParseException e) {
            throw QueryParameters.invalid(
                    "since",
                    "is " + Wording.quote(text) + ". Give a time with its zone, such as 2030-01-31T18:00:00Z.");
        }
    }

    private static long length(Optional<Json> value) {
        return value.map(json -> json.toString().length()).orElse(0);
    }

    private static JsonObject json(AuditEntry entry) {
        return new JsonObject()
                .put("auditId", entry.auditId())
                .put("epoch", entry.epoch())
                .put("tick", entry.tick())
                .put("changedAt", entry.changedAt().toString())
                .put("changedBy", entry.changedBy())
                .put("actor", entry.actor())
                .put("reason", entry.reason())
                .put("entity", entry.entity())
                .put("component", entry.component())
                .put("field", entry.field())
                .put("from", entry.from())
                .put("to", entry.to());
    }
}
