package dev.entable.sql;

import static dev.entable.sql.TestDatabase.refusal;
import static dev.entable.sql.TestDatabase.save;
import static dev.entable.sql.TestDatabase.stream;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.model.Component;
import dev.entable.model.DefineOption;
import dev.entable.model.Definitions;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Values;
import dev.entable.sql.crash.Await;
import dev.entable.testing.Logs;
import dev.entable.testing.Postgres;
import dev.entable.testing.Slow;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What users attach to a world's tables on PostgreSQL is kept, or else named. */
class DependantsTest {
    private static final Field COINS = Field.of("coins", FieldType.INT);
    private static final Field OWNER = Field.of("owner", FieldType.TEXT);
    private static final Field GEMS = Field.of("gems", FieldType.INT).withDefault(3);
    private static final String VIEW = "CREATE VIEW public.rich AS SELECT coins FROM world_main.k_purse";

    private final TestDatabase database = new TestDatabase(Postgres.shared().newDatabase());
    private final Entable store = database.open();
    private final World world = store.world("main");

    @BeforeEach
    void fund() {
        world.define(purse(COINS, OWNER));
        world.edit(tx -> {
            tx.spawn().set("Purse", Values.of("coins", 5).with("owner", "a"));
            tx.spawn().set("Purse", Values.of("coins", 7).with("owner", "b"));
        });
    }

