package dev.entable.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.entable.World;
import dev.entable.model.Assemblage;
import dev.entable.model.Json;
import dev.entable.model.Values;
import dev.entable.testing.SharedData;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SheetRoutesTest extends ServedWorld {
    private static final String CLEAN = """
            assemblage,extends,Position.x,Misc.flag,Misc.note,Tracked
            Jeep,"Vehicle,Turret",1.5,true,"Grün
            ""2""\",true
            Tank,,-3,,007,false
            """;

    private Answer apply(byte[] sheet, String query) {
        return api.send(
                "POST", world + "/definitions" + query, BodyPublishers.ofByteArray(sheet), "Content-Type", "text/csv");
    }

    private Answer apply(String sheet) {
        return apply(sheet.getBytes(UTF_8), "");
    }

    private String export() {
        return api.get(world + "/assemblages?format=csv").is(200).body();
    }

    static Stream<byte[]> asPeopleSaveThem() {
        String semicolons =
                CLEAN.replace(',', ';').replace("e;Turret", "e,Turret").replace("1.5", "1,5");
        String tabs = CLEAN.replace(',', '\t').replace("e\tTurret", "e, Turret");
        Stream<String> texts = Stream.of(
                CLEAN,
                semicolons,
                "sep=;\n" + semicolons,
                tabs,
                "\ufeff" + CLEAN,
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                CLEAN.strip(),
                CLEAN.replace("true", "TRUE").replace("false", "FALSE"),
                CLEAN.replace(",", " , "),
                CLEAN.replace(",,", ",\u00a0,") + "\u00a0,\u00a0\n",
                CLEAN.replace("assemblage", "\"Assemblage\"").replace("Position.x", "position . X"),
                CLEAN.replace("e\n", "e,,\n,,,,,,,\n\n").replace("d\n", "d,,\n"),
                "Assemblage list, \"draft,,\nAssemblage: cars\n\n" + CLEAN);
        return Stream.concat(texts.map(text -> text.getBytes(UTF_8)), Stream.of(tabs.getBytes(UTF_16)));
    }

    @ParameterizedTest
    @MethodSource
    void asPeopleSaveThem(byte[] sheet) {
        apply(sheet, "").is(200).has("/created/assemblages", "['Jeep']").has("/updated/assemblages", "['Tank']");

        api.get(world + "/definitions").has("/assemblages/Jeep", """
                        {'extends': ['Vehicle', 'Turret'], 'components': {'Position': {'x': 1.5},
                         'Misc': {'flag': true, 'note': 'Grün\\n\\'2\\''}, 'Tracked': {}}}""").has("/assemblages/Tank", """
                        {'extends': ['Vehicle'], 'children': {'turret': {'assemblage': 'Turret', 'components': {}}},
                         'components': {'Position': {'x': -3.0, 'y': 2.0}, 'Misc': {'note': '007'}, 'Tracked': null}}""");
    }

    static Stream<Arguments> whatIsAmbiguousOrUnreadable() {
        return Stream.of(
                arguments("assemblage,Health.hp\nA,\"1,000\"", 2, 2, "decimals or thousands"),
                arguments("assemblage,Health.hp,Health.max\nA,1,000", 2, 3, "one number or two cells"),
                arguments("assemblage,Health.hp,Health.max\nA,1,500\nB,1,500,", 3, 3, "one number or two cells"),
                arguments("assemblage,Health.hp,Misc.note\nA,5,\nB,1,500,", 3, 3, "one number or two cells"),
                arguments("assemblage,Health.hp,description\nA,5,\nB,1,500,", 3, 3, "one number or two cells"),
                arguments("assemblage,Health.hp\nA,1,500", 2, 3, "no heading"),
                arguments("assemblage\tPosition.x\nA\t1,5", 2, 2, "decimals or thousands"),
                arguments("assemblage;Position.x\nA;1.000", 2, 2, "Write 1,000 or 1000"),
                arguments("assemblage;Position.x\nA;1.000,5", 2, 2, "thousands"),
                arguments("Title\nassemblage,description,Misc.note\nA,\"a\nb\",Grün", 3, 3, "Save it as UTF-8"),
                arguments("assemblage,Misc.note,description\nA,\"Grün\",b", 2, 2, "Save it as UTF-8"),
                arguments("PK\3\4\24\0", 1, 1, ".xlsx"),
                arguments("name,Health.hp\nA,1", 1, 1, "no header"),
                arguments("```csv\nassemblage\nA\n```", 4, 1, "code fence"),
                arguments("assemblage\nA\n\nA", 4, 1, "also in row 2"),
                arguments("assemblage,Health.hp,health.HP", 1, 3, "also column 2"),
                arguments("assemblage,Helth.hp\nA,1\nB,2", 1, 2, "Did you mean 'Health.hp'?"),
                arguments("assemblage,Health.hp\n,1", 2, 1, "no name"),
                arguments("assemblage,description\nA,\"open\nB,b", 2, 2, "quote"),
                arguments("assemblage,Tracked\nA,maybe", 2, 2, "neither true nor false"),
                arguments("assemblage,Health.hp,Health\nA,1,false", 2, 3, "both removes"),
                arguments("assemblage,Health.max,Health.hp\nA,1,1.5", 2, 3, "whole number"),
                arguments("assemblage,Misc.extra\nA,{a", 2, 2, "JSON"),
                arguments("assemblage,Tracked,extends\nA,x,Vehicel", 2, 3, "Did you mean 'Vehicle'?"),
                arguments("assemblage,Tracked,Gun.target\nA,x,@wing", 2, 3, "wing"),
                arguments("assemblage" + ",".repeat(16_384) + "x", 1, 16_385, "16,384 columns"));
    }

    @ParameterizedTest(name = "{3}")
    @MethodSource
    void whatIsAmbiguousOrUnreadable(String sheet, int row, int column, String cause) {
        String before = export();

        Answer refusal =
                apply(sheet.getBytes(ISO_8859_1), "").has("/line", "" + row).has("/column", "" + column);

        assertThat(refusal.at("/detail").asText())
                .startsWith("Row " + row + ", column " + column)
                .contains(cause);
        assertThat(refusal.at("/errors")).isEmpty();
        assertThat(export()).isEqualTo(before);
    }

    @Test
    void aHeadingThatCanBeReadTwoWaysIsRefusedAndNeverExported() {
        api.post(world + "/definitions", """
                {'components': {'a': {'fields': {'b': 'int', 'x': 'int', 'X': 'int'}}, 'a.b': {}, 'm.n': {'fields': {'o.p': 'int'}}},
                 'assemblages': {'A': {'components': {'a': {'b': 1, 'x': 2, 'X': 3}, 'm.n': {'o.p': 4}}}}}""").is(200);

        apply("assemblage,a.b").refused(400, "invalid_definition", "the field 'b' of 'a'", "the component 'a.b'");
        apply("assemblage,A.x").refused(400, "invalid_definition", "the field 'x' of 'a'", "the field 'X' of 'a'");
        assertThat(export()).contains("a.x,a.X,m.n.o.p").doesNotContain("a.b");
        apply(export()).has("/updated/assemblages", "[]");
    }

    @Test
    void unknownColumnsAreInferredFromTheirCells() {
        apply(
                        "assemblage;Loot.gold;loot.odds;Loot.rare;Loot.name;Boss\nA;5;0,5;TRUE;[axe];x".getBytes(UTF_8),
                        "?infer=true")
                .has("/created/components", "['Loot', 'Boss']");

        api.get(world + "/assemblages/A")
                .has("/resolved", "{'Loot': {'gold': 5, 'odds': 0.5, 'rare': true, 'name': '[axe]'}, 'Boss': {}}");
    }

    @Test
    void numbersAsPeopleTypeThemAreInferredAsNumbers() {
        apply("assemblage;Loot.bonus;Loot.odds\nA;+2;,5\nB;-1;-.25".getBytes(UTF_8), "?infer=true")
                .is(200);

        api.get(world + "/assemblages/A").has("/resolved/Loot", "{'bonus': 2, 'odds': 0.5}");
        api.get(world + "/assemblages/B").has("/resolved/Loot", "{'bonus': -1, 'odds': -0.25}");
    }

    @Test
    void nullInAnInferredTextColumnMeansTheSameTheSecondTime() {
        byte[] sheet = "assemblage,Loot.name\nA,axe\nB,null".getBytes(UTF_8);
        apply(sheet, "?infer=true").is(200);

        apply(sheet, "?infer=true").has("/updated/assemblages", "[]");
    }

    @Test
    void anEnumValueLosesTheSpacesInsideItsQuotes() {
        apply("assemblage,Gun.shell\nA,\" SMOKE\u00a0\"").is(200);

        api.get(world + "/assemblages/A").has("/components", "{'Gun': {'shell': 'SMOKE'}}");
    }

    @Test
    void aComponentMarkedTrueIsAddedEvenIfItsFieldsAreNull() {
        apply("assemblage,Health,Health.hp\nA,true,null\nB,,null").is(200);

        api.get(world + "/assemblages/A").has("/components", "{'Health': {}}");
        api.get(world + "/assemblages/B").has("/components", "{}");
    }

    @Test
    void aRowWithTheFormerNameStopsARename() {
        String before = export();

        api.post(
                        world + "/definitions",
                        "{'assemblages': {'Panzer': {'renamedFrom': 'Tank'}},"
                                + " 'patches': ['assemblage,Health.hp\\nTank,5']}")
                .refused(400, "invalid_definition", "Row 2, column 1", "renames it to 'Panzer'");

        assertThat(export()).isEqualTo(before);
    }

    @Test
    void exportedTextIsNoFormula() {
        api.put(
                        world + "/assemblages/=A",
                        "{'description': '+1', 'components': {'Misc': {'note': '-x', 'real': -1},"
                                + " 'Gun': {'target': '@parent'}}}")
                .is(201);

        assertThat(export().replace("\"", "")).contains("\r\n'=A,,'+1,", ",'@parent,", ",-1.0,'-x");
        api.get(world + "/assemblages?format=xls").refused(400, "invalid_request", "json or csv");
    }

    @Test
    void anyValueComesBackUnchanged() {
        api.post(world + "/definitions", """
                {'components': {'Odd': {'fields': {'maybe': {'type': 'text', 'optional': true}, 'count': {'type': 'int', 'optional': true},
                  'crew': 'entities', 'merged': {'type': 'json', 'merge': true}}}}}""").is(200);
        List<String> parts = List.of(
                "=", "+", "-", "@", "'", "\"", " ", "\u00a0", "\u2003", "\t", "\n", "\r", ",", ";", "null", "TRUE",
                "007", "1.10", "a", "é", "#");
        Random random = new Random(17);
        World live = api.store.world(name);
        Assemblage[] all = IntStream.range(0, 600)
                .mapToObj(i -> {
                    String text = random.ints(i % 4, 0, parts.size())
                            .mapToObj(parts::get)
                            .collect(Collectors.joining());
                    return Assemblage.named(text.replaceAll("[,\\p{Cntrl}]", "") + i + (i % 7 == 0 ? " " : ""))
                            .withDescription(text)
                            .with(
                                    "Misc",
                                    Values.of("note", text)
                                            .with("extra", i % 5 == 0 ? Json.parse("-1.10") : Json.of(text))
                                            .with("big", random.nextLong())
                                            .with("single", random.nextFloat())
                                            .with(
                                                    "real",
                                                    i % 2 == 0
                                                            ? Double.NEGATIVE_INFINITY
                                                            : Double.longBitsToDouble(random.nextLong())))
                            .with(
                                    "Odd",
                                    Values.of("maybe", i % 9 == 0 ? null : text)
                                            .with("count", i % 2 == 0 ? null : i)
                                            .with("crew", i % 2 == 0 ? List.of() : List.of("@parent"))
                                            .with("merged", Json.parse("{\"a\":null,\"b\":{\"c\":1}}")));
                })
                .toArray(Assemblage[]::new);
        live.define(all);
        live.define(Assemblage.named("Heir")
                .extending(Stream.of(all).limit(30).map(Assemblage::name).toArray(String[]::new)));
        String sheet = export();

        apply(sheet).is(200).has("/updated/assemblages", "[]").has("/created/assemblages", "[]");
        live.define(Stream.of(all).map(each -> Assemblage.named(each.name())).toArray(Assemblage[]::new));
        assertThat(apply(sheet).at("/updated/assemblages")).hasSize(all.length);
        assertThat(live.define(all).changed()).isFalse();
    }

    @Test
    void aRoguelikeGoesOutAndComesBackWithNoChange() throws IOException {
        String document = Files.readString(SharedData.file("roguelike.json"));
        api.send("POST", world + "/definitions", document).is(200);
        int count = api.items(world + "/assemblages").size();

        Answer report =
                apply(export()).is(200).has("/updated/assemblages", "[]").has("/created/assemblages", "[]");

        assertThat(report.at("/unchanged/assemblages")).hasSize(count);
        assertThat(export()).contains("weapon.base_damage");
    }

    @Test
    void theManualsSheetDoesWhatItsPageSays() throws IOException {
        api.post(
                        world + "/definitions",
                        "{'components': {'Stats': {'fields': {'hp': 'int', 'speed': 'double'}}, 'Hostile': {}}}")
                .is(200);
        Pattern.compile("(?s)```csv\\R(.*?)```")
                .matcher(Files.readString(Path.of("docs", "sheets.md")))
                .results()
                .forEach(example -> apply(example.group(1)).is(200));

        api.get(world + "/assemblages/Chief").has("/resolved", "{'Stats': {'hp': 40, 'speed': 1.5}, 'Hostile': {}}");
        api.get(world + "/assemblages/Tame%20goblin").has("/resolved", "{'Stats': {'hp': 10, 'speed': 1.0}}");
    }
}
