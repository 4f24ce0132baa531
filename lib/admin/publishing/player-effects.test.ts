import { describe, expect, test } from "vitest";
import { renameEntry } from "@/lib/content/config/edit/references";
import { latestVersion, liveCatalog } from "@/lib/content/config/versions";
import { objectivesOf } from "@/lib/core/progression/objectives";
import { payWaitingGrants, recordConsoleGrant } from "@/lib/link/game-commands/console-grants";
import { greetPlayer } from "@/lib/link/game-commands/greet-player";
import { OPERATOR } from "@/lib/platform/base/actor";
import { DAY_MS } from "@/lib/platform/base/time";
import { translatorFor } from "@/lib/platform/i18n/translator";
import { refreshNow } from "@/lib/tcg-plugin/mirror/refresh";
import { expectSound, list } from "@/test/economy";
import { ALICE, describeOnSqlite, mirrorSqlite } from "@/test/plugin";
import { cardsOf, createFarm, dust, dustOf, farm, give, killOf, send } from "@/test/progression";
import { createWorld, ENGINES } from "@/test/world";
import { describeReview } from "./describe-review";
import { publishConfig, restoreVersion } from "./publish-config";
import { reviewDraft, reviewRestore } from "./review-config";

/** Reviews the files, publishes them, and returns the review. */
async function publish(world, files, renames = []) {
  const draft = { base: (await latestVersion(world.db)).id, files, renames, note: "" };
  const review = await reviewDraft(world.db, draft, world.now());
  await publishConfig(world, OPERATOR, draft);
  const lines = (locale) => describeReview(translatorFor(locale), review);
  expect(JSON.stringify(lines("fr"))).not.toContain("publishing.");
  return {
    ...review,
    text: lines("en")
      .map(({ title, detail }) => `${title} ${detail}`)
      .join("\n"),
  };
}

async function rename(world, kind, from, to) {
  const one = { kind, from, to };
  return publish(world, renameEntry((await latestVersion(world.db)).files, one), [one]);
}

async function restore(world, version) {
  const { id: base } = await latestVersion(world.db);
  return restoreVersion(world, OPERATOR, { version, base, note: "" });
}

async function dustOnJoining(world, player) {
  await greetPlayer(world, player);
  return dustOf(world, player);
}

describe("milestones and completions", () => {
  const TEN = cardsOf("farm", ..."abcdefghij");
  const marking = (milestones, more) => farm({ cards: TEN, config: { milestones, ...more } });

  async function withCards(found, milestones, engine) {
    const world = await createWorld({ files: marking(milestones), engine });
    const alice = await world.join("Alice");
    await give(world, alice, ...[...found].map((id) => `card:${id}`));
    return { world, alice };
  }

  test.each(ENGINES)("a new percentage pays nobody again, there and back (%s)", async (engine) => {
    const { world, alice } = await withCards("abcd", { 25: dust(1), 50: dust(10) }, engine);
    const { text } = await publish(world, marking({ 30: dust(2), 50: dust(10) }));
    expect(text).toContain("It replaces the one at 25 %. 1 player was paid that one");
    const bob = await world.join("Bob");
    await give(world, bob, "card:a", "card:b", "card:c");
    expect([await dustOnJoining(world, alice), await dustOf(world, bob)]).toEqual([1, 2]);
    await restore(world, 1);
    expect([await dustOnJoining(world, alice), await dustOnJoining(world, bob)]).toEqual([1, 2]);
  });

  test.each([
    ["both move up", { 50: dust(1), 70: dust(10) }, 11],
    ["both move down", { 10: dust(1), 25: dust(10) }, 11],
    ["one jumps over the other", { 50: dust(10), 60: dust(1) }, 11],
    ["one is added", { 25: dust(1), 30: dust(100), 50: dust(10) }, 111],
    ["another comes in a new place", { 50: dust(10), 60: dust(100) }, 111],
    ["one takes the place of a deleted one", { 50: dust(1) }, 1],
    ["both move up and one is added", { 50: dust(1), 60: dust(10), 70: dust(100) }, 111],
    ["one moves and another takes its place", { 25: dust(100), 30: dust(1), 50: dust(10) }, 11],
    ["only the rewards change", { 25: dust(10), 50: dust(100) }, 101],
  ])("when %s, the review says who is paid, and each pays once", async (_, next, total) => {
    const { world, alice } = await withCards("abcd", { 25: dust(1), 50: dust(10) });
    const { goals } = await publish(world, marking(next));
    const isPaid = (await dustOnJoining(world, alice)) > 1;
    expect(goals.some(({ change }) => change === "paid")).toBe(isPaid);
    await give(world, alice, "card:e", "card:f", "card:g");
    expect(await dustOf(world, alice)).toBe(total);
  });

  test("two that move while a reward changes pay nobody again, nor does the rollback", async () => {
    const { world, alice } = await withCards("abcdefg", { 25: dust(1), 50: dust(10) });
    expect((await publish(world, marking({ 50: dust(2), 70: dust(10) }))).goals).toMatchObject([
      { change: "moved" },
      { change: "moved" },
    ]);
    const bob = await world.join("Bob");
    await give(world, bob, ...[..."abcdefg"].map((id) => `card:${id}`));
    expect([await dustOnJoining(world, alice), await dustOf(world, bob)]).toEqual([11, 12]);
    await restore(world, 1);
    expect([await dustOnJoining(world, alice), await dustOnJoining(world, bob)]).toEqual([11, 12]);
  });

  test("a rollback undoes the moves of every version since, whatever else has changed", async () => {
    const { world } = await withCards("a", { 25: dust(1), 50: dust(10) });
    await publish(world, marking({ 50: dust(1), 70: dust(10) }));
    await publish(world, marking({ 50: dust(2), 70: dust(20) }));
    await rename(world, "groups", "farm", "ranch");
    const bob = await world.join("Bob");
    await give(world, bob, ...[..."abcdefg"].map((id) => `card:${id}`));
    const { goals } = await reviewRestore(world.db, { version: 1, base: 4 }, world.now());
    await restore(world, 1);
    expect(await dustOnJoining(world, bob)).toBe(22);
    expect(goals.map(({ change }) => change)).toEqual(["moved", "moved"]);
  });

  test("one that is not retroactive is said to be missed", async () => {
    const { world, alice } = await withCards("abcd", { 50: dust(1) });
    const { goals } = await publish(
      world,
      marking({ 40: dust(1) }, { milestones_retroactive: false }),
    );
    expect(goals).toMatchObject([{ change: "missed", level: "40", players: 1 }]);
    expect(await dustOnJoining(world, alice)).toBe(0);
  });

  test("deleting the cards that a player lacks is said to complete the collection", async () => {
    const { world, alice } = await withCards("ab", {});
    const config = { milestones: {}, titles: { fan: { name: "Fan" } } };
    const { goals } = await publish(world, farm({ cards: cardsOf("farm", "a", "b"), config }));
    expect(goals.map(({ change, kind, players }) => `${change} ${kind} ${players}`)).toEqual([
      "paid collection 1",
      "paid binder 1",
      "paid title 1",
    ]);
    expect(await dustOnJoining(world, alice)).toBe(101_000);
    expect((await publish(world, marking({}))).text).toContain(
      "“Fan” is deleted. 1 player has unlocked it.",
    );
  });

  test("a collection's new id pays again only if it is not declared a rename", async () => {
    const { world, alice } = await withCards("abcd", { 25: dust(1) });
    expect((await rename(world, "groups", "farm", "ranch")).goals).toEqual([]);
    const { goals } = await publish(world, marking({ 25: dust(1) }));
    expect(goals).toMatchObject([{ change: "paid", level: "25", players: 1 }]);
    expect(await dustOnJoining(world, alice)).toBe(2);
  });
});

