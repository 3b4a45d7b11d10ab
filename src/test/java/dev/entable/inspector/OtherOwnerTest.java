package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.http.Server;
import dev.entable.http.ServerOptions;
import dev.entable.testing.Postgres;
import org.junit.jupiter.api.Test;

class OtherOwnerTest extends InspectorFixture {
    private String database;

    @Override
    Options storage() {
        database = Postgres.shared().newDatabase();
        return Options.database(database);
    }

    @Test
    void aWorldOfAnotherServerLinksToTheSameViewThere() {
        Server other = Server.bind(ServerOptions.LOOPBACK);
        try (Entable owner = Entable.open(Options.database(database).withAdvertised(other.address()));
                Server serving = other.serve(owner)) {
            owner.world("far").edit(transaction -> transaction.spawn().setLabel("beacon"));
            openPage("/#/w/far/entities?id=1");

            browser.find(".banner", "Another server owns this world");
            browser.click(".banner a", serving.address().getAuthority());

            awaitValue("Entity label", "beacon");
            assertThat(browser.driver().getCurrentUrl()).isEqualTo(serving.address() + "/#/w/far/entities?id=1");
            browser.leave();
        }
    }
}
