// @module-tag slow
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { eq, inArray } from "drizzle-orm";
import { expect, test } from "vitest";
import { decideDelivery } from "@/lib/admin/moderation/decide-deliveries";
import { deliveries } from "@/lib/core/deliveries/tables";
import { claimAllGoods } from "@/lib/modules/goods/custody/claim";
import { decideGoodsDeposits } from "@/lib/modules/goods/custody/decide";
import { loadItems } from "@/lib/modules/goods/items";
import { goodsDeposits } from "@/lib/modules/goods/tables";
import { OPERATOR } from "@/lib/platform/base/actor";
import { seededRandom } from "@/lib/platform/base/random";
import { BRISK } from "@/test/bridge";
import { stackGenerator } from "@/test/generated-stacks";
import { createGoodsLink } from "@/test/goods-link";
import { depositHeld } from "./deposit";
import { whyUnavailable } from "./session";

const SEED = process.env.SEED ?? "goods";
/** The number of deposits and claims. The full trial is `GOODS_MOVES=10000`. */
const MOVES = Number(process.env.GOODS_MOVES ?? 500);
const [PLAYERS, STACKS_EACH] = [16, 20];
/** What `fillInventory` fills with. It is left out of the counts. */
const FILLER = "minecraft:cobblestone";
const PARTS = ["players", "scoreboard", "storage", "chunks"];
const MOVE = /as (\S+) if score .*:(take|hand_over) .*receipt:"classeur\.goods\.([^"]+)"/;

/** The server's folder, without the flushes and threads that would take most of the test's time. */
const quickFiles = (dirOf) => ({
  async read(name, maxBytes) {
    const file = path.join(dirOf(), name);
    return existsSync(file) ? readFileSync(file).subarray(0, maxBytes) : null;
  },
  async write(name, data) {
    const file = path.join(dirOf(), name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, data);
  },
  remove: async (name) => rmSync(path.join(dirOf(), name), { force: true }),
});

/**
 * Learns which moves really happened by watching inventories, saves and crashes. It never looks at a
 * guard, a receipt or the journal.
 */
function watchTruth(game, players) {
  const [moves, unsaved] = [new Map(), new Map()];
  const truth = {
    undone: 0,
    hasHappened: (id) => moves.has(id),
    count: (kind) => [...moves.values()].filter((one) => one === kind).length,
    size: () => moves.size,
    saved(player) {
      for (const [id, owner] of unsaved) if (!player || owner === player) unsaved.delete(id);
    },
    crashed() {
      for (const id of unsaved.keys()) moves.delete(id);
      truth.undone += unsaved.size;
      unsaved.clear();
    },
  };
  const run = game.run.bind(game);
  game.run = (command, options) => {
    const [, uuid, kind, id] = MOVE.exec(command) ?? [];
    const player = players.find((one) => one.uuid === uuid && one.online);
    const before = player?.freeSlots.length;
    const reply = run(command, options);
    if (player && player.freeSlots.length !== before) {
      moves.set(id, kind);
      unsaved.set(id, player);
    }
    return reply.then((text) => {
      if (text.includes("Saved the game")) truth.saved();
      return text;
    });
  };
  return truth;
}