describe("objectives", () => {
  const hunt = (more) => ({ type: "KILL", amount: 10, reward: dust(1), ...more });
  const hunts = (ids, more) => Object.fromEntries([...ids].map((id) => [id, hunt(more)]));
  const dealing = (objectives, counts, config) =>
    farm({ objectives: { ...counts, objectives }, config });
  const kill = (world, player, count) =>
    send(world, ...Array.from({ length: count }, () => killOf(player)));
  const handOf = async (world, player) =>
    (await objectivesOf(world.db, await liveCatalog(world.db), world.now(), player)).map(
      ({ id, progress, amount, done }) => `${id} ${progress}/${amount}${done ? " done" : ""}`,
    );

  async function hunting(objectives, kills, engine) {
    const world = await createWorld({ files: dealing(objectives), engine });
    const [alice, bob] = [await world.join("Alice"), await world.join("Bob")];
    await kill(world, alice, kills);
    return { world, alice, bob };
  }

  test.each(["DAILY", "WEEKLY"])(
    "%s ones stay dealt through additions, renames and counts",
    async (period) => {
      const world = await createWorld({ files: dealing(hunts("abcde", { period })) });
      const players = [];
      for (let index = 0; index < 20; index++) players.push(await world.join(`Player${index}`));
      const hands = async () =>
        (await Promise.all(players.map((one) => handOf(world, one)))).join();
      const before = await hands();

      const { objectives } = await publish(world, dealing(hunts("abcdeXYZ", { period })));
      expect(objectives.map(({ change, players }) => `${change} ${players}`)).toEqual(
        Array(3).fill("later 20"),
      );
      await publish(
        world,
        dealing(hunts("abcdeXYZ", { period }), { daily_count: 1, weekly_count: 1 }),
      );
      await rename(world, "objectives", "a", "A");
      expect(await hands()).toBe(before.replaceAll("a", "A"));

      world.advance(7 * DAY_MS);
      expect(await handOf(world, players[0])).toHaveLength(1);
    },
  );

  test.each(ENGINES)("a lower amount pays at once those who are past it (%s)", async (engine) => {
    const { world, alice, bob } = await hunting({ a: hunt() }, 7, engine);
    const { objectives } = await publish(world, dealing({ a: hunt({ amount: 5 }) }));
    expect(objectives).toMatchObject([
      { change: "paid", players: 1 },
      { change: "eased", players: 1 },
    ]);
    expect([await handOf(world, alice), await handOf(world, bob)]).toEqual([
      ["a 5/5 done"],
      ["a 0/5"],
    ]);
    await restore(world, 1);
    await kill(world, alice, 5);
    expect(await dustOnJoining(world, alice)).toBe(1);
    await expectSound(world);
  });

  test.each([{ amount: 20 }, { type: "TRADE" }, { period: "WEEKLY" }])(
    "%j waits for the next day",
    async (change) => {
      const { world, alice } = await hunting({ a: hunt() }, 9);
      const { objectives } = await publish(world, dealing({ a: hunt(change) }));
      expect(objectives).toMatchObject([{ change: "held", players: 2 }]);
      await kill(world, alice, 1);
      expect([await handOf(world, alice), await dustOf(world, alice)]).toEqual([
        ["a 10/10 done"],
        1,
      ]);
      world.advance(DAY_MS);
      const [tomorrow] = await objectivesOf(
        world.db,
        await liveCatalog(world.db),
        world.now(),
        alice,
      );
      expect(tomorrow).toMatchObject(change);
    },
  );

  test("a deleted one stays for whoever has begun it, with a reward that follows renames", async () => {
    const reward = { commands: ["tcg givebooster %player% box"] };
    const { world, alice, bob } = await hunting({ a: hunt({ reward }) }, 9);
    const { objectives } = await publish(world, dealing({}));
    expect(objectives).toMatchObject([
      { change: "withdrawn", players: 1 },
      { change: "finishing", players: 1 },
    ]);
    await rename(world, "boosters", "box", "crate");
    await kill(world, alice, 1);
    await kill(world, bob, 10);
    expect([await world.vault(alice), await world.vault(bob)]).toEqual([
      { "booster:crate": 1 },
      {},
    ]);
    expect(await handOf(world, bob)).toEqual([]);
  });

  test("a time zone in which it is already tomorrow does not restart the day", async () => {
    const { world, alice } = await hunting({ a: hunt() }, 10);
    await publish(world, dealing({ a: hunt() }, {}, { timezone: "Pacific/Kiritimati" }));
    await kill(world, alice, 10);
    expect(await dustOf(world, alice)).toBe(1);
    world.setClock("2026-07-15T22:00:00Z");
    expect(await handOf(world, alice)).toEqual(["a 0/10"]);
  });
});

