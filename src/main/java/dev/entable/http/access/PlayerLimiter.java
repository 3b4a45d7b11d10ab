package dev.entable.http.access;

import dev.entable.http.exchange.Call;
import dev.entable.http.exchange.Route;
import dev.entable.http.player.Player;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.text.Wording;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Bounds each player's requests: how many come in a second, and how many are in progress. */
public final class PlayerLimiter {
    /** More than the six connections of a browser. */
    private static final int MAX_IN_PROGRESS = 8;

    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

    private static final class Account {
        /** Each request moves this on by its share of a second. It may be up to a second ahead, which allows a burst. */
        long paidUntil = System.nanoTime();

        int inProgress;
    }

    private final long perSecond;
    private final Map<String, Account> accounts = new HashMap<>();
    private int sweepAt;

    public PlayerLimiter(Limits limits) {
        perSecond = limits.get(Limit.PLAYER_REQUESTS);
    }

    /** Runs the action unless the player is over a limit. */
    public void admit(Player player, Route.Action action, Call call) throws IOException {
        Account account = enter(player);
        try {
            action.answer(call);
        } finally {
            synchronized (this) {
                account.inProgress--;
            }
        }
    }

    private synchronized Account enter(Player player) {
        if (accounts.size() > sweepAt) {
            long now = System.nanoTime();
            accounts.values().removeIf(account -> account.inProgress == 0 && account.paidUntil - now <= 0);
            sweepAt = 2 * accounts.size() + 64;
        }
        Account account = accounts.computeIfAbsent(player.key(), key -> new Account());
        long now = System.nanoTime();
        long ahead = Math.max(0, account.paidUntil - now) + SECOND / perSecond;
        if (ahead > SECOND) {
            throw new EntableException(
                    ErrorCode.BUSY,
                    "This player is over the limit of " + Wording.count(perSecond, "request", "requests")
                            + " in a second. Slow down, or raise " + Limit.PLAYER_REQUESTS.option() + ".");
        }
        if (account.inProgress == MAX_IN_PROGRESS) {
            throw new EntableException(
                    ErrorCode.BUSY,
                    "This player has " + MAX_IN_PROGRESS + " requests in progress, which is the most. Wait for one.");
        }
        account.paidUntil = now + ahead;
        account.inProgress++;
        return account;
    }
}
