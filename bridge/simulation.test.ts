// @module-tag slow
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { deliveries } from "@/lib/core/deliveries/tables";
import { sendToGame } from "@/lib/link/game-commands/send-to-game";
import { seededRandom } from "@/lib/platform/base/random";
import { BRISK, cardsOn, createLink } from "@/test/bridge";
import { memoryFiles } from "@/test/config-sync";

const SEED = process.env.SEED ?? "bridge";
const [PLAYERS, ROUNDS, STACKS] = [10, 2, 25];
const RCON_FAULTS = ["drop-request", "drop-reply", { reply: () => "" }];

/** Faults are drawn from the seed; which command meets one also depends on timing. */
function unleashFaults(link, struck) {
  const [forGame, forSite] = [seededRandom(`${SEED} game`), seededRandom(`${SEED} site`)];
  let restarting;
  function killBridge() {
    if (restarting) return;
    struck.kills++;
    restarting = link
      .kill()
      .then(() => link.start())
      .then(() => (restarting = undefined));
  }
  link.game.faults.always((command) => {
    // Polls far outnumber the commands that move an item, so the latter get a higher fault rate.
    const odds = /classeur\.guards|#mark/.test(command) ? 40 : 1500;
    if (forGame(odds) > 0) return undefined;
    if (forGame(4) === 0) return { [forGame(2) ? "before" : "after"]: killBridge };
    struck.game++;
    return RCON_FAULTS[forGame(RCON_FAULTS.length)];
  });
  link.onWrite = () => forGame(150) === 0 && killBridge();
  link.api.fault = () => {
    if (forSite(20) > 0) return undefined;
    if (forSite(5) === 0) {
      struck.restarts++;
      // A moment later, so that calls are cut in the middle of their work.
      setTimeout(() => link.restartSite(), forSite(5));
      return undefined;
    }
    struck.site++;
    return forSite(2) ? "drop-request" : "drop-answer";
  };
  return async () => {
    link.game.faults.always(undefined);
    link.onWrite = link.api.fault = () => undefined;
    await restarting;
  };
}

async function waitFor(everyMs, isDone) {
  while (!isDone()) await sleep(everyMs);
}

/** Withdraws stacks, checks each against what was asked for, and deposits them all. */
async function play(link, player) {
  const { world } = link;
  const random = seededRandom(`${SEED} ${player.name}`);
  await link.game.run(`give ${player.name} stick`);
  for (let round = 0; round < ROUNDS; round++) {
    // A deposit command from the previous round may be handled late. Hold the stick, so that it
    // finds no card in hand.
    player.hold(0);
    const asked = [];
    while (asked.length < STACKS) {
      const stacks = 1 + random(Math.min(8, STACKS - asked.length));
      const amount = 64 * stacks - random(64);
      const request = { asset: random(2) ? "card:pig" : "pack:end_pack", amount };
      const sent = await sendToGame(world, world.asPlayer(player.uuid), player.uuid, request);
      asked.push(...sent.deliveries.map((id, at) => `${id} ${Math.min(64, amount - 64 * at)}`));
    }
    await waitFor(200, () => cardsOn(player).length >= STACKS);
    const carried = cardsOn(player).map(
      ({ data, count }) => `${data.classeur.withdrawal} ${count}`,
    );
    expect(carried.sort()).toEqual(asked.sort());
    await waitFor(50, () => {
      player.hold(1);
      const next = player.held ?? cardsOn(player)[0];
      if (!next) return true;
      player.hold(next.slot);
      player.type("/trigger classeur.deposit");
    });
  }
}

test("1,000 deliveries and deposits under faults lose and double nothing", async () => {
  const files = memoryFiles();
  const timing = { ...BRISK, pollMs: 25, heartbeatMs: 5000 };
  const link = await createLink({ bridge: { files, timing }, started: false });
  await files.write("server.properties", readFileSync(`${link.game.dir}/server.properties`));
  await link.start();
  const names = Array.from({ length: PLAYERS }, (_, number) => `Player${number}`);
  const players = await Promise.all(names.map((name) => link.join(name)));
  const vault = { "card:pig": 5000, "pack:end_pack": 5000 };
  for (const player of players)
    for (const [asset, amount] of Object.entries(vault)) await link.grant(player, asset, amount);

  const struck = { game: 0, site: 0, kills: 0, restarts: 0 };
  const calm = unleashFaults(link, struck);
  const hurrying = setInterval(() => link.hurry(), 300);
  await Promise.all(players.map((player) => play(link, player))).finally(() => {
    clearInterval(hurrying);
    return calm();
  });

  for (const player of players) await link.holds(player, vault);
  await link.polled();
  expect(players.flatMap(cardsOn)).toEqual([]);
  expect(link.game.ground).toEqual([]);
  const states = (await link.world.db.select().from(deliveries)).map(({ state }) => state);
  expect(states).toEqual(Array(PLAYERS * ROUNDS * STACKS).fill("done"));
  await link.isQuiet();
  for (const [fault, count] of Object.entries(struck)) expect(count, fault).toBeGreaterThan(5);
}, 300_000);
