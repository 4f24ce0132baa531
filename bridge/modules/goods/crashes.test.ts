// @module-tag slow
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { decideGoodsDeposits } from "@/lib/modules/goods/custody/decide";
import { goodsDeposits } from "@/lib/modules/goods/tables";
import { OPERATOR } from "@/lib/platform/base/actor";
import { until } from "@/test/bridge";
import { createGoodsLink, textsOn, WHEAT } from "@/test/goods-link";

const CARROTS = '{id:"minecraft:carrot",count:5}';
const idsOn = (player) => player.stacks.map(({ id }) => id.replace("minecraft:", ""));

/**
 * Brings in a player who deposits wheat and receives carrots. No save follows until `resume` is
 * called. Several players may share one link, each for one failure.
 */
async function moveUnsaved(link, name, { isWheatSaved = true } = {}) {
  const player = await link.join(name);
  await link.stock(player, CARROTS);
  link.game.savePlayer(name);
  player.holdStack(WHEAT);
  if (isWheatSaved) link.game.savePlayer(name);
  const resume = link.holdSaves();
  expect(await link.deposit(player)).toBe("taken");
  await link.claim(player, "goods:carrot", 5);
  await until(() => expect(link.news.at(-1)).toMatchObject({ kind: "received" }));
  return { player, resume };
}

async function bothEndWell(link, player) {
  await link.reaches(player, "done");
  await link.holds(player, { "goods:wheat": 64 });
  await link.settled();
  if (!player.online) link.game.join(player.name);
  expect(idsOn(player)).toEqual(["carrot"]);
}

test("after a crash, the player's file settles what it can, and staff get the rest", async () => {
  const link = await createGoodsLink();
  const { game } = link;
  async function crash(name, keep, options) {
    const { player, resume } = await moveUnsaved(link, name, options);
    options?.first?.(player);
    await game.crash({ keep });
    await game.start();
    resume();
    await link.settled();
    await link.ready();
    return game.join(name);
  }
  await bothEndWell(link, await crash("Saved", ["players"]));
  await bothEndWell(link, await crash("Left", [], { first: (player) => player.quit() }));
  await link.isQuiet();

  // The restarted game saves again at once, and that save proves nothing.
  const undone = await crash("Undone", []);
  expect(idsOn(undone)).toEqual(["wheat"]);
  expect(link.news).toContainEqual({ uuid: undone.uuid, kind: "undone" });
  expect(await link.deposits(undone)).toEqual([]);
  expect(await link.states(undone)).toEqual(["uncertain rolled_back"]);

  // The guards and the ledger say that both moves ran, but the inventory has neither.
  const torn = await crash("Torn", ["scoreboard", "storage", "chunks"]);
  expect(await link.deposits(torn)).toEqual(["uncertain"]);
  expect(await link.states(torn)).toEqual(["uncertain rolled_back"]);

  const emptied = await crash("Emptied", [], { isWheatSaved: false });
  expect(await link.deposits(emptied)).toEqual(["uncertain"]);
  for (const { uuid } of [undone, torn, emptied]) expect(await link.world.vault(uuid)).toEqual({});
});

test("a death, a restart, save-off and a lost answer leave no doubt", async () => {
  const link = await createGoodsLink();
  const { game } = link;
  await game.run("gamerule keepInventory true");
  const events = {
    Died: (player) => {
      player.die();
      player.respawn();
    },
    Restarted: () => game.restart(),
    SaveOff: () => game.run("save-off"),
    LostSave: () => game.faults.once("drop-reply", /^save-all/),
    LostReport: () => link.api.failOnce("drop-answer", /goods\/deposits/),
    LostOutcome: () => link.api.failOnce("drop-answer", /outcomes/),
  };
  for (const [name, happen] of Object.entries(events)) {
    const { player, resume } = await moveUnsaved(link, name);
    await happen(player);
    resume();
    await bothEndWell(link, player);
    await link.ready();
  }
  await link.isQuiet();
});

test("nothing is credited or done while the game fails to save", async () => {
  const link = await createGoodsLink();
  const { game } = link;
  const { player: ann, resume } = await moveUnsaved(link, "Ann");
  game.failSaves(1, "silent");
  game.failSaves(1, "refused");
  resume();
  for (const cause of ["did not reach the folder", "cannot save the world"]) {
    await link.logs(cause);
    const again = link.holdSaves();
    await link.ready("unavailable");
    expect([await link.deposits(ann), await link.states(ann)]).toEqual([[], ["claimed"]]);
    again();
  }
  await bothEndWell(link, ann);

  const second = await moveUnsaved(link, "Bob");
  second.player.failSaves();
  second.resume();
  await link.reaches(second.player, "uncertain unconfirmed");
  await link.settled();
  expect(await link.deposits(second.player)).toEqual(["uncertain"]);
});

