import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { freezePlayer } from "@/lib/admin/moderation/staff-actions";
import { jobTurn } from "@/lib/core/ledger/command";
import { placeBid } from "@/lib/features/market/auctions/place-bid";
import { startAuction } from "@/lib/features/market/auctions/start-auction";
import { setPrivacy } from "@/lib/features/profiles/preferences";
import { OPERATOR } from "@/lib/platform/base/actor";
import { DAY_MS, MINUTE_MS } from "@/lib/platform/base/time";
import { chooseMode } from "@/lib/tcg-plugin/mirror/mode";
import { createSkyWorld } from "@/test/skyblock";
import { describeOnPostgres, refusal } from "@/test/world";
import { production } from "../bonus/tables";
import { askValidation, openSite } from "../bridges/commands";
import { questCounts } from "../quests/tables";
import { FACTIONS } from "../world/factions";
import { CRITERIA } from "./boards";
import { overallRanking, scaleWeights } from "./overall";
import { playerRanking } from "./players";
import { recountRankings, refreshRankings } from "./refresh";
import { readRanking } from "./route";

const each = (keys, values) => Object.fromEntries(keys.map((key, at) => [key, values[at] ?? 0]));
const USUAL = each(CRITERIA, [30, 25, 20, 15, 10]);
const tenthsOf = (numbers) => numbers.reduce((total, one) => total + Math.round(one * 10), 0);

test("each criterion counts relative to its leader, and one without a leader gives nothing", () => {
  const rows = [[1, 10, 0, 0, 3], [2, 30, 0, 0, 3], [1, 10, 0, 0, 3], []];
  const figures = each(
    FACTIONS,
    rows.map((row) => each(CRITERIA, row)),
  );
  const ranking = overallRanking(figures, scaleWeights(USUAL, CRITERIA));
  expect(ranking.map(({ faction, place, score }) => [faction, place, score])).toEqual([
    ["azure", 1, 65],
    ["scarlet", 2, 33.3],
    ["emerald", 2, 33.3],
    ["amber", null, 0],
  ]);
  expect(ranking[1].parts.map(({ points }) => points)).toEqual([15, 8.3, 0, 0, 10]);
  expect(scaleWeights(each(CRITERIA, []), CRITERIA)).toEqual([]);
});

test("whatever the weights, those shown add up to 100, and the parts shown to the total", () => {
  const five = (max) => fc.array(fc.nat(max), { minLength: 5, maxLength: 5 });
  const sheets = fc.array(five(1e15), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(five(1000), sheets, (given, rows) => {
      fc.pre(given.some(Boolean));
      const weights = scaleWeights(each(CRITERIA, given), CRITERIA);
      expect(tenthsOf(weights.map(({ weight }) => weight))).toBe(1000);
      const figures = each(
        FACTIONS,
        rows.map((row) => each(CRITERIA, row)),
      );
      for (const { score, parts } of overallRanking(figures, weights)) {
        expect(tenthsOf(parts.map(({ points }) => points)) / 10).toBe(score);
        expect(parts.filter(({ points, weight }) => !(points <= weight))).toEqual([]);
      }
    }),
    { seed: 1 },
  );
});

async function setUp(skyblock = "") {
  const settings = "money: { enabled: true }\n";
  const world = await createSkyWorld({ settings, skyblock: `starting_coins: 0\n${skyblock}` });
  return Object.assign(world, {
    async board(board) {
      const { rows } = await readRanking(world, { board });
      return rows
        .filter(({ place }) => place)
        .map(({ place, player, faction, score }) => `${place} ${player?.name ?? faction} ${score}`);
    },
    async later(minutes = 10) {
      world.advance(minutes * MINUTE_MS);
      await refreshRankings(world);
    },
  });
}

