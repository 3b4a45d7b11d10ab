package dev.entable.http.routes;

import dev.entable.http.exchange.Call;
import dev.entable.http.exchange.Route;
import dev.entable.http.exchange.StaticFile;
import dev.entable.http.exchange.UnmatchedRoutes;
import dev.entable.world.Game;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The static pages: the inspector, the API browser and the games. */
public final class PageRoutes {
    private static final String INSPECTOR = "/dev/entable/inspector/index.html";
    private static final String DOCS = "/dev/entable/http/docs/index.html";
    private static final String OPENAPI = "/dev/entable/http/openapi.yaml";

    private PageRoutes() {}

    public static List<Route> routes() {
        return Stream.of(
                        Route.get("/", call -> StaticFile.send(call, resource(INSPECTOR))),
                        Route.get("/inspector/<file>", call -> sendBeside(call, resource(INSPECTOR))),
                        Route.get(
                                "/openapi.yaml", call -> StaticFile.send(call, resource(OPENAPI), "application/yaml")),
                        Route.get("/docs", call -> StaticFile.send(call, resource(DOCS))),
                        Route.get("/docs/swagger-ui/<file>", call -> sendBeside(call, swaggerUi())),
                        Route.get("/docs/<file>", call -> sendBeside(call, resource(DOCS))),
                        Route.get("/games/{game}", PageRoutes::gamePage),
                        Route.get("/games/{game}/<file>", call -> sendBeside(call, page(call, game(call)))))
                .map(route -> route.as(Route.Kind.PUBLIC))
                .toList();
    }

    static String pathOf(Game game) {
        return "/games/" + game.name() + "/";
    }

    private static void gamePage(Call call) throws IOException {
        Game game = game(call);
        URL page = page(call, game);
        if (call.rawPath().endsWith("/")) {
            StaticFile.send(call, page);
        } else {
            // The page's relative links need the slash.
            call.reply().header("Location", pathOf(game) + call.rawQuery()).empty(308);
        }
    }

    private static Game game(Call call) {
        return call.store().games().stream()
                .filter(game -> game.name().equals(call.path("game")))
                .findFirst()
                .orElseThrow(() -> UnmatchedRoutes.notFound(call));
    }

    private static URL page(Call call, Game game) {
        return game.page().orElseThrow(() -> UnmatchedRoutes.notFound(call));
    }

    private static void sendBeside(Call call, @Nullable URL page) throws IOException {
        StaticFile.send(call, page == null ? null : StaticFile.beside(page, call.path("file")));
    }

    private static @Nullable URL swaggerUi() throws IOException {
        URL description = resource("/META-INF/maven/org.webjars/swagger-ui/pom.properties");
        if (description == null) {
            return null;
        }
        Properties webJar = new Properties();
        try (InputStream in = description.openStream()) {
            webJar.load(in);
        }
        return resource("/META-INF/resources/webjars/swagger-ui/" + webJar.getProperty("version") + "/index.html");
    }

    private static @Nullable URL resource(String name) {
        return PageRoutes.class.getResource(name);
    }
}
