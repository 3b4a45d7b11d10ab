package dev.entable.cli.backend;

import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;

/**
 * One request to the REST API.
 *
 * @param path below {@code /api/v1}, with its query
 */
record ApiRequest(String method, String path, String contentType, BodyPublisher body) {
    private static final String JSON = "application/json";

    static ApiRequest of(String method, String path) {
        return new ApiRequest(method, path, JSON, BodyPublishers.noBody());
    }

    ApiRequest withJson(String json) {
        return new ApiRequest(method, path, JSON, BodyPublishers.ofString(json));
    }
}
