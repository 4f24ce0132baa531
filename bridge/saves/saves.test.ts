import { appendFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { until } from "@/test/bridge";
import { createGoodsLink, WHEAT } from "@/test/goods-link";
import { createGame } from "@/test/simulator";
import { WorldSaves } from "../game/world-saves";
import { localGameFiles } from "../host/game-files";
import { isBeingBackedUp } from "./backups";
import { nextSave } from "./next-save";

async function createBridge() {
  const server = await createGame();
  const stopping = new AbortController();
  onTestFinished(() => stopping.abort());
  const game = { run: (command) => server.run(command) };
  const bridge = {
    ...{ game, saves: new WorldSaves(), host: { server: localGameFiles(server.dir) } },
    ...{ timing: { pollMs: 1, replyMs: 60_000 }, stopping: stopping.signal },
  };
  /** `looked` returns once the request has considered saving a few more times. */
  function ask(seconds = 0) {
    const isWanted = vi.fn(() => true);
    const saved = nextSave(bridge, game, { seconds: () => seconds, isWanted });
    async function looked() {
      isWanted.mockClear();
      await until(() => expect(isWanted.mock.calls.length).toBeGreaterThan(3));
    }
    return { saved, looked };
  }
  return { server, bridge, ask };
}

test("requests wait out the interval together, and are told how their one save went", async () => {
  const { server, bridge, ask } = await createBridge();
  expect(await ask(30).saved).toBe(true);
  const waiting = [ask(30), ask(30), ask(3600)];
  await waiting[0].looked();
  expect(server.saveCount).toBe(1);

  server.failSaves();
  vi.spyOn(Date, "now").mockReturnValue(Date.now() + 30_000);
  expect(await Promise.all(waiting.map(({ saved }) => saved))).toEqual([false, false, false]);
  expect([server.saveCount, bridge.saves.msUntil(30)]).toEqual([2, 30_000]);
});

test("a save that is under way does not answer a later request", async () => {
  const { server, bridge, ask } = await createBridge();
  let finish;
  const first = bridge.saves.run({ run: () => new Promise((resolve) => (finish = resolve)) });
  const { saved, looked } = ask();
  await looked();
  finish("Saved the game");
  expect([await first, await saved, server.saveCount]).toEqual([true, true, 1]);
});

test("no save is asked for during a backup, which no player can feign", async () => {
  const { server, bridge, ask } = await createBridge();
  const isHeld = () => isBeingBackedUp(bridge.game, bridge.host.server);
  const said = "<Ann> [Rcon: Automatic saving is now disabled]";
  appendFileSync(`${server.dir}/logs/latest.log`, `[12:00:00] [Server thread/INFO]: ${said}\n`);
  expect(await isHeld()).toBe(false);

  await server.run("save-off", { name: "Rcon", informsOps: true });
  const { saved, looked } = ask();
  await looked();
  expect(server.saveCount).toBe(0);
  await server.run("save-on", { name: "Rcon", informsOps: true });
  expect(await saved).toBe(true);

  await server.run("save-off", { name: "Rcon", informsOps: true });
  expect(await isHeld()).toBe(true);
  vi.spyOn(performance, "now").mockReturnValue(performance.now() + 31 * 60_000);
  expect(await isHeld()).toBe(false);
});

test("goods ride on another module's save, and never add their own", async () => {
  const link = await createGoodsLink({ saveSeconds: 120 });
  const { game } = link;
  const bridge = link.running();
  const save = () => nextSave(bridge, bridge.game, { seconds: () => 0 });
  const ann = await link.join("Ann");
  await save();

  ann.holdStack(WHEAT);
  await link.deposit(ann);
  await link.polled();
  expect([game.saveCount, await link.deposits()]).toEqual([1, []]);
  expect(await save()).toBe(true);
  await link.settled();
  expect([game.saveCount, await link.deposits()]).toEqual([2, ["credited"]]);
});
