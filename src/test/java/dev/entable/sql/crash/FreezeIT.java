package dev.entable.sql.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.CommitMode;
import dev.entable.testing.Slow;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Freezes a busy server at random moments, and opens a copy of its H2 file, which is what a kill at that moment would
 * have left. That needs no restart, so it tries many more moments than {@link KillIT}: {@code -Dentable.freezes}.
 */
@Slow
class FreezeIT {
    private static final int FREEZES = Integer.getInteger("entable.freezes", 15);

    @ParameterizedTest
    @EnumSource(names = {"BACKGROUND", "JOURNAL"})
    void anH2FileIsWholeAtEveryMoment(CommitMode mode, @TempDir Path folder) throws Exception {
        Random random = new Random(Long.getLong("entable.seed", 1));
        Site site = Site.h2(folder);
        Workload workload = new Workload(mode);
        int unfinished = 0;
        try (ServerProcess server = Launcher.shared().serve(site, mode)) {
            workload.start(server);
            workload.awaitProgress();
            for (int freeze = 1; freeze <= FREEZES; freeze++) {
                Thread.sleep(random.nextInt(100));
                server.freeze();
                Site.Remains remains = site.inspect();
                Audit.check(workload, remains.worlds());
                server.thaw();
                unfinished += remains.unfinished() ? 1 : 0;
                if (freeze % 100 == 0) {
                    System.out.printf("%d freezes (%d amid a change of tables)%n", freeze, unfinished);
                }
            }
            assertThat(workload.stop()).as(server.output()).isZero();
        }
    }
}
