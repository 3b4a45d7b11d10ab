package dev.entable.cli;

import static dev.entable.cli.Invocation.entable;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.WorldOptions;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(strings = {"--data", "--url"})
class SqlCommandTest {
    private static final String AWKWARD =
            "SELECT '=1+1' AS \"@a\", 'x\u001b[2J\ny' AS b, NULL AS c, -1.5 AS d, CAST(0.1 AS real) AS e, TRUE AS f";

    @Parameter
    String option;

    private Invocation server;
    private List<Object> place;

    @BeforeEach
    void prepare(@TempDir Path folder) {
        try (Entable store = Entable.open(folder)) {
            store.create("main", WorldOptions.DEFAULT.withGame("bounce"));
            store.create("bounce", WorldOptions.DEFAULT.withGame("bounce"));
            store.closeWorld("bounce");
        }
        place = List.of(option, folder, "--max-select-rows", 2);
        if (option.equals("--url")) {
            server = entable("serve", "--data", folder, "--port", 0, "--game", "bounce", "--max-select-rows", 2);
            place = List.of(option, server.address());
            assertThat(server.err()).contains("World 'bounce' has been closed");
        }
    }

    @AfterEach
    void stop() {
        if (server != null) {
            server.close();
        }
    }

    @Test
    void textStaysTextInEveryFormat() {
        assertThat(entable("sql", AWKWARD, place).succeeds().lines())
                .containsExactly(
                        "@a    b" + " ".repeat(18) + "c     d     e    f",
                        "----  " + "-".repeat(17) + "  ----  ----  ---  ----",
                        "=1+1  x\\u001b[2J\\" + "u000ay  NULL  -1.5  0.1  true");
        assertThat(entable("sql", AWKWARD, "--format", "csv", place).succeeds().replace("\"", ""))
                .isEqualTo("'@a,b,c,d,e,f\r\n'=1+1,x\u001b[2J\ny,,-1.5,0.1,true\r\n");
        assertThat(entable("sql", AWKWARD, "--format", "json", place).succeeds())
                .contains("\"rows\":[[\"=1+1\",\"x\\u001B[2J\\ny\",null,-1.5,0.1,true]],\"truncated\":false}");
    }

    @Test
    void aTruncatedResultSaysSo() {
        Invocation run = entable("sql", "SELECT entity_id FROM entity ORDER BY 1", "--format", "csv", place);
        assertThat(run.succeeds()).isEqualTo("entity_id\r\n1\r\n2\r\n");
        assertThat(run.err()).contains("truncated after 2 rows", "--max-select-rows");
    }

    @Test
    void aChangeNeedsWrite() {
        String delete = "DELETE FROM entity WHERE entity_id <= 3";
        assertThat(entable("sql", delete, place).fails(Program.FAILED)).contains("with --write");
        assertThat(entable("sql", "SELECT 1", "--write", place).fails(Program.FAILED))
                .contains("without --write");
        assertThat(entable("sql", delete, "--write", "--dry-run", place).succeeds())
                .startsWith("Would change 3 rows");
        assertThat(entable("sql", delete, "--write", place).succeeds()).startsWith("Changed 3 rows of world 'main'");
        assertThat(entable("sql", delete, "--write", "--format", "json", place).succeeds())
                .isEqualTo("{\"tick\":0,\"count\":0}\n");
    }

    @Test
    void aClosedWorldSaysHowItIsOpened() {
        assertThat(entable("sql", "SELECT 1", "-w", "bounce", place).fails(Program.FAILED))
                .contains("POST /api/v1/worlds/bounce/open");
    }
}