test("a lost or restored journal loses no deposit and repeats no claim", async () => {
  const link = await createGoodsLink();
  async function replaceJournal(name, replace) {
    const { player, resume } = await moveUnsaved(link, name);
    const held = readFileSync(link.journalFile);
    await link.kill();
    await replace(player);
    await link.start();
    resume();
    await bothEndWell(link, player);
    return { player, held };
  }
  const { player: ann, held } = await replaceJournal("Ann", () => rmSync(link.journalFile));
  await replaceJournal("Bob", (bob) => {
    bob.quit();
    writeFileSync(link.journalFile, held);
  });
  await bothEndWell(link, ann);
  await link.isQuiet();
});

test("a move whose command is lost, late or cut short never runs twice", async () => {
  const link = await createGoodsLink();
  const { game } = link;
  const ann = await link.join("Ann");
  const faults = [
    ["drop-request", 0],
    ["drop-reply", 64],
    [{ reply: () => "" }, 64],
    [{ after: () => link.kill().then(() => link.start()) }, 64],
  ];
  let credited = 0;
  for (const [fault, amount] of faults) {
    const bridge = link.running();
    ann.holdStack(WHEAT);
    game.faults.once(fault, /:take /);
    await link.deposit(ann);
    if (fault.after) await until(() => expect(link.running()).not.toBe(bridge));
    await link.settled();
    await link.ready();
    credited += amount;
    expect((await link.world.vault(ann.uuid))["goods:wheat"] ?? 0).toBe(credited);
    expect(ann.stacks).toHaveLength(amount ? 0 : 1);
  }

  // The command of a killed bridge arrives once its successor has given the stack.
  game.faults.once("drop-request", /:hand_over /);
  await link.claim(ann, "goods:wheat", 64);
  await link.reaches(ann, "done");
  await game.run(game.received.find((command) => command.includes(":hand_over ")));
  expect(textsOn(ann)).toEqual([game.stackOf(WHEAT).text]);
  await link.settled();
  await link.isQuiet();

  // A function that stops after its first effect leaves a receipt, and no result.
  const cutShort = (command) => {
    const [, receipt] = /receipt:"([^"]+)"/.exec(command) ?? [];
    if (receipt) void game.run(`tag Ann add ${receipt}`);
    return receipt && "drop-request";
  };
  game.faults.always(cutShort);
  await link.deposit(ann);
  await link.settled();
  expect((await link.deposits(ann)).filter((state) => state !== "credited")).toEqual(["uncertain"]);
});

test("a rollback is reported before any goods move, and stops them until staff decide", async () => {
  const link = await createGoodsLink();
  const { game, world } = link;
  let ann = await link.join("Ann");
  ann.obtainStack(WHEAT);
  ann.obtainStack(CARROTS);
  const restore = game.backup();
  await link.deposit(ann);
  await link.holds(ann, { "goods:wheat": 64 });

  // The carrots are saved too, but the site has not heard of them when the world is replaced.
  const unheard = [];
  link.api.fault = (path) => {
    if (!/goods\/deposits|rollbacks/.test(path)) return undefined;
    unheard.push(path);
    return "drop-request";
  };
  ann.hold(1);
  await link.deposit(ann);
  await until(() => expect(unheard).toContain("/goods/deposits"));
  await restore();
  ann = game.join("Ann");
  await until(() => expect(unheard).toContain("/deliveries/rollbacks"));
  expect(await link.deposit(ann)).toBe("unavailable");

  link.api.fault = () => undefined;
  await link.ready("stopped");
  expect(await link.deposit(ann)).toBe("stopped");
  await link.settled();
  expect([await link.deposits(ann), idsOn(ann)]).toEqual([["doubted"], ["wheat", "carrot"]]);

  const ids = (await world.db.select().from(goodsDeposits)).flatMap(({ id, state }) =>
    state === "doubted" ? id : [],
  );
  const staff = { actor: OPERATOR, idempotencyKey: crypto.randomUUID() };
  await decideGoodsDeposits(world, staff, { ids, decision: "take_back", reason: "Rolled back." });
  await link.ready();
  expect(await world.vault(ann.uuid)).toEqual({});
});
