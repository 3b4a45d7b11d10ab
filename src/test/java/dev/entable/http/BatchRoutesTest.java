package dev.entable.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Json;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BatchRoutesTest extends ServedWorld {
    @Test
    void localNamesWorkEarlierAndLaterAndIdsKeepTheOrderWritten() {
        api.post(entities, "");

        batch("""
                {'op': 'patch', 'id': 1, 'components': {'Gun': {'target': '@b'}, 'Misc': {'note': '@b'}}},
                {'op': 'patch', 'id': '@b', 'label': 'patched'},
                {'op': 'spawn', 'as': 'a', 'assemblage': 'Tank', 'components': {'Gun': {'target': '@b'}}},
                {'op': 'spawn', 'count': 2},
                {'op': 'spawn', 'as': 'b', 'label': 'spawned', 'components': {'Gun': {'target': '@a'}}}""").is(200, "{'ids': {'a': 2, 'b': 6}}");

        api.get(entities + "/1").has("/components/Gun/target", "6").has("/components/Misc/note", "'@b'");
        api.get(entities + "/2").has("/components/Gun/target", "6");
        api.get(entities + "/6").has("/components/Gun/target", "2").has("/label", "'patched'");
    }

    @Test
    void destroysApplyLast() {
        api.post(entities, "{'count': 2}");

        batch("""
                {'op': 'destroy', 'id': 1}, {'op': 'destroy', 'id': 1}, {'op': 'destroy', 'id': '@brief'},
                {'op': 'patch', 'id': 1, 'label': 'still there'},
                {'op': 'patch', 'id': 2, 'components': {'Gun': {'target': 1}}},
                {'op': 'spawn', 'as': 'brief'}""").is(200);

        assertThat(api.ids(entities)).containsExactly(2L);
        api.get(entities + "/2").has("/components/Gun/target", "null");
    }

    @Test
    void aSingletonCanMoveToANewEntity() {
        api.put(world + "/assemblages/Tower", "{'components': {'Clock': {}}}");
        api.post(entities, "{'assemblage': 'Tower'}");

        batch("{'op': 'patch', 'id': 1, 'components': {'Clock': null}}, {'op': 'spawn', 'assemblage': 'Tower'}")
                .is(200);

        assertThat(api.ids(entities + "?with=Clock")).containsExactly(2L);
    }

    @Test
    void ifMatchLooksAtTheStateBeforeTheBatch() {
        String tag = etag(api.post(entities, ""));

        batch("{'op': 'patch', 'id': 1, 'label': 'a'}, {'op': 'patch', 'id': 1, 'ifMatch': " + tag + ", 'label': 'b'}")
                .is(200);

        batch("{'op': 'spawn'}, {'op': 'destroy', 'id': 1, 'ifMatch': " + tag + "}")
                .refused(412, "stale")
                .pointsAt("/operations/1/ifMatch");
        assertThat(api.items(entities).findValuesAsText("label")).containsExactly("b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'op': 'kill'}                                           | invalid_request    | /op
            {'op': 'destroy', 'id': 9}                               | unknown_entity     | /id
            {'op': 'destroy', 'id': '@bos'}                          | unknown_entity     | /id
            {'op': 'destroy', 'id': 1, 'label': 'x'}                 | invalid_request    | /label
            {'op': 'patch', 'id': '@boss', 'ifMatch': '*'}           | invalid_request    | /ifMatch
            {'op': 'spawn', 'as': 'boss'}                            | invalid_request    | /as
            {'op': 'spawn', 'as': '@x'}                              | invalid_name       | /as
            {'op': 'spawn', 'as': 'x', 'count': 2}                   | invalid_request    | /as
            {'op': 'spawn', 'assemblage': 'Tnak'}                    | unknown_assemblage | /assemblage
            {'op': 'spawn', 'components': {'Gun': {'target': '@x'}}} | unknown_entity     | /components/Gun/target
            """)
    void aWrongOperationIsPointedAtAndUndoesTheOthers(String operation, String code, String pointer) {
        batch("{'op': 'spawn', 'as': 'boss'}, " + operation).refused(400, code).pointsAt("/operations/1" + pointer);

        api.post(entities, "").has("/id", "1");
    }

    @Test
    void sixteenClientsMovingGoldNeverChangeTheTotal() throws Exception {
        api.post(entities, "{'count': 8, 'components': {'Misc': {'big': 1000}}}");
        List<Callable<Object>> clients = IntStream.range(0, 16)
                .mapToObj(seed -> Executors.callable(() -> moveGold(new Random(seed))))
                .toList();

        ExecutorService threads = Executors.newFixedThreadPool(clients.size());
        try {
            for (Future<Object> client : threads.invokeAll(clients)) {
                client.get();
            }
        } finally {
            threads.shutdown();
        }

        assertThat(purses().sum()).isEqualTo(8000);
        assertThat(purses().distinct().count()).isGreaterThan(1);
    }

    private void moveGold(Random random) {
        for (int moved = 0; moved < 4; ) {
            int from = random.nextInt(8);
            int to = (from + 1 + random.nextInt(7)) % 8;
            int amount = 1 + random.nextInt(100);
            Answer answer = batch(add(from + 1, -amount) + ", " + add(to + 1, amount));
            assertThat(answer.status()).isIn(200, 412);
            if (answer.status() == 200) {
                moved++;
                assertThat(purses().sum()).isEqualTo(8000);
            }
        }
    }

    private String add(int id, int amount) {
        Answer purse = api.get(entities + "/" + id);
        return "{'op': 'patch', 'id': %d, 'ifMatch': %s, 'components': {'Misc': {'big': %d}}}"
                .formatted(id, etag(purse), purse.at("/components/Misc/big").asLong() + amount);
    }

    private LongStream purses() {
        return api.items(entities).findValues("big").stream().mapToLong(gold -> gold.asLong());
    }

    private Answer batch(String operations) {
        return api.post(world + "/batch", "{'operations': [" + operations + "]}");
    }

    private static String etag(Answer answer) {
        return Json.of(answer.header("ETag")).toString();
    }
}
