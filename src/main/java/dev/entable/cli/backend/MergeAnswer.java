package dev.entable.cli.backend;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.entable.MergeReport;
import dev.entable.model.EntityId;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the answer to a merge as it comes, since a million ids are more than a document may hold. */
final class MergeAnswer {
    private MergeAnswer() {}

    static MergeReport read(InputStream body) throws IOException {
        JsonFactory factory = JsonFactory.builder()
                .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                .build();
        Map<EntityId, EntityId> ids = null;
        List<String> repairs = new ArrayList<>();
        try (JsonParser in = factory.createParser(body)) {
            in.nextToken();
            for (String key = in.nextFieldName(); key != null; key = in.nextFieldName()) {
                JsonToken start = in.nextToken();
                if (key.equals("ids") && start == JsonToken.START_OBJECT) {
                    ids = ids(in);
                } else if (key.equals("repairs") && start == JsonToken.START_ARRAY) {
                    while (in.nextToken() == JsonToken.VALUE_STRING) {
                        repairs.add(in.getText());
                    }
                } else {
                    in.skipChildren();
                }
            }
            if (ids == null) {
                throw new JsonParseException(in, "It has no ids.");
            }
        }
        return new MergeReport(ids, repairs);
    }

    private static Map<EntityId, EntityId> ids(JsonParser in) throws IOException {
        Map<EntityId, EntityId> ids = new LinkedHashMap<>();
        for (String saved = in.nextFieldName(); saved != null; saved = in.nextFieldName()) {
            ids.put(new EntityId(Long.parseLong(saved)), new EntityId(in.nextLongValue(0)));
        }
        return ids;
    }
}
