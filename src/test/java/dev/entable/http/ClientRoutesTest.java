package dev.entable.http;

import static dev.entable.http.Api.W;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.World;
import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.testing.Programs;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClientRoutesTest {
    /** The compiler refuses {@code holds<A, B>(true)} unless the types are the same. */
    private static final String PRELUDE = """
            import type { Commands, Components, Inputs } from './client.js';
            type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
            declare function holds<A, B>(same: Same<A, B>): void;
            """;

    @TempDir
    Path folder;

    @Test
    void theClientIsAModuleThatBrowsersAccept() {
        try (Api api = Api.start()) {
            Answer client = api.get("/client.js").is(200);

            assertThat(client.header("Content-Type")).startsWith("text/javascript");
            assertThat(client.body()).contains("export const connect");
            api.get(Api.WORLDS + "/missing/types.d.ts").refused(404, "unknown_world");
        }
    }

    @Test
    void everyTypeOfFieldIsDeclared() throws Exception {
        try (Api api = Api.start()) {
            api.store
                    .existing("main")
                    .define(Component.named(
                            "Squad",
                            Field.of("members", FieldType.ENTITIES),
                            Field.of("rank", FieldType.INT).withOptional(true)));

            assertCompiles(api, """
                    holds<Components['Misc'], {
                      readonly big: number; readonly real: number; readonly single: number;
                      readonly flag: boolean; readonly note: string; readonly extra: unknown }>(true);
                    holds<Components['Gun'], {
                      readonly damage: number; readonly shell: 'SOLID' | 'SMOKE'; readonly target: number | null }>(true);
                    holds<Components['Squad'], { readonly members: readonly number[]; readonly rank: number | null }>(true);
                    holds<keyof Components['Tracked'] | keyof Inputs | keyof Commands, never>(true);
                    """);
        }
    }

    @Test
    void awkwardNamesAndDescriptionsStayText() throws Exception {
        List<String> names =
                List.of("__proto__", "constructor", "a\": any; \"b", "back\\", "it's ${x}`", "x\u2028y\u2029", "é😀*");
        List<String> descriptions =
                List.of("*/ broken /*", "@ts-expect-error", "one\n@ts-expect-error\u2028*/", "*", "/", "**//");
        try (Api api = Api.start()) {
            World world = api.store.existing("main");
            StringBuilder program = new StringBuilder();
            for (int i = 0; i < names.size(); i++) {
                String name = names.get(i);
                String about = descriptions.get(i % descriptions.size());
                world.define(Component.named(
                                name, Field.ofEnum(name, List.of(name, "other")).withDescription(about))
                        .withDescription(about));
                program.append(
                        "holds<Components[%1$s], { readonly %1$s: %1$s | 'other' }>(true);\n".formatted(Json.of(name)));
            }

            assertCompiles(api, program.toString());
        }
    }

    private void assertCompiles(Api api, String program) throws Exception {
        Files.writeString(
                folder.resolve("client.d.ts"),
                api.get(W + "/types.d.ts").is(200).body());
        Files.writeString(folder.resolve("program.ts"), PRELUDE + program);
        Process tsc = new ProcessBuilder(
                        Programs.requireFromNpm("tsc").toString(), "--strict", "--noEmit", "program.ts")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String findings = new String(tsc.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(tsc.waitFor()).as(findings).isZero();
    }
}
