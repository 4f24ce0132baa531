import { expect, test, vi } from "vitest";
import { createLoginLink, peekLoginLink } from "@/lib/core/auth/login-links";
import { claimDeliveries } from "@/lib/core/deliveries/claim";
import { refreshLeaderboards } from "@/lib/features/leaderboards/refresh";
import { standings } from "@/lib/features/leaderboards/tables";
import { expireOffers } from "@/lib/features/market/close-offer";
import { finishDueTrades } from "@/lib/features/trades/finish-trades";
import { acknowledgeDeliveries } from "@/lib/link/game-commands/acknowledge-deliveries";
import { recordEvents } from "@/lib/link/game-commands/record-events";
import { sendToGame } from "@/lib/link/game-commands/send-to-game";
import { log } from "@/lib/platform/base/log";
import { act, agreeTrade, codeOf, COW, HOUR, list, PIG, stack } from "@/test/economy";
import { createWorld, ENGINES, liveHubOf } from "@/test/world";
import { clockWatcher } from "./future-times";

const AHEAD = 72 * HOUR;

test("a limit counted while the clock was ahead ends in a minute, and still holds", async () => {
  const world = await createWorld({ settings: "market: { transactions_per_minute: 2 }\n" });
  const alice = await world.join("Alice", { [COW]: 9 });
  const deal = () => codeOf(list(world, alice, COW, 5));
  world.advance(AHEAD);
  await deal();
  world.advance(-AHEAD);

  expect([await deal(), await deal(), await deal()]).toEqual(["ok", "ok", "rate_limited"]);
  world.advance(60_000);
  expect(await deal()).toBe("ok");
});

test("leaderboards refreshed while the clock was ahead go on refreshing", async () => {
  const world = await createWorld();
  world.advance(AHEAD);
  await refreshLeaderboards(world);
  world.advance(-AHEAD);
  await world.join("Alice", { [COW]: 1 });
  await refreshLeaderboards(world);
  expect(await world.db.$count(standings)).toBeGreaterThan(0);
});

test("drops made while the clock was ahead do not use up the next days' cap", async () => {
  const world = await createWorld({ settings: "drops: { max_per_hour: 1 }\n" });
  const player = { uuid: await world.join("Alice"), name: "Alice" };
  const kill = () => ({ id: crypto.randomUUID(), type: "kill", entity: "COW", player });
  const hunt = async () => {
    const events = Array.from({ length: 500 }, () => ({
      ...kill(),
      environment: "NORMAL",
      direct: true,
    }));
    return (await recordEvents(world, world.server, { events })).drops.length;
  };
  world.advance(AHEAD);
  expect(await hunt()).toBe(1);
  world.advance(-AHEAD);
  expect([await hunt(), await hunt()]).toEqual([1, 0]);
});

test.each(ENGINES)(
  "what waited on a wrong clock goes on once it is back, on %s",
  async (engine) => {
    const warn = vi.spyOn(log, "warn").mockImplementation(() => {});
    const world = await createWorld({ engine });
    const site = { ...world, live: await liveHubOf(world.db) };
    const [alice, bob] = [
      await world.join("Alice", { [COW]: 2, [PIG]: 1 }),
      await world.join("Bob"),
    ];
    const claim = async () =>
      (await claimDeliveries(site, world.server, { players: [alice], kinds: ["item"] })).deliveries;
    const watch = clockWatcher();

    world.advance(AHEAD);
    await act(world, sendToGame, alice, stack(COW));
    const outcomes = [{ claim: (await claim())[0].claim, result: "deferred" }];
    await acknowledgeDeliveries(world, world.server, { outcomes });
    await agreeTrade(world, alice, bob, [stack(PIG)]);
    await list(world, alice, COW, 5);
    const token = (await createLoginLink(world, world.server, alice)).url.split("/").at(-1);
    await watch(world);
    await finishDueTrades(world);
    expect([await claim(), await world.vault(bob)]).toEqual([[], {}]);

    world.advance(-AHEAD);
    await watch(world);
    await finishDueTrades(world);
    await expireOffers(world);
    expect(warn).toHaveBeenCalledOnce();
    expect(await claim()).toHaveLength(1);
    expect([await world.vault(alice), await world.vault(bob)]).toEqual([{}, { [PIG]: 1 }]);
    expect(await peekLoginLink(world, token)).not.toBeNull();

    world.advance(48 * HOUR);
    await expireOffers(world);
    expect(await world.vault(alice)).toEqual({ [COW]: 1 });
    expect(await peekLoginLink(world, token)).toBeNull();
  },
);
