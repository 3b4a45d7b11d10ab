package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Options;
import dev.entable.model.Values;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class SqlConsoleWriteTest extends InspectorFixture {
    private static final String SHIFT = "UPDATE k_position SET x = x + 1";

    @Override
    Options storage() {
        return Options.folder(folder.resolve("data"));
    }

    @Test
    void anUpdateShowsOldAndNewValuesAndWritesOnlyOnceConfirmed() {
        open("sql");
        run("""
                /* select */ WITH far AS (SELECT knowledge_id FROM k_position WHERE x > 1)
                UPDATE k_position p SET x = greatest(p.x, 200), y = length('a, where') -- set
                WHERE knowledge_id IN (SELECT * FROM far);""");
        awaitTexts("dialog h2", "Update Position of 1 entity?");
        awaitTexts("dialog td", "#2", "100.0 → 200.0", "50.0 → 8");
        browser.click("dialog button", "Cancel");
        browser.find(".notice", "Nothing was changed");
        assertThat(entity(2).get(POSITION)).isEqualTo(new Position(100, 50));

        browser.click("button", "Dry run");
        confirm("Update");
        browser.find(".notice", "Updated Position of 1 entity.");
        assertThat(entity(2).get(POSITION)).isEqualTo(new Position(200, 8));
    }

    @Test
    void aNewValueIsShownAsItsFieldWillHoldIt() {
        define("components: {Lamp: {fields: {power: float, lit: bool}}}");
        edit(2, rock -> rock.set("Lamp", Values.EMPTY));
        open("sql");
        run("UPDATE k_lamp SET POWER = 16777217.0, \"lit\" = 1");

        awaitTexts("dialog td", "#2", "0.0 → 1.6777216E7", "false → true");
    }

    @Test
    void aDeleteNamesWhatGoesAndSaysIfMoreMatchedInTheEnd() {
        world.edit(transaction -> transaction.spawn().set("ChildOf", Values.of("parent", 2)));
        open("sql");
        run("delete from k_velocity");
        awaitTexts("dialog h2", "Remove Velocity from 1 entity?");
        awaitTexts("dialog td", "#1", "1.0");
        confirm("Remove");
        browser.find(".notice", "Removed Velocity from 1 entity.");

        run("DELETE FROM world_main.entity WHERE debug_label = 'rock'");
        awaitTexts("dialog li", "Destroyed as children1 entity#3");
        edit(1, ship -> ship.setLabel("rock"));
        confirm("Destroy");
        browser.find(".notice", "Destroyed 2 entities. The dry run had matched 1.");
        assertThat(world.status().entityCount()).isZero();
    }

    @Test
    void aWriteInASharedUrlWaitsForTheUser() {
        open("sql?q=" + URLEncoder.encode(SHIFT, StandardCharsets.UTF_8));
        browser.find(".notice", "It has not run");
        assertThat(valueOf("SQL")).isEqualTo(SHIFT);
        assertThat(browser.all("dialog")).isEmpty();
        assertThat(entity(2).get(POSITION).x()).isEqualTo(100);
    }

    @Test
    void confirmingAgainAfterALostAnswerWritesOnce() {
        loseTheAnswerOfAWrite();
        confirm("Update");

        browser.find(".notice", "Updated Position of 2 entities.");
        assertThat(entity(2).get(POSITION).x()).isEqualTo(101);
    }

    @Test
    void givingUpAfterALostAnswerDoesNotClaimThatNothingChanged() {
        loseTheAnswerOfAWrite();
        browser.click("dialog button", "Cancel");
        browser.find(".notice", "It may have been written");
    }

    @Test
    void aStatementThatIsRunAnewAfterALostAnswerDoesWhatItsPreviewShows() {
        loseTheAnswerOfAWrite();
        browser.click("dialog button", "Cancel");
        browser.find(".notice", "It may have been written");
        run(SHIFT);
        browser.find("dialog td", "101.0 → 102.0");
        confirm("Update");

        browser.find(".notice", "Updated Position of 2 entities.");
        assertThat(entity(2).get(POSITION).x()).isEqualTo(102);
    }

    @Test
    void namesThatLookLikeKeywordsDoNotChangeWhatAStatementIs() {
        open("sql");
        run("WITH drop AS (SELECT 7) SELECT * FROM drop");
        awaitTexts(".result td", "7", "");

        run(
                "WITH delete (n) AS (SELECT 7), set AS (SELECT 1) UPDATE k_velocity AS set SET dx = (SELECT n FROM delete)");
        awaitTexts("dialog h2", "Update Velocity of 1 entity?");
        awaitTexts("dialog td", "#1", "1.0 → 7");
        browser.click("dialog button", "Cancel");
        browser.find(".notice", "Nothing was changed");

        run("DELETE FROM k_velocity AS set WHERE set.dx = 1");
        awaitTexts("dialog h2", "Remove Velocity from 1 entity?");
    }

    @Test
    void aDryRunThatEndsInThePastCannotBeConfirmed() {
        world.step(2);
        open("sql");
        Network.Held dryRun = network.holdAnswer("POST", "dryRun=true");
        run(SHIFT);
        browser.click(named("View the tick before"));
        browser.find(".banner.past");
        dryRun.release();
        confirm("Update");

        browser.find("dialog .problem", "The past is read-only");
        assertThat(entity(2).get(POSITION).x()).isEqualTo(100);
    }

    @Test
    void aLateDryRunAsksNothingOnceAnotherStatementHasRun() {
        open("sql");
        Network.Held preview = network.holdAnswer("POST", "dryRun=true");
        run(SHIFT);
        preview.await();
        run("SELECT 7");
        awaitTexts(".result td", "7", "");
        preview.release();

        run("DELETE FROM k_velocity");
        awaitTexts("dialog h2", "Remove Velocity from 1 entity?");
    }

    @Test
    void whatCannotBeWrittenIsExplainedWithoutAQuestion() {
        world.step(2);
        open("sql");
        run("UPDATE k_position SET z = 1");
        browser.find(".problem", "Column 'z' does not exist");
        run("INSERT INTO entity VALUES (9)");
        browser.find(".problem", "Rows are not inserted");
        run("SELEC 1");
        awaitTexts(".problem", "Expected SELECT but found 'selec'. Write one SELECT, UPDATE or DELETE.");
        run(SHIFT + " WHERE x < 0");
        browser.find(".notice", "No row matches");

        browser.click(named("View the tick before"));
        browser.find(".banner.past");
        run(SHIFT);
        browser.find(".problem", "The past is read-only");
        assertThat(browser.all("dialog")).isEmpty();
    }

    private void loseTheAnswerOfAWrite() {
        open("sql");
        run(SHIFT);
        browser.find("dialog");
        Network.Held answer = network.holdAnswer("POST", "write=true");
        confirm("Update");
        answer.lose();
        browser.find("dialog .problem", "does not answer");
    }

    private void run(String sql) {
        browser.type(named("SQL"), sql, Keys.chord(Keys.CONTROL, Keys.ENTER));
    }
}
