package dev.entable.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavadocIT {
    @Test
    void theApisJavadocHasNoBrokenLinkOrTagAndHidesEntablesOwnHelpers(@TempDir Path pages) {
        StringWriter printed = new StringWriter();
        PrintWriter out = new PrintWriter(printed, true);

        int status = ToolProvider.findFirst("javadoc")
                .orElseThrow()
                .run(
                        out,
                        out,
                        "-quiet",
                        "-Xdoclint:reference,syntax",
                        "-encoding",
                        "UTF-8",
                        "--source-path=src/main/java",
                        "--class-path=" + Script.jar(),
                        "-d",
                        pages.toString(),
                        "dev.entable",
                        "dev.entable.model",
                        "dev.entable.world");

        assertThat(status).as(printed.toString()).isZero();
        assertThat(pages.resolve("index-all.html"))
                .content()
                .contains("Json.html#members(", "Limits.html#get(")
                .doesNotContain(
                        "Json.html#spelled(",
                        "Component.html#fromRow(",
                        "Problem.html#under(",
                        "Limits.html#check(",
                        "Event.html#at(");
    }
}
