package dev.entable.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.net.http.HttpHeaders;

/** What the server answered, with assertions about it. Expected JSON has single quotes. */
record Answer(int status, HttpHeaders headers, String body) {
    private static final ObjectMapper MAPPER = new ObjectMapper();

    static JsonNode parse(String json) {
        try {
            return MAPPER.readTree(json);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    static JsonNode json(String singleQuoted) {
        return parse(Api.quoted(singleQuoted));
    }

    JsonNode at(String pointer) {
        return parse(body).at(pointer);
    }

    String header(String name) {
        return headers.firstValue(name).orElse(null);
    }

    Answer is(int expected) {
        assertThat(status).as(body).isEqualTo(expected);
        return this;
    }

    Answer is(int expected, String json) {
        return is(expected).has("", json);
    }

    Answer has(String pointer, String json) {
        assertThat(at(pointer)).as(body).isEqualTo(json(json));
        return this;
    }

    /** A problem document whose detail has all of these parts. */
    Answer refused(int expected, String code, String... details) {
        is(expected).has("/code", "'" + code + "'").has("/status", "" + expected);
        assertThat(header("Content-Type")).isEqualTo("application/problem+json");
        for (String detail : details) {
            assertThat(at("/detail").asText()).contains(detail);
        }
        return this;
    }

    Answer pointsAt(String pointer) {
        return has("/pointer", "'" + pointer + "'");
    }
}
