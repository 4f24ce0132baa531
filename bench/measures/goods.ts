import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { MODULES } from "@/bridge";
import { checkServer } from "@/bridge/check";
import { withCleanUp } from "@/cli/clean-up";
import { MINUTE_MS } from "@/lib/platform/base/time";
import { startCrowd, timeUntil } from "../crowd";
import { median, type Measure } from "../measure";

const MINUTES = 2;
/** One for each `save_seconds`, which is 30 by default. */
const MOST_SAVES_PER_MINUTE = 2;

const STACKS = [
  () => '{id:"minecraft:wheat",count:64}',
  (wear: number) => `{id:"minecraft:iron_pickaxe",count:1,components:{"minecraft:damage":${wear}}}`,
];

/** Counts the saves that goods ask of the game while idle, and while 100 players sell in turn. */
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
    const sales: number[] = [];
    const start = performance.now();
    for (let number = 0; performance.now() - start < MINUTES * MINUTE_MS; number++) {
      const [player, stack] = [players[number % players.length], STACKS[number % STACKS.length]];
      assert.ok(player && stack);
      player.holdStack(stack(1 + (number % 200)));
      const selling = () => Promise.resolve(player.type("/trigger classeur.sell set 250"));
      sales.push(await timeUntil(selling, () => player.freeSlots.length === 36));
    }
    const minutes = (performance.now() - start) / MINUTE_MS;
    const saves = game.saveCount - sellingFrom;
    assert.ok(saves <= Math.ceil(minutes * MOST_SAVES_PER_MINUTE), "Goods save too often.");
    const commands = game.received.length;
    await timeUntil(
      () => sleep(0),
      () => readFileSync(`${game.dir}/classeur/modules/goods.json`).includes('"moves":[]'),
    );
    return {
      ratios: { goodsDepositsPerSave: sales.length / saves },
      figures: { goodsUntilTaken: median(sales) },
      counts: {
        goodsDepositsPerMinute: sales.length / minutes,
        goodsSavesPerMinute: saves / minutes,
        goodsSavesPerIdleMinute: sellingFrom - idleFrom,
        goodsRconPerSecond: commands / minutes / 60,
      },
    };
  });
