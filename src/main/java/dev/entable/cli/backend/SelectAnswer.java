package dev.entable.cli.backend;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.entable.model.Json;
import dev.entable.model.SqlResult;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the answer to a SELECT as it comes, since it may be longer than a document. A number stays {@link Json}, as it was spelled. */
final class SelectAnswer {
    private SelectAnswer() {}

    static SqlResult read(InputStream body) throws IOException {
        long tick = 0;
        List<String> columns = List.of();
        List<List<@Nullable Object>> rows = new ArrayList<>();
        boolean truncated = false;
        try (JsonParser in = new JsonFactory().createParser(body)) {
            in.nextToken();
            for (String key = in.nextFieldName(); key != null; key = in.nextFieldName()) {
                in.nextToken();
                switch (key) {
                    case "tick" -> tick = in.getLongValue();
                    case "truncated" -> truncated = in.getBooleanValue();
                    case "columns" ->
                        columns = cells(in).stream().map(String::valueOf).toList();
                    case "rows" -> {
                        while (in.nextToken() == JsonToken.START_ARRAY) {
                            rows.add(cells(in));
                        }
                    }
                    default -> in.skipChildren();
                }
            }
            int width = columns.size();
            if (width == 0 || rows.stream().anyMatch(row -> row.size() != width)) {
                throw new JsonParseException(in, "Its rows do not fit its columns.");
            }
        }
        return new SqlResult(tick, columns, rows, truncated);
    }

    private static List<@Nullable Object> cells(JsonParser in) throws IOException {
        List<@Nullable Object> cells = new ArrayList<>();
        for (JsonToken token = in.nextToken(); token != null && token.isScalarValue(); token = in.nextToken()) {
            cells.add(
                    switch (token) {
                        case VALUE_NULL -> null;
                        case VALUE_STRING -> in.getText();
                        default -> Json.parse(in.getText());
                    });
        }
        return cells;
    }
}