test("rankings are counted every ten minutes, and equal scores share a place", async () => {
  const world = await setUp("ranking_size: 3");
  expect(await readRanking(world, { board: "level" })).toEqual({ countedAt: null, rows: [] });
  const ann = await world.found("Ann", "azure", { level: 9 });
  await world.found("Sam", "scarlet", { level: 4, points: 30 });
  await world.found("Eve", "amber", { level: 4, points: 20 });
  await world.found("Max", "amber", { level: 4, points: 10 });
  const zoe = await world.found("Zoe", "emerald");
  const idle = await world.enlist("Idle", "amber");
  const made = { player: ann.player, faction: "azure", item: "minecraft:wheat", bonus: 7 };
  await world.db.insert(production).values({ ...made, season: 1, produced: 40 });
  await world.db.insert(questCounts).values({ player: idle, done: 6 });
  await refreshRankings(world);

  expect(await world.board("level")).toEqual(["1 Ann 9", "2 Sam 4", "2 Eve 4"]);
  expect(await playerRanking(world.db, "level", 3, zoe.player)).toMatchObject({
    top: { length: 3 },
    own: { place: 5, score: 1 },
    moreTied: 1,
  });
  expect((await playerRanking(world.db, "level", 3, idle)).own).toBeUndefined();
  expect(await world.board("levels")).toEqual([
    "1 azure 9",
    "2 amber 8",
    "3 scarlet 4",
    "4 emerald 1",
  ]);
  expect(await world.board("members")).toEqual([
    "1 amber 3",
    "2 scarlet 1",
    "2 azure 1",
    "2 emerald 1",
  ]);
  expect(await world.board("production")).toEqual(["1 azure 40"]);
  expect(await world.board("quests")).toEqual(["1 Idle 6"]);

  await world.setIsland(zoe.island, { level: 20 });
  await world.later(9);
  await world.join("Anna", {}, ann.player);
  await freezePlayer(world, { actor: OPERATOR, idempotencyKey: randomUUID() }, ann.player, {
    frozen: true,
    reason: "Asked",
  });
  expect((await world.board("level"))[0]).toBe("1 Anna 9");
  await world.later(1);
  expect(await world.board("level")).toEqual(["1 Zoe 20", "2 Anna 9", "3 Sam 4"]);

  // A count that was made while the clock was far ahead does not hold up the next.
  await world.setIsland(zoe.island, { level: 21 });
  world.advance(-DAY_MS);
  await world.later(0);
  expect((await world.board("level"))[0]).toBe("1 Zoe 21");
  world.advance(91 * DAY_MS);
  await world.later();
  expect(await world.board("production")).toEqual([]);
});

test("wealth gives away neither a bid nor a private balance, and goes when money is off", async () => {
  const world = await setUp();
  const ann = (await world.found("Ann")).player;
  const sam = await world.enlist("Sam", "scarlet");
  await world.join("Ann", { money: 9000 }, ann);
  await world.join("Sam", { money: 500, "pack:nature_pack": 1 }, sam);
  await world.join("Outsider", { money: 99_000 });
  const lot = {
    asset: "pack:nature_pack",
    amount: 1,
    currency: "money",
    startPrice: 100,
    seconds: 3600,
  };
  const { id } = await world.act(sam, startAuction, lot);
  await world.act(ann, placeBid, { auction: id, max: 7000 });
  await world.later();
  expect(await world.board("coins")).toEqual(["1 Ann 9000", "2 Sam 500"]);
  expect(await world.board("wealth")).toEqual(["1 azure 9000", "2 scarlet 500"]);

  await world.act(ann, setPrivacy, { private: true });
  expect(await world.board("coins")).toEqual(["1 Sam 500"]);
  expect(await world.board("wealth")).toEqual(["1 scarlet 500"]);
  expect(await world.board("overall")).toEqual(["1 azure 35", "2 scarlet 25"]);
  expect(await world.board("level")).toEqual(["1 Ann 1"]);

  await world.publish({}, "money: { enabled: false }\n");
  for (const board of ["coins", "wealth"])
    await expect(world.board(board)).rejects.toEqual(refusal("money_disabled"));
  const [{ parts }] = (await readRanking(world, {})).rows;
  expect(parts.map(({ criterion, weight }) => `${criterion} ${weight}`)).toEqual([
    "bridges 35.3",
    "levels 29.4",
    "production 23.5",
    "members 11.8",
  ]);

  await world.publish({}, "");
  await chooseMode(world, OPERATOR, "mirror");
  await expect(world.board("coins")).rejects.toEqual(refusal("mirror_mode"));
  expect((await readRanking(world, {})).rows[0].parts).toHaveLength(4);
});

test("a cut bridge leaves the ranking at once, until it is validated again", async () => {
  const world = await setUp();
  const ann = await world.found("Ann", "azure", { anchors: "placed" });
  await world.found("Sam", "scarlet", { anchors: "placed" });
  const { bridge } = await world.act(ann.player, openSite, { player: "Sam" });
  const deck = { result: "valid", length: 48, width: 3, blocks: 144, minY: 64, maxY: 64 };
  const check = (verdict, more) => world.report({ type: "deck", bridge, verdict, ...more });
  const validate = async () => check(deck, await world.act(ann.player, askValidation));
  await validate();
  await world.later();
  expect(await world.board("overall")).toEqual(["1 scarlet 65", "1 azure 65"]);

  await check({ result: "hole", at: { x: 0, y: 64, z: -88 } });
  expect(await world.board("overall")).toEqual(["1 scarlet 35", "1 azure 35"]);
  await check(deck);
  await world.later();
  expect(await world.board("bridges")).toEqual([]);
  await validate();
  expect(await world.board("bridges")).toEqual(["1 scarlet 1", "1 azure 1"]);
});

describeOnPostgres("on two instances", () => {
  test("only one makes a count that is due", async () => {
    const world = await setUp();
    await world.found("Ann");
    const counts = [world, await world.otherInstance()].map((site) =>
      jobTurn(site, (turn) => recountRankings(turn, MINUTE_MS)),
    );
    expect((await Promise.all(counts)).sort()).toEqual([false, true]);
    expect(await world.board("level")).toEqual(["1 Ann 1"]);
  });
});