test.each(ENGINES)(
  "a waiting console grant follows renames, and is paid once (%s)",
  async (engine) => {
    const world = await createFarm({}, engine);
    const report = () =>
      recordConsoleGrant(world, world.server, { ticket: 1, line: "Newbie pack:farm_pack 2" });
    await report();
    expect((await rename(world, "groups", "farm", "ranch")).text).toContain(
      "1 console grant of it is waiting",
    );
    await rename(world, "groups", "ranch", "barn");
    const newbie = await world.join("Newbie");
    await payWaitingGrants(world);
    expect(await report()).toEqual({ state: "granted" });
    expect(await world.vault(newbie)).toEqual({ "pack:barn_pack": 2 });
  },
);

test("a deletion says which waiting grants it voids, and money's end which offers it concerns", async () => {
  const world = await createFarm();
  await recordConsoleGrant(world, world.server, { ticket: 1, line: "Newbie booster:box 1" });
  await list(world, await world.join("Alice", { "card:pig": 1 }), "card:pig", 5, 1, "money");
  const { text } = await publish(
    world,
    farm({ boosters: {}, config: { money: { enabled: false } } }),
  );
  expect(text).toContain("1 waiting console grant of it would be void.");
  expect(text).toContain("Balances are kept. 1 listing or order is open.");
});

test.each([[""], [undefined], ["holo:\n  chance: 0\n"]])(
  "config.yml as %j is said to reset settings",
  async (config) => {
    const world = await createFarm({ config: { market: { tax_percent: 1, max_orders: 5 } } });
    const { resets } = await publish(world, { ...farm(), config });
    expect(resets.map(({ file }) => file)).toEqual(["config.yml", "messages.yml"]);
    expect(resets[0].keys).toContain("market.tax_percent");
    expect(resets[0].keys).not.toContain("market.max_orders");
    expect(resets[0].keys.includes("holo.chance")).toBe(!config);
  },
);

describeOnSqlite("in a mirror", () => {
  test.each([
    ["nature_hog", "unmirrored", false],
    ["NATURE_PIG", "renamed", true],
  ])("a card's new id %s is reviewed as %s", async (to, change, isKept) => {
    const world = await createWorld();
    await mirrorSqlite(world);
    await refreshNow(world, OPERATOR);
    const { effects } = await rename(world, "cards", "nature_pig", to);
    expect(effects).toMatchObject([{ change, id: "nature_pig" }]);
    expect(effects[0].owners).toBeGreaterThan(0);
    await refreshNow(world, OPERATOR);
    expect((await world.binder(ALICE))[to]?.owned === 3).toBe(isKept);
  });
});
