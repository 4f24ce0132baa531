// @module-tag slow
import { expect, test } from "vitest";
import { announcements } from "@/lib/core/announcements/tables";
import { productionByFaction } from "@/lib/modules/skyblock/bonus/queries";
import { playerRanking } from "@/lib/modules/skyblock/rankings/players";
import { walletsOf } from "@/lib/modules/skyblock/rewards/wallets";
import { skyblockSettings } from "@/lib/modules/skyblock/settings";
import { openWar } from "@/lib/modules/skyblock/war/commands";
import { groupBy, sum } from "@/lib/platform/base/lists";
import { asOperator, expectSound, HOUR } from "@/test/economy";
import { createSkyWorld } from "@/test/skyblock";
import { describeOnPostgres } from "@/test/world";
import { taskOf } from "./chores";
import { add, dayOf, FACTIONS, SeasonModel } from "./model";
import { CREDITS, goods, inOrder, packsIn, payouts, questPay, sorted } from "./payouts";
import { Season } from "./play";

const [PLAYERS, AT_A_SITTING, DAYS] = [200, 12, 92];
const DAY = 24 * HOUR;
/** 14:00 in Paris. The clocks go back during this season. */
const START = Date.parse("2026-09-01T12:00:00Z");
const END = START + 90 * DAY;

/** The site is down over two midnights, at three of the four warnings, and as the season ends. */
const OUTAGES = [
  [START + 20 * DAY + HOUR, START + 22 * DAY - HOUR],
  [END - 30 * DAY - HOUR, END - 30 * DAY + 11 * HOUR],
  [END - DAY - HOUR, END - DAY + 5 * HOUR],
  [END - 2 * HOUR, END - HOUR / 2],
  [END - HOUR / 6, END + 3 * HOUR],
];
const isDown = (atMs) => OUTAGES.some(([from, to]) => atMs >= from && atMs < to);

/** Two minutes before the hour, so that sittings straddle midnight and the season's end. */
const SITTINGS = Array.from({ length: DAYS }, (_, day) =>
  [0, 10].map((hour) => START + (day + 1) * DAY + hour * HOUR - 120_000),
)
  .flat()
  .concat(END - HOUR / 3)
  .sort((a, b) => a - b);

const WAR = ["War is open in SkyBlock", "The war in SkyBlock is over"];
const warning = (left) => `SkyBlock’s season 1 ends in ${left}`;
/** A warning that comes late gives the time that is really left. */
const NEWS = [
  ...[...WAR, ...WAR, warning("29 days"), ...WAR, warning("7 days")],
  ...[warning("13 hours and 58 minutes"), warning("16 minutes"), "SkyBlock’s season 2 has begun"],
];

/** An island reaches a level, and two of its members claim at the same moment. */
async function rise(season, reached, [member]) {
  const { island } = member;
  const level = Math.min((reached[island] ?? 1) + 1 + season.random(9), 50);
  reached[island] = level;
  await season.world.setIsland(island, { bestLevel: level });
  const mate = season.players.find((one) => one.island === island && one !== member);
  await Promise.all(
    [member, mate].map((one, tab) => season.act(season.sites[tab], one, "claim_milestone")),
  );
}

/** An owner who has had milestones starts again alone, and builds as high. */
async function startAgain({ world, act }, owner, level) {
  await world.act(owner.uuid, "deleteIsland", { island: owner.island, confirmation: "Hermit" });
  const { island } = await world.act(owner.uuid, "createIsland");
  await world.report({ type: "built", island, realm: "sky" });
  await world.setIsland(island, { bestLevel: level });
  return act(world, owner, "claim_milestone");
}

async function playSeason(season, reached) {
  const { world } = season;
  let [day, wasDown] = ["", false];
  for (const [index, atMs] of SITTINGS.entries()) {
    world.setClock(new Date(atMs).toISOString());
    const players = season.pickPlayers(AT_A_SITTING);
    season.work(players);
    if (isDown(world.now().getTime())) {
      wasDown = true;
      continue;
    }
    if (wasDown || index % 40 === 39) await season.restart();
    const missed = new Set(season.outbox.map(({ at }) => dayOf(Date.parse(at))));
    await season.report();
    if (day !== dayOf(world.now())) await season.beginDay();
    if (wasDown) for (const one of missed) await season.noteHands(one);
    [day, wasDown] = [dayOf(world.now()), false];
    if (index % 60 === 37) await openWar(world, asOperator(), { reason: "Planned" });
    await season.runJobs();
    // The others forget, and claim days or weeks later.
    for (const player of players.slice(0, AT_A_SITTING / 3)) await season.claim(player);
    await season.pay(...players);
    await rise(season, reached, players);
  }
}