    @AfterEach
    void theTablesHoldWhatTheWorldShowed() {
        String expected = save(store.world("main"));
        store.close();
        assertThat(database.runTimeTables()).noneMatch(table -> table.contains("entable_"));
        database.with(reopened -> assertThat(save(reopened)).isEqualTo(expected));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CREATE VIEW public.v AS SELECT * FROM %s                           | SELECT count(*) > 0 FROM v
            CREATE MATERIALIZED VIEW public.v AS SELECT coins FROM %s          | SELECT count(*) > 0 FROM v
            CREATE INDEX mine ON %s (coins)                                    | SELECT true FROM pg_class WHERE relname = 'mine'
            GRANT SELECT ON %s TO PUBLIC                                       | SELECT has_table_privilege('public', '%s', 'SELECT')
            GRANT SELECT (owner) ON %s TO PUBLIC                               | SELECT has_column_privilege('public', '%s', 'owner', 'SELECT')
            CREATE PUBLICATION p FOR TABLE %s                                  | SELECT true FROM pg_publication_tables
            CREATE POLICY mine ON %s USING (coins > 0)                         | SELECT true FROM pg_policy
            ALTER TABLE %s ADD CONSTRAINT mine CHECK (coins > 0)               | SELECT true FROM pg_constraint WHERE conname = 'mine'
            CREATE TABLE public.t (id BIGINT CONSTRAINT mine REFERENCES %s)    | SELECT true FROM pg_constraint WHERE conname = 'mine'
            CREATE FUNCTION public.mine(%s) RETURNS int LANGUAGE sql RETURN 1  | SELECT true FROM pg_proc WHERE proname = 'mine'
            COMMENT ON TABLE %s IS 'mine'                                      | SELECT true FROM pg_description WHERE description = 'mine'
            """)
    void eachKindSurvivesANewFieldARenameAndALoad(String attach, String check) {
        database.execute(attach.formatted("world_main.k_purse"));

        Field gold = Field.of("gold", FieldType.INT).renamedFrom("coins");
        world.define(purse(GEMS, COINS.withDefault(1), OWNER));
        world.define(Component.named("Wallet", GEMS, gold, OWNER).renamedFrom("Purse"));
        store.load("main", stream(save(world)));

        assertThat(database.rows(check.formatted("world_main.k_wallet"))).containsExactly("true");
        assertThat(database.rows("SELECT gold, gems FROM world_main.k_wallet ORDER BY 1"))
                .containsExactly("5 3", "7 3");
        assertThatThrownBy(() -> database.execute("DELETE FROM world_main.k_wallet"))
                .hasMessageContaining("cannot be edited");
    }

    @Test
    void aTriggerAndAForeignKeySeeOnlyTheRowsThatALoadChanges() {
        world.edit(tx -> tx.spawn().set("Purse", Values.EMPTY));
        String earlier = save(world);
        world.edit(tx -> {
            tx.entity(new EntityId(2)).patch("Purse", Values.of("coins", 8));
            tx.entity(new EntityId(3)).destroy();
            tx.spawn().set("Purse", Values.EMPTY);
        });
        database.execute(
                "CREATE TABLE public.audit (entry TEXT)",
                """
                CREATE FUNCTION public.audit() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                  INSERT INTO public.audit VALUES (TG_OP || ' ' || COALESCE(NEW.knowledge_id, OLD.knowledge_id));
                  RETURN NULL;
                END $$""",
                "CREATE TRIGGER audit AFTER INSERT OR UPDATE OR DELETE ON world_main.k_purse"
                        + " FOR EACH ROW EXECUTE FUNCTION public.audit()",
                "CREATE TABLE public.note (id BIGINT REFERENCES world_main.entity ON DELETE CASCADE)",
                "INSERT INTO public.note VALUES (1), (4)");

        store.load("main", stream(earlier));
        world.define(purse(COINS, OWNER, GEMS));

        assertThat(database.rows("SELECT * FROM audit")).containsExactlyInAnyOrder("UPDATE 2", "INSERT 3", "DELETE 4");
        assertThat(database.rows("SELECT * FROM note")).containsExactly("1");
    }

    @Test
    void aTriggerThatNamesARenamedColumnIsNamedAndBlamed() throws Exception {
        database.execute(
                "CREATE FUNCTION public.tax() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM NEW.Coins; RETURN NULL; END'",
                "CREATE TRIGGER tax AFTER INSERT ON world_main.k_purse FOR EACH ROW EXECUTE FUNCTION public.tax()");
        Field payer = Field.of("payer", FieldType.TEXT).renamedFrom("owner");
        assertThat(world.define(purse(COINS, payer)).warnings()).isEmpty();

        assertThat(world.define(purse(Field.of("gold", FieldType.INT).renamedFrom("coins"), payer))
                        .warnings())
                .singleElement()
                .asString()
                .contains("trigger 'tax'", "column 'coins'");

        assertThatThrownBy(() -> world.edit(tx -> tx.spawn().set("Purse", Values.EMPTY)))
                .hasMessageContaining("Check the triggers");
        Await.until("the world is back", store::healthy);
    }

    @Test
    void aViewFollowsItsFieldThroughRenamesAndARewindAndNeverShowsAnother() {
        database.execute(VIEW);
        world.setHistory(10);
        world.step(2);
        world.define(purse(Field.of("gold", FieldType.INT).renamedFrom("coins"), OWNER));
        world.define(purse(COINS, Field.of("gold", FieldType.INT), OWNER));
        assertThat(database.rows("SELECT * FROM rich ORDER BY 1")).containsExactly("5", "7");
        world.rewind(1);
        assertThat(database.rows("SELECT * FROM rich ORDER BY 1")).containsExactly("5", "7");

        assertThat(world.define(definitions(purse(GEMS, OWNER)), DefineOption.FORCE)
                        .warnings())
                .containsExactly("Dropping or retyping the column world_main.k_purse.coins also drops view rich.");
    }

    @Test
    void whatGoesWithAColumnIsNamedInTheDryRunTheReportAndTheLog() {
        database.execute(
                VIEW,
                "CREATE SCHEMA reports",
                "CREATE VIEW reports.richest AS SELECT max(coins) FROM rich",
                "CREATE VIEW reports.owners AS SELECT owner FROM world_main.k_purse",
                "CREATE INDEX by_coins ON world_main.k_purse (coins)");
        Definitions wider = definitions(purse(Field.of("coins", FieldType.LONG), OWNER));

        List<String> foreseen = world.define(wider, DefineOption.DRY_RUN).warnings();

        assertThat(foreseen)
                .map(warning -> warning.replaceFirst(".*k_purse.coins also drops ", ""))
                .containsExactlyInAnyOrder("view rich.", "view reports.richest.", "index world_main.by_coins.");
        assertThat(database.rows("SELECT * FROM reports.richest")).containsExactly("7");
        assertThat(Logs.during(() -> assertThat(world.define(wider).warnings()).isEqualTo(foreseen)))
                .contains(foreseen);
        assertThat(database.rows("SELECT viewname FROM pg_views WHERE schemaname IN ('public', 'reports')"))
                .containsExactly("owners");
    }

    @Test
    void whatGoesWithATableIsNamedByALoadItsDryRunAndADeletion() {
        String empty = save(store.world("empty"));
        database.execute(
                VIEW,
                "GRANT SELECT ON world_main.k_purse TO PUBLIC",
                "CREATE PUBLICATION p FOR TABLE world_main.k_purse",
                "CREATE VIEW public.clock AS SELECT tick FROM world_main.world");

        List<String> foreseen = store.check("main", stream(empty)).repairs();

        assertThat(foreseen)
                .map(repair -> repair.replace("Dropping the table world_main.k_purse also drops ", ""))
                .containsExactlyInAnyOrder(
                        "view rich.",
                        "the grant to PUBLIC.",
                        "publication of table world_main.k_purse in publication p.");
        assertThat(Logs.during(() ->
                        assertThat(store.load("main", stream(empty)).repairs()).isEqualTo(foreseen)))
                .contains(foreseen);
        assertThat(Logs.during(() -> store.delete("main")).lines().filter(line -> line.contains("also drops")))
                .singleElement()
                .asString()
                .endsWith("world_main.world also drops view clock.");
    }

    @Test
    void aUsersConstraintRefusesALoadAndTheWorldGoesOn() {
        String earlier = save(world);
        world.edit(tx -> tx.spawn());
        database.execute(
                "CREATE TABLE public.note (id BIGINT CONSTRAINT noted REFERENCES world_main.entity INITIALLY DEFERRED)",
                "INSERT INTO public.note VALUES (3)");

        assertThat(refusal(ErrorCode.INVALID_TABLES, () -> store.load("main", stream(earlier))))
                .contains("nothing was changed", "noted");

        world.step();
        assertThat(world.view().entityCount()).isEqualTo(3);
    }

    @Test
    void aLoadMendsBrokenTablesThatItKeeps() {
        String earlier = save(world);
        database.execute(
                VIEW,
                "GRANT SELECT ON ALL TABLES IN SCHEMA world_main TO PUBLIC",
                "ALTER TABLE world_main.k_purse ADD \"Odd \"\" name\" INT, DROP owner, ALTER coins DROP NOT NULL",
                "ALTER TABLE world_main.entity DROP CONSTRAINT entity_pkey",
                "ALTER TABLE world_main.component DROP debug_label");

        assertThat(store.load("main", stream(earlier)).repairs())
                .containsExactlyInAnyOrder(
                        "Dropping the table world_main.entity also drops the grant to PUBLIC.",
                        "Dropping the table world_main.component also drops the grant to PUBLIC.");
        assertThat(database.rows("SELECT * FROM rich ORDER BY 1")).containsExactly("5", "7");
    }

    @Test
    void aRandomScriptGivesTheSameSavesWhenEveryTableIsKept() {
        database.execute("ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO PUBLIC");
        store.delete("main");
        World kept = store.world("main");
        long seed = Long.getLong("entable.seed", 1);
        RandomScript script = new RandomScript(seed);
        String earlier = save(kept);
        for (int round = 0; round < 6; round++) {
            IntStream.range(0, 20).forEach(step -> script.step(kept));
            String now = save(kept);
            store.load("main", stream(earlier));
            store.load("main", stream(now));
            earlier = now;
        }
    }

    @Test
    @Slow
    void twoThousandTablesAreKeptOnDefaultSettings() {
        List<Component<?>> components = IntStream.range(1, 2_000)
                .<Component<?>>mapToObj(i -> Component.named("C" + i, OWNER))
                .toList();
        world.define(new Definitions(components, List.of()));
        world.edit(tx -> components.forEach(tx.spawn()::add));
        database.execute("GRANT SELECT ON ALL TABLES IN SCHEMA world_main TO PUBLIC");

        assertThat(store.load("main", stream(save(world))).repairs()).isEmpty();

        assertThat(database.rows("SELECT has_table_privilege('public', 'world_main.k_c1999', 'SELECT')"))
                .containsExactly("true");
    }

    private static Component<Values> purse(Field... fields) {
        return Component.named("Purse", fields);
    }

    private static Definitions definitions(Component<?> component) {
        return new Definitions(List.of(component), List.of());
    }
}
