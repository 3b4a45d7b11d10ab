package dev.entable.sql.crash;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.entable.CommitMode;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StuckIT {
    @Test
    void sigtermEndsAServerWhoseSystemSpinsAndTheWorldStaysPaused(@TempDir Path folder) throws Exception {
        Site site = Site.h2(folder);
        long tick;
        try (ServerProcess server = Launcher.shared().serve(site, CommitMode.BACKGROUND, "--max-tick-millis=2000")) {
            server.send("POST", "/ledger/events", "{\"type\": \"Spin\"}");
            server.awaitOutput(Pattern.compile("(?s)stuck in the system 'count'.*at .*Ledger\\.count"));
            tick = server.status(Ledger.NAME).get("tick").asLong();
            assertThat(server.request("GET", "/health", "").statusCode()).isEqualTo(503);
            server.terminate();
        }

        try (ServerProcess server = Launcher.shared().serve(site, CommitMode.TICK)) {
            JsonNode status = server.status(Ledger.NAME);
            assertThat(status.get("running").asBoolean()).isFalse();
            assertThat(status.get("tick").asLong()).isEqualTo(tick);
            assertThat(server.output()).contains("'ledger' stays paused", "'count'");
        }
    }
}