function expectFreshHands({ hands }) {
  const tasksOf = (hand = {}) => Object.values(hand).map(taskOf);
  const faults = [...hands].filter(([key, hand]) => {
    const [player, day] = key.split(" ");
    const before = tasksOf(hands.get(`${player} ${dayOf(Date.parse(day) - DAY / 2)}`));
    return new Set(tasksOf(hand).filter((task) => !before.includes(task))).size !== 4;
  });
  expect(faults).toEqual([]);
}

describeOnPostgres("a whole season of 200 players", () => {
  test("pays every reward once, and the ledger adds up", { timeout: 600_000 }, async () => {
    const world = await createSkyWorld({ isHosted: false });
    world.setClock(new Date(START).toISOString());
    const model = new SeasonModel(END);
    const season = new Season(world, model, process.env.SEED);
    await season.runJobs();
    await season.settle(PLAYERS);
    await season.restart();
    const founded = await world.found("Hermit");
    const hermit = { uuid: founded.player, island: founded.island };
    await world.setIsland(hermit.island, { bestLevel: 10 });
    await season.act(world, hermit, "claim_milestone");

    const reached = { [hermit.island]: 10 };
    await playSeason(season, reached);
    expect(await startAgain(season, hermit, 10)).toBe("sky_milestone_had");
    for (const player of season.players) await season.claim(player);
    world.advance(HOUR);
    await season.runJobs();
    const paidAs = await payouts(world);

    expectFreshHands(season);
    const finished = [...season.hands.values()].flatMap(Object.values).filter(model.isFinished);
    const questsPaid = paidAs("sky_quest").map(({ player, detail, paid }) => {
      return [player, detail.day, detail.slot, inOrder(paid), packsIn(paid)];
    });
    expect(sorted(questsPaid)).toEqual(sorted(finished.map(questPay)));

    const { milestones } = await skyblockSettings(world.db);
    const due = Object.entries(reached).flatMap(([island, best]) =>
      Object.entries(milestones).flatMap(([level, { credits, items, packs }]) => {
        const paid = { [CREDITS]: credits };
        for (const [item, count] of Object.entries(items)) paid[goods(item)] = count;
        const line = [Number(island), Number(level), inOrder(paid), sum(Object.values(packs))];
        return Number(level) <= best ? [line] : [];
      }),
    );
    const milestonesPaid = paidAs("sky_milestone").map(({ detail, paid }) => {
      return [detail.island, detail.level, inOrder(paid), packsIn(paid)];
    });
    expect(sorted(milestonesPaid)).toEqual(sorted(due));

    const [bonus, production, credits] = [{}, {}, {}];
    for (const { player, paid } of paidAs("sky_bonus"))
      for (const [asset, count] of Object.entries(paid)) add(bonus, `${player} ${asset}`, count);
    expect(bonus).toEqual(model.bonus);
    for (const number of [1, 2]) {
      const byFaction = await productionByFaction(world.db, number);
      for (const faction of FACTIONS) production[`${number} ${faction}`] = byFaction[faction];
    }
    expect(production).toEqual(model.production);

    for (const { player, paid } of [...paidAs("sky_quest"), ...paidAs("sky_milestone")])
      add(credits, player, paid[CREDITS]);
    const uuids = season.players.map(({ uuid }) => uuid);
    const wallets = await walletsOf(world.db, uuids);
    expect(uuids.map((uuid) => wallets.get(uuid))).toMatchObject(
      uuids.map((uuid) => ({ coins: model.coins[uuid], credits: credits[uuid] ?? 0 })),
    );
    const done = [...groupBy(finished, ({ player }) => player).values()].map((own) => own.length);
    const { top } = await playerRanking(world.db, "quests", 10);
    expect(top.map(({ score }) => score)).toEqual(done.sort((a, b) => b - a).slice(0, 10));

    const told = await world.db.select().from(announcements).orderBy(announcements.id);
    const toldIn = (channel) =>
      told.flatMap(({ channels, texts }) => (channels.includes(channel) ? texts.en : []));
    for (const channel of ["inbox", "game"])
      expect(toldIn(channel).map((text) => text.split(/[.!,]/)[0])).toEqual(NEWS);

    // The season must have met what it is meant to test.
    const met = { ...season.counts, capped: model.cappedMinutes, milestones: due.length };
    expect(Object.entries(met).filter(([, count]) => count < 5)).toEqual([]);
    expect(finished.length).toBeGreaterThan(2000);
    await expectSound(world);
  });
});
