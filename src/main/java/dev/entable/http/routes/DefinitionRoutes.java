package dev.entable.http.routes;

import dev.entable.World;
import dev.entable.catalog.ComponentCheck;
import dev.entable.definitions.DefinitionDocument;
import dev.entable.definitions.DefinitionWriter;
import dev.entable.definitions.SheetWriter;
import dev.entable.document.JsonObject;
import dev.entable.document.Node;
import dev.entable.http.exchange.Call;
import dev.entable.http.exchange.PathNotFound;
import dev.entable.http.exchange.QueryParameters;
import dev.entable.http.exchange.Route;
import dev.entable.model.Assemblage;
import dev.entable.model.DefineOption;
import dev.entable.model.DefineReport;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import dev.entable.world.ComponentStatus;
import dev.entable.world.View;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;

/** Components and assemblages, one at a time or many together. */
public final class DefinitionRoutes {
    private static final String COMPONENTS = Route.WORLD + "/components";
    private static final String COMPONENT = COMPONENTS + "/{name}";
    private static final String ASSEMBLAGES = Route.WORLD + "/assemblages";
    private static final String ASSEMBLAGE = ASSEMBLAGES + "/{name}";
    private static final String DEFINITIONS = Route.WORLD + "/definitions";

    private DefinitionRoutes() {}

    public static List<Route> routes() {
        return List.of(
                Route.get(COMPONENTS, DefinitionRoutes::listComponents).taking("at"),
                Route.get(COMPONENT, DefinitionRoutes::getComponent),
                Route.put(COMPONENT, DefinitionRoutes::putComponent).taking("force", "propagate"),
                Route.delete(COMPONENT, DefinitionRoutes::deleteComponent).taking("force"),
                Route.get(ASSEMBLAGES, DefinitionRoutes::listAssemblages).taking("format", "at"),
                Route.get(ASSEMBLAGE, DefinitionRoutes::getAssemblage),
                Route.put(ASSEMBLAGE, DefinitionRoutes::putAssemblage).taking("infer", "force", "propagate"),
                Route.patch(ASSEMBLAGE, DefinitionRoutes::patchAssemblage).taking("infer", "propagate"),
                Route.delete(ASSEMBLAGE, DefinitionRoutes::deleteAssemblage).taking("force"),
                Route.get(DEFINITIONS, DefinitionRoutes::export),
                Route.post(DEFINITIONS, DefinitionRoutes::apply).taking("infer", "force", "dryRun", "propagate"));
    }

    private static void listComponents(Call call) throws IOException {
        call.reply().items(call.view().components(), DefinitionWriter::component);
    }

    private static void getComponent(Call call) throws IOException {
        call.reply().json(component(call));
    }

    private static JsonObject component(Call call) {
        View view = call.view();
        return DefinitionWriter.component(PathNotFound.find(() -> defined(view, call.path("name"))));
    }

    /** A view knows ChildOf before the first write defines it, but until then it is not among the definitions. */
    private static ComponentStatus defined(View view, String name) {
        if (name.equals(ComponentCheck.CHILD_OF)
                && view.components().stream()
                        .noneMatch(c -> c.definition().name().equals(name))) {
            throw new EntableException(
                    ErrorCode.UNKNOWN_COMPONENT,
                    "Component 'ChildOf' is not defined yet. Give an entity a parent, which defines it.");
        }
        return view.component(name);
    }

    private static void putComponent(Call call) throws IOException {
        DefineReport report = define(
                call,
                body -> DefinitionDocument.ofComponent(
                        call.path("name"), body, call.view().definitions()));
        if (report.created().components().contains(call.path("name"))) {
            call.reply().created(call.rawPath());
        }
        call.reply().json(DefinitionWriter.withPropagated(component(call), report));
    }

    private static void deleteComponent(Call call) {
        World world = call.world();
        DefineOption[] options = call.parameters().defineOptions();
        PathNotFound.act(() -> world.deleteComponent(call.path("name"), options));
        call.reply().empty(204);
    }

    private static void listAssemblages(Call call) throws IOException {
        View view = call.view();
        String format = call.parameters().text("format").orElse("json");
        switch (format) {
            case "json" -> call.reply().items(view.definitions().assemblages(), item -> assemblage(item, view));
            case "csv" -> SheetWriter.write(view.definitions(), call.reply().stream("text/csv; charset=utf-8"));
            default -> throw QueryParameters.invalid("format", "is " + Wording.quote(format) + ". Give json or csv.");
        }
    }

    private static void getAssemblage(Call call) throws IOException {
        call.reply().json(assemblage(call));
    }

    private static void putAssemblage(Call call) throws IOException {
        DefineReport report = define(
                call,
                body -> DefinitionDocument.ofAssemblage(
                        call.path("name"), body, call.view().definitions()));
        if (report.created().assemblages().contains(call.path("name"))) {
            call.reply().created(call.rawPath());
        }
        call.reply().json(DefinitionWriter.withPropagated(assemblage(call), report));
    }

    private static void patchAssemblage(Call call) throws IOException {
        View view = call.view();
        String name =
                PathNotFound.find(() -> view.assemblage(call.path("name"))).name();
        DefineReport report = define(call, body -> DefinitionDocument.ofPatch(name, body));
        call.reply().json(DefinitionWriter.withPropagated(assemblage(call), report));
    }

    private static void deleteAssemblage(Call call) {
        World world = call.world();
        DefineOption[] options = call.parameters().defineOptions();
        PathNotFound.act(() -> world.deleteAssemblage(call.path("name"), options));
        call.reply().empty(204);
    }

    private static void export(Call call) throws IOException {
        call.reply().json(DefinitionWriter.definitions(call.view().definitions()));
    }

    private static void apply(Call call) throws IOException {
        World world = call.world();
        DefineOption[] options = call.parameters().defineOptions();
        call.reply().json(DefinitionWriter.report(call.body().definitions().applyTo(world::define, options)));
    }

    private static DefineReport define(Call call, Function<Node, DefinitionDocument> reader) {
        World world = call.world();
        DefineOption[] options = call.parameters().defineOptions();
        return reader.apply(call.body().document()).applyTo(world::define, options);
    }

    private static JsonObject assemblage(Call call) {
        View view = call.view();
        return assemblage(PathNotFound.find(() -> view.assemblage(call.path("name"))), view);
    }

    private static JsonObject assemblage(Assemblage assemblage, View view) {
        return DefinitionWriter.assemblage(assemblage, view.resolve(assemblage.name()));
    }
}
