package dev.entable.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.model.EntableException;
import dev.entable.testing.Postgres;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatabaseUrlTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            jdbc:mysql://me:hunter2@127.0.0.1/game             | neither PostgreSQL nor H2
            postgres://me:hunter2@127.0.0.1/game               | neither PostgreSQL nor H2
            jdbc:postgresql://me:hunter2@127.0.0.1/game        | malformed
            jdbc:postgresql://127.0.0.1/game;password=hunter2  | malformed
            jdbc:postgresql://127.0.0.1/game?password=hunter2% | malformed
            jdbc:h2:tcp://127.0.0.1/game;PASSWORD=hunter2      | H2 server
            jdbc:h2:mem:a;hunter2                              | has no value
            jdbc:h2:relative;PASSWORD=hunter2                  | relative
            jdbc:h2:mem:a;pasword=hunter2                      | 'PASWORD' in the H2 URL is unknown to H2. Did you mean 'PASSWORD'?
            jdbc:h2:mem:a;PASSWORD=hunter2;CACHE_SISE=9        | number 2 in the H2 URL is unknown to H2. Did you mean 'CACHE_SIZE'?
            jdbc:h2:mem:a;PASSWORD=a;hunter2=b                 | write a semicolon in a password as
            jdbc:h2:mem:a; USER=me                             | Did you mean 'USER'?
            jdbc:h2:mem:a;PASSWORD=hunter2;password=other      | two values
            """)
    void aWrongUrlIsRefusedWithoutItsPassword(String url, String reason) {
        assertRefused(url, reason);
    }

    @Test
    void aWrongDatabaseOrUserIsNamedWithoutThePassword() {
        String url = Postgres.shared().newDatabase() + "&password=hunter2";
        assertRefused(url.replace("/test_", "/absent_"), "Create the database");
        assertRefused(url.replace("user=entable", "user=nobody"), "Check the user");
    }

    private static void assertRefused(String url, String reason) {
        EntableException refusal =
                catchThrowableOfType(EntableException.class, () -> Entable.open(Options.database(url)));
        StringWriter trace = new StringWriter();
        refusal.printStackTrace(new PrintWriter(trace));
        assertThat(refusal).hasMessageContaining(reason);
        assertThat(trace.toString()).doesNotContainIgnoringCase("hunter2");
    }
}
