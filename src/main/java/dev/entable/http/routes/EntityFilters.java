package dev.entable.http.routes;

import static java.util.function.Predicate.not;

import dev.entable.http.body.EntityWriter;
import dev.entable.http.exchange.QueryParameters;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import dev.entable.world.Query;
import dev.entable.world.View;
import java.util.List;

/** The query parameters that choose entities and their components. */
final class EntityFilters {
    static final List<String> NAMES = List.of("with", "without", "assemblage", "extends", "label", "active", "where");

    private EntityFilters() {}

    /** A filter that a form left empty is no filter. */
    static Query query(QueryParameters given) {
        Query query = Query.all()
                .includingInactive()
                .with(given.names("with").toArray(String[]::new))
                .without(given.names("without").toArray(String[]::new));
        query = given.text("assemblage")
                .filter(not(String::isEmpty))
                .map(query::from)
                .orElse(query);
        query = given.text("extends")
                .filter(not(String::isEmpty))
                .map(query::extending)
                .orElse(query);
        query = given.text("label").map(query::labelled).orElse(query);
        query = given.flag("active").map(query::active).orElse(query);
        return given.text("where")
                .filter(not(String::isBlank))
                .map(query::where)
                .orElse(query);
    }

    /** As {@link #query}, for a change, which must not reach every entity by accident. */
    static Query required(QueryParameters given) {
        if (NAMES.stream().noneMatch(given::has)) {
            throw new EntableException(
                    ErrorCode.INVALID_REQUEST,
                    "Without a filter this would change every entity. Give at least one of " + Wording.list(NAMES)
                            + ".");
        }
        for (String name : List.of("with", "without", "assemblage", "extends", "where")) {
            // Ignoring it would let a script's unset variable widen a bulk delete.
            if (given.text(name).filter(String::isBlank).isPresent()) {
                throw QueryParameters.invalid(name, "is empty. Give it a value, or leave it out.");
            }
        }
        return query(given);
    }

    /** The writer for the components that {@code select} names. */
    static EntityWriter writer(QueryParameters given, View view) {
        if (!given.has("select")) {
            return EntityWriter.WHOLE;
        }
        return EntityWriter.selecting(given.names("select").stream()
                .map(name -> view.component(name).definition().name())
                .toList());
    }
}
