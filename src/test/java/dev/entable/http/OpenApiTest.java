package dev.entable.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.http.exchange.Route;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.parameters.Parameter;
import io.swagger.v3.parser.OpenAPIV3Parser;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OpenApiTest {
    @Test
    void theDocumentIsValid() {
        assertThat(new OpenAPIV3Parser().readContents(Spec.TEXT).getMessages()).isEmpty();
        assertThat(Spec.MODEL.getPaths().values().stream()
                        .flatMap(path -> path.readOperations().stream())
                        .map(Operation::getOperationId))
                .doesNotContainNull()
                .doesNotHaveDuplicates();
    }

    @Test
    void theDocumentAndTheServerHaveTheSameRoutesAndParameters() {
        List<String> described = new ArrayList<>();
        Spec.MODEL
                .getPaths()
                .forEach((path, item) -> item.readOperationsMap()
                        .forEach((method, operation) ->
                                described.add(signature(method.name(), path, inputs(operation)))));

        try (Api api = Api.start()) {
            assertThat(api.server.routes().stream().map(OpenApiTest::signature))
                    .containsExactlyInAnyOrderElementsOf(described);
        }
    }

    @Test
    void anAnswerThatDiffersFromTheDocumentFailsItsTest() {
        try (Api api = Api.start()) {
            Answer real = api.get(Api.W);

            for (String wrong : List.of("\"tick\":\"0\"", "\"tick\":0,\"tock\":0")) {
                Answer forged = new Answer(200, real.headers(), real.body().replace("\"tick\":0", wrong));
                assertThatThrownBy(() -> Spec.check("GET", Api.W, forged)).isInstanceOf(AssertionError.class);
            }
        }
    }

    private static String signature(Route route) {
        return signature(
                route.method().name(),
                route.path().replace('<', '{').replace('>', '}'),
                Stream.concat(route.parameters().stream(), Stream.of("If-Match").filter(name -> route.conditional())));
    }

    private static String signature(String method, String path, Stream<String> inputs) {
        return method + " " + path.replaceFirst("/$", "") + " "
                + inputs.sorted().toList();
    }

    private static Stream<String> inputs(Operation operation) {
        return Objects.requireNonNullElse(operation.getParameters(), List.<Parameter>of()).stream()
                .filter(input ->
                        input.getIn().equals("query") || input.getName().equals("If-Match"))
                .map(Parameter::getName);
    }
}
