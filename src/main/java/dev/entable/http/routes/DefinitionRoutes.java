package dev.entable.http.routes;

import dev.entable.World;
import dev.entable.catalog.ComponentCheck;
import dev.entable.definitions.DefinitionDocument;
import dev.entable.definitions.DefinitionWriter;
import dev.entable.document.JsonObject;
import dev.entable.document.Node;
import dev.entable.http.exchange.Call;
import dev.entable.http.exchange.PathNotFound;
import dev.entable.http.exchange.Route;
import dev.entable.model.Assemblage;
import dev.entable.model.DefineOption;
import dev.entable.model.DefineReport;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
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
                Route.get(COMPONENTS, DefinitionRoutes::listComponents),
                Route.get(COMPONENT, DefinitionRoutes::getComponent),
                Route.put(COMPONENT, DefinitionRoutes::putComponent).taking("force"),
                Route.delete(COMPONENT, DefinitionRoutes::deleteComponent).taking("force"),
                Route.get(ASSEMBLAGES, DefinitionRoutes::listAssemblages),
                Route.get(ASSEMBLAGE, DefinitionRoutes::getAssemblage),
                Route.put(ASSEMBLAGE, DefinitionRoutes::putAssemblage).taking("infer", "force"),
                Route.delete(ASSEMBLAGE, DefinitionRoutes::deleteAssemblage).taking("force"),
                Route.get(DEFINITIONS, DefinitionRoutes::export),
                Route.post(DEFINITIONS, DefinitionRoutes::apply).taking("infer", "force", "dryRun"));
    }

    private static void listComponents(Call call) throws IOException {
        call.reply().items(call.view().components(), DefinitionWriter::component);
    }

    private static void getComponent(Call call) throws IOException {
        View view = call.view();
        ComponentStatus component = PathNotFound.find(() -> defined(view, call.path("name")));
        call.reply().json(DefinitionWriter.component(component));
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
        getComponent(call);
    }

    private static void deleteComponent(Call call) {
        World world = call.world();
        DefineOption[] options = call.parameters().defineOptions();
        PathNotFound.act(() -> world.deleteComponent(call.path("name"), options));
        call.reply().empty(204);
    }

    private static void listAssemblages(Call call) throws IOException {
        View view = call.view();
        call.reply().items(view.definitions().assemblages(), item -> assemblage(item, view));
    }

    private static void getAssemblage(Call call) throws IOException {
        View view = call.view();
        Assemblage assemblage = PathNotFound.find(() -> view.assemblage(call.path("name")));
        call.reply().json(assemblage(assemblage, view));
    }

    private static void putAssemblage(Call call) throws IOException {
        DefineReport report = define(
                call,
                body -> DefinitionDocument.ofAssemblage(
                        call.path("name"), body, call.view().definitions()));
        if (report.created().assemblages().contains(call.path("name"))) {
            call.reply().created(call.rawPath());
        }
        getAssemblage(call);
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
        call.reply().json(DefinitionWriter.report(define(call, DefinitionDocument::of)));
    }

    private static DefineReport define(Call call, Function<Node, DefinitionDocument> reader) {
        World world = call.world();
        DefineOption[] options = call.parameters().defineOptions();
        return reader.apply(call.body().document()).applyTo(world::define, options);
    }

    private static JsonObject assemblage(Assemblage assemblage, View view) {
        return DefinitionWriter.assemblage(assemblage, view.resolve(assemblage.name()));
    }
}
