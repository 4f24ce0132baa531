import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { MODULES } from "@/bridge";
import { checkServer } from "@/bridge/check";
import { withCleanUp } from "@/cli/clean-up";
import { MINUTE_MS } from "@/lib/platform/base/time";
import { startCrowd, timeUntil } from "../crowd";
import { median, type Measure } from "../measure";

const MINUTES = 2;
const SALES_PER_MINUTE = 300;
/** One for each `save_seconds`, which is 30 by default. */
const MOST_SAVES_PER_MINUTE = 2;

const STACKS = [
  () => '{id:"minecraft:wheat",count:64}',
  (wear: number) => `{id:"minecraft:iron_pickaxe",count:1,components:{"minecraft:damage":${wear}}}`,
];

/** Counts the saves that goods ask of the game while 100 players sell steadily, and while idle. */
export const measure: Measure = () =>
  withCleanUp(async (cleanUp) => {
    const { game, players, logged } = await startCrowd(cleanUp, { module: "goods" });
    const status = await checkServer(
      { serverDir: game.dir, player: false, wait: "1" },
      { print() {}, note() {}, interrupted: new AbortController().signal, modules: MODULES },
    );
    assert.equal(status, 0, "The simulated server fails its check.");
    await timeUntil(
      () => sleep(0),
      () => logged.includes("Goods are ready to move."),
    );

    const idleFrom = game.saveCount;
    await sleep(MINUTE_MS);
    const sellingFrom = game.saveCount;
    game.received.length = 0;
    const sales: Promise<number>[] = [];
    const start = performance.now();
    for (let number = 0; number < MINUTES * SALES_PER_MINUTE; number++) {
      await sleep(start + (number * MINUTE_MS) / SALES_PER_MINUTE - performance.now());
      const [player, stack] = [players[number % players.length], STACKS[number % STACKS.length]];
      assert.ok(player && stack);
      player.holdStack(stack(1 + (number % 200)));
      const selling = () => Promise.resolve(player.type("/trigger classeur.sell set 250"));
      const isTaken = () => player.freeSlots.length === 36;
      sales.push(
        timeUntil(selling, isTaken).catch(() =>
          assert.fail(`A sale was not made. The player read: ${player.chat.at(-1)?.text}`),
        ),
      );
    }
    const untilTaken = median(await Promise.all(sales));
    const minutes = (performance.now() - start) / MINUTE_MS;
    const saves = game.saveCount - sellingFrom;
    assert.ok(saves <= Math.ceil(minutes * MOST_SAVES_PER_MINUTE), "Goods save too often.");
    return {
      ratios: { goodsDepositsPerSave: sales.length / saves },
      figures: { goodsUntilTaken: untilTaken },
      counts: {
        goodsDepositsPerMinute: sales.length / minutes,
        goodsSavesPerMinute: saves / minutes,
        goodsSavesPerIdleMinute: sellingFrom - idleFrom,
        goodsRconPerSecond: game.received.length / minutes / 60,
      },
    };
  });