/** Faults are drawn from the seed; which command meets one also depends on timing. */
function unleashFaults(link, players, truth, struck) {
  const { game, api } = link;
  const [forGame, forSite] = [seededRandom(`${SEED} game`), seededRandom(`${SEED} site`)];
  let [killing, crashing] = [undefined, undefined];

  async function restartBridge() {
    await link.kill();
    // Once in a while the journal is lost too. The world's own copy then needs an ordinary autosave.
    if (forGame(4) === 0) {
      await sleep(50);
      if (!crashing) {
        struck.lostJournals++;
        game.save();
        truth.saved();
        rmSync(link.journalFile, { force: true });
      }
    }
    await link.start();
  }
  function killBridge() {
    if (killing) return;
    struck.kills++;
    killing = restartBridge().then(() => (killing = undefined));
  }
  function crashGame() {
    if (crashing) return;
    struck.crashes++;
    const keep = PARTS.filter(() => forGame(2) === 0);
    if (keep.includes("players")) truth.saved();
    truth.crashed();
    truth.isDown = true;
    crashing = game
      .crash({ keep })
      .then(() => game.start())
      .then(() => (crashing = truth.isDown = undefined));
  }
  const lose = (fault) => () => {
    struck.lostReplies++;
    return fault;
  };
  const faults = [
    () => ({ after: crashGame }),
    ...["drop-request", "drop-reply", { reply: () => "" }].map(lose),
    () => ({ [forGame(2) ? "before" : "after"]: killBridge }),
    // The command arrives after its bridge has been replaced.
    () => {
      killBridge();
      return { delayMs: 30 };
    },
  ];
  /** The player puts another stack in the move's slot, at the last instant. */
  function shuffle(uuid, command) {
    const player = players.find((one) => one.uuid === uuid && one.online);
    const stacks = player?.items ?? [];
    if (stacks.length === 0) return;
    struck.shuffles++;
    player.swap(Number(/slot:(\d+)/.exec(command)[1]), stacks[forGame(stacks.length)].slot);
  }
  // They take turns, so that even a short run meets each one.
  let turn = 0;
  game.faults.always((command) => {
    if (command === "save-all flush" && forGame(15) === 0) {
      struck.failedSaves++;
      game.failSaves(1, "refused");
      return undefined;
    }
    const [, uuid, kind] = MOVE.exec(command) ?? [];
    if (kind && forGame(15) === 0) return { before: () => shuffle(uuid, command) };
    const odds = command === "save-all flush" ? 10 : kind ? 35 : 3000;
    return forGame(odds) === 0 ? faults[turn++ % faults.length]() : undefined;
  });
  link.onWrite = () => forGame(4000) === 0 && killBridge();
  api.fault = (route) => {
    if (forSite(route.endsWith("/checks") ? 100 : 15) > 0) return undefined;
    struck.siteFaults++;
    return ["drop-request", "drop-answer", "outage"][forSite(3)];
  };
  return async () => {
    game.faults.always(undefined);
    link.onWrite = api.fault = () => undefined;
    await Promise.all([killing, crashing]);
  };
}

const emptyFiller = (player) =>
  player.items.forEach(({ id, slot }) => id === FILLER && player.discard(slot));

/** One player deposits and claims, and meanwhile fills their inventory, dies and leaves. */
async function play(link, truth, player, struck) {
  const { game, world } = link;
  const random = seededRandom(`${SEED} ${player.name}`);
  const deposit = (bridge) => depositHeld(bridge, bridge.game, player.uuid);
  async function claimAll() {
    await claimAllGoods(world, world.asPlayer(player.uuid), player.uuid, {});
    if (player.online && random(4) === 0) {
      struck.fullInventories++;
      player.fillInventory(random(3));
    }
    await sleep(1500);
  }
  while (truth.size() < MOVES) {
    const bridge = link.running();
    if (!bridge.game?.rcon.isOpen || whyUnavailable(bridge) || truth.isDown) await sleep(300);
    else if (!player.online) game.join(player.name);
    else if (!bridge.online.has(player.uuid)) await sleep(300);
    else if (player.condition.health === 0) player.respawn();
    else {
      const { items } = player;
      const roll = random(200);
      if (items.some(({ id }) => id === FILLER)) emptyFiller(player);
      else if (items.length === 0 || roll < 10) await claimAll();
      else if (roll < 14) {
        if (roll < 12) player.die();
        else player.quit();
        if (!player.online) truth.saved(player);
        await sleep(random(1500));
      } else {
        player.hold(items[random(items.length)].slot);
        const taps = Array.from({ length: roll < 24 ? 2 : 1 }, () => deposit(bridge));
        await Promise.all(taps);
      }
    }
  }
}

/** Staff look at what really happened, and decide accordingly. */
async function decideDoubts({ world }, truth, decisions) {
  const { db } = world;
  const asStaff = () => ({ actor: OPERATOR, idempotencyKey: crypto.randomUUID() });
  const reason = "Checked in the game.";
  for (const { id } of await db
    .select()
    .from(goodsDeposits)
    .where(eq(goodsDeposits.state, "uncertain"))) {
    const decision = truth.hasHappened(id) ? "credit" : "dismiss";
    await decideGoodsDeposits(world, asStaff(), { ids: [id], decision, reason });
    decisions[decision]++;
  }
  for (const { id, claim } of await db
    .select()
    .from(deliveries)
    .where(eq(deliveries.state, "uncertain"))) {
    const decision = truth.hasHappened(claim) ? "delivered" : "retry";
    await decideDelivery(world, asStaff(), { id, decision, reason });
    decisions[decision]++;
  }
}

