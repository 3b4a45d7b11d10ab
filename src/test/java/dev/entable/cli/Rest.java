package dev.entable.cli;

import dev.entable.document.Node;
import dev.entable.model.Limits;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

/** Calls a server that a test has started. */
record Rest(String address) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    Node get(String path) throws IOException, InterruptedException {
        return send("GET", path, "");
    }

    Node send(String method, String path, String body) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(address + "/api/v1" + path))
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .build();
        return Node.parse(
                HTTP.send(request, HttpResponse.BodyHandlers.ofByteArray()).body(),
                Node.Syntax.JSON,
                "",
                Limits.DEFAULT);
    }
}
