package dev.entable.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.atlassian.oai.validator.OpenApiInteractionValidator;
import com.atlassian.oai.validator.model.Request;
import com.atlassian.oai.validator.model.SimpleResponse;
import com.atlassian.oai.validator.report.ValidationReport;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.parser.OpenAPIV3Parser;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** The OpenAPI document. Its validator also refuses a key that an answer has and the document lacks. */
final class Spec {
    static final String TEXT = read();
    static final OpenAPI MODEL = new OpenAPIV3Parser().readContents(TEXT).getOpenAPI();

    private static final OpenApiInteractionValidator VALIDATOR =
            OpenApiInteractionValidator.createForInlineApiSpecification(TEXT).build();

    /** Stands in for the routes whose errors the validator cannot look up, as all have the same schema. */
    private static final String ANY_ROUTE = "/api/v1/games";

    private Spec() {}

    static Answer check(String method, String target, Answer answer) {
        String path = target.split("\\?", 2)[0];
        boolean problem = answer.status() >= 400 || answer.status() == 307;
        boolean page = !path.matches("/api/.*|/health|/metrics");
        if (method.equals("HEAD") || method.equals("OPTIONS") || (page && !problem)) {
            return answer;
        }
        SimpleResponse.Builder builder = SimpleResponse.Builder.status(answer.status());
        answer.headers().map().forEach(builder::withHeader);
        SimpleResponse response = (answer.body().isEmpty() ? builder : builder.withBody(answer.body())).build();
        ValidationReport report = VALIDATOR.validateResponse(path, Request.Method.valueOf(method), response);
        if (problem && report.getMessages().stream().anyMatch(Spec::isAboutRoute)) {
            report = VALIDATOR.validateResponse(ANY_ROUTE, Request.Method.GET, response);
        }
        assertThat(report.getMessages())
                .as(method + " " + target + " gave " + answer)
                .isEmpty();
        return answer;
    }

    private static boolean isAboutRoute(ValidationReport.Message message) {
        return message.getKey().startsWith("validation.request.");
    }

    private static String read() {
        try (InputStream in = Server.class.getResourceAsStream("openapi.yaml")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
