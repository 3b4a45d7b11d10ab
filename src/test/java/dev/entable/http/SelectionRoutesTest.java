package dev.entable.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelectionRoutesTest extends ServedWorld {
    @BeforeEach
    void spawn() {
        api.post(entities, "{'assemblage': 'Vehicle', 'label': 'a & b'}");
        api.post(entities, "{'assemblage': 'Vehicle', 'active': false, 'components': {'Health': {'hp': 5}}}");
        api.post(entities, "{'assemblage': 'Turret', 'components': {'Position': {}}}");
        api.post(entities, "");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            limit=10                         | [1, 2, 3, 4]
            with=Position                    | [1, 2, 3]
            with=Position,Health             | [1, 2]
            with=Position&with=Gun           | [3]
            with=Position&without=Tracked    | [3]
            assemblage=Vehicle&active=true   | [1]
            active=false                     | [2]
            label=a+%26+b                    | [1]
            where=Health.hp+%3C+Health.max   | [2]
            after=2                          | [3, 4]
            after=0&limit=1                  | [1]
            after=77                         | []
            """)
    void filtersChooseEntitiesWhetherActiveOrNot(String query, String ids) {
        assertThat(api.ids(entities + "?" + query)).hasToString(ids);
    }

    @Test
    void anEmptyFilterIsIgnoredByAReadAndRefusedByAChange() {
        var all = api.ids(entities);

        assertThat(api.ids(entities + "?with=&without=&assemblage=&where="))
                .isNotEmpty()
                .isEqualTo(all);
        api.patch(entities + "?active=true&where=", "{'label': 'x'}")
                .refused(400, "invalid_request", "'where' is empty");
        api.delete(entities + "?active=true&with=").refused(400, "invalid_request", "'with' is empty");
    }

    @Test
    void pagesEndWithANullNext() {
        api.get(entities + "?limit=2").has("/total", "4").has("/next", "2");
        api.get(entities + "?limit=2&after=2").has("/total", "4").has("/next", "null");
        api.post(entities, "{'count': 200}");
        api.get(entities).has("/total", "204").has("/next", "100");
    }

    @Test
    void selectTrimsComponents() {
        api.get(entities + "?select=Tracked,Gun").has("/items/0/components", "{'Tracked': {}}");
        api.get(entities + "?select=").has("/items/0/components", "{}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            with=Helth           | unknown_component
            without=Helth        | unknown_component
            select=Helth         | unknown_component
            assemblage=Tnak      | unknown_assemblage
            where=Health.hp+%3C  | invalid_where
            wiht=Health          | invalid_request
            label=a&label=b      | invalid_request
            label=%FF            | invalid_request
            active=1             | invalid_request
            limit=0              | invalid_request
            limit=10001          | invalid_request
            after=-1             | invalid_request
            at=now               | invalid_request
            """)
    void aWrongQueryIs400(String query, String code) {
        api.get(entities + "?" + query).refused(400, code);
    }

    @Test
    void aBulkPatchRetunesAllThatMatchedAtItsStart() {
        String hurt = entities + "?where=" + Api.encode("Health.hp < 101");

        api.patch(hurt, "{'components': {'Health': {'hp': 101}}}").is(200, "{'count': 2}");

        api.patch(hurt, "{'label': 'nobody'}").is(200, "{'count': 0}");
        api.patch(hurt, "{'components': {'Health': {'hp': 'x'}}}").refused(400, "invalid_value");
    }

    @Test
    void aBulkPatchIsAllOrNothing() {
        api.patch(entities + "?with=Position", "{'components': {'Clock': {}}}").refused(409, "singleton_taken");

        assertThat(api.ids(entities + "?with=Clock")).isEmpty();
    }

    @Test
    void aBulkDeleteNeedsAFilterThatCanBeRead() throws IOException {
        api.delete(entities).refused(400, "invalid_request", "filter");
        api.patch(entities, "{}").refused(400, "invalid_request", "filter");
        api.delete(entities + "?with=Position&limit=1").refused(400, "invalid_request", "'limit'");
        RawClient.send(api, "DELETE", entities + "?with=Position&label=100%", "Host: localhost")
                .refused(400, "invalid_request", "%25");

        api.delete(entities + "?assemblage=Vehicle").is(200, "{'count': 2}");

        assertThat(api.ids(entities)).containsExactly(3L, 4L);
    }
}