/** What a player owns in the game and on the site, by the simulator's own reading of each item. */
async function belongingsOf({ game, world }, player) {
  const counts = {};
  const add = (kind, count) => (counts[kind] = (counts[kind] ?? 0) + count);
  for (const { id, kind, count } of player.stacks) if (id !== FILLER) add(kind, count);
  const vault = await world.vault(player.uuid);
  for (const [asset, item] of await loadItems(world.db, Object.keys(vault)))
    add(game.stackOf(item.nbt).kind, vault[asset]);
  return counts;
}

test(
  `${MOVES} deposits and claims under faults lose, double and alter nothing`,
  async () => {
    const timing = { ...BRISK, pollMs: 200, heartbeatMs: 5000 };
    const link = await createGoodsLink({
      goods: "daily_kilobytes: 1000000",
      bridge: { files: quickFiles(() => link.game.dir), timing },
      ...{ isTried: false, started: false },
    });
    const { game, world } = link;
    await link.passTrial();
    await link.start();
    await game.run("gamerule keepInventory true");
    const players = await Promise.all(
      Array.from({ length: PLAYERS }, (_, n) => link.join(`Player${n}`)),
    );
    const draw = stackGenerator(seededRandom(`${SEED} items`), game.dataVersion);
    for (const player of players)
      for (let count = 0; count < STACKS_EACH; count++) player.obtainStack(await draw());
    game.save();
    const census = () => Promise.all(players.map((player) => belongingsOf(link, player)));
    const before = await census();

    const truth = watchTruth(game, players);
    const common = { lostReplies: 0, siteFaults: 0, kills: 0, crashes: 0, fullInventories: 0 };
    const struck = { ...common, shuffles: 0, lostJournals: 0, failedSaves: 0 };
    const decisions = { credit: 0, dismiss: 0, delivered: 0, retry: 0 };
    const cpu = process.cpuUsage();
    const calm = unleashFaults(link, players, truth, struck);
    const upkeep = async () => {
      await decideDoubts(link, truth, decisions);
      await link.hurry();
      game.received.length = link.news.length = 0;
      await sleep(2000);
    };
    let isPlaying = true;
    const playing = Promise.all(players.map((player) => play(link, truth, player, struck))).finally(
      () => (isPlaying = false),
    );
    while (isPlaying) await upkeep();
    await playing.finally(calm);

    await link.ready();
    for (const player of players) {
      if (!player.online) game.join(player.name);
      if (player.condition.health === 0) player.respawn();
      emptyFiller(player);
    }
    const isOpen = inArray(deliveries.state, ["pending", "claimed", "uncertain"]);
    const isBusy = async () =>
      link.moves().length > 0 ||
      (await game.run("execute if data storage classeur_goods:ledger taken[0]")).includes(
        "passed",
      ) ||
      (await world.db.$count(deliveries, isOpen)) > 0;
    for (let rounds = 0; await isBusy(); rounds++) {
      expect(rounds, "Some moves never settle.").toBeLessThan(60);
      await upkeep();
    }
    await upkeep();

    const { user, system } = process.cpuUsage(cpu);
    const moved = { deposits: truth.count("take"), claims: truth.count("hand_over") };
    const figures = { ...moved, saves: game.saveCount, undoneByCrashes: truth.undone, ...struck };
    if (process.env.GOODS_MOVES)
      console.info({ ...figures, decisions, cpuSeconds: (user + system) / 1e6 });
    expect(await census()).toEqual(before);
    expect(game.ground).toEqual([]);
    expect(await world.db.$count(deliveries, eq(deliveries.state, "failed"))).toBe(0);
    await link.isQuiet();
    // Staff never have to confirm a move that was saved: the receipts settle those.
    expect(decisions).toMatchObject({ credit: 0, delivered: 0 });
    for (const name of [...Object.keys(common), "deposits", "claims"])
      expect(figures[name], name).toBeGreaterThan(0);
  },
  300_000 + MOVES * 300,
);
