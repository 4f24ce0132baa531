import { expect, test } from "vitest";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "@/module-kit/shared";
import { turnOff, turnOn } from "@/test/modules";
import { createNewsWorld } from "@/test/skyblock-news";
import { loadSky } from "../store/sky";
import { skyWorld } from "../tables";
import { FACTIONS } from "../world/factions";
import { SPECIALISATIONS } from "../world/work";
import { currentSeason, loadCalendar, seasonAt } from "./calendar";
import { attributionsOf } from "./rotation";
import { pastSeasons } from "./tables";

async function createSeasons(options?) {
  const world = await createNewsWorld(options);
  const beganMs = world.now().getTime();
  const dayOf = (date) => (date.getTime() - beganMs) / DAY_MS;
  const calendar = async () =>
    loadCalendar(world.db, await loadSky(world.db, world.now()), world.now());
  return Object.assign(world, {
    calendar,
    goTo: (day, ms = 0) => world.setClock(new Date(beganMs + day * DAY_MS + ms).toISOString()),
    /** Each season's number, and the days on which it starts and ends. */
    spans: async () =>
      (await calendar()).map((one) => `${one.number}: ${dayOf(one.startsAt)}-${dayOf(one.endsAt)}`),
  });
}

test("no specialisation is shared, and each faction has all five in five seasons", () => {
  const seasons = [1, 2, 3, 4, 5].map(attributionsOf);
  const all = SPECIALISATIONS.toSorted();
  for (const { specialisations, resting } of seasons)
    expect([...Object.values(specialisations), resting].sort()).toEqual(all);
  for (const faction of FACTIONS)
    expect(seasons.map((one) => one.specialisations[faction]).sort()).toEqual(all);
  expect(seasons[0]).toMatchObject({ specialisations: { scarlet: "mining" }, resting: "farming" });
});

test("the four warnings and the change of season are each told once", async () => {
  const world = await createSeasons();
  const told = [];
  for (const hours of [720, 168, 24, 1, 0]) {
    world.goTo(90, -hours * HOUR_MS - 1);
    expect(await world.news()).toEqual({ site: [], game: [] });
    world.advance(5000);
    const { site, game } = await world.news();
    expect(game).toEqual(site);
    told.push(...site);
  }
  expect(told.map((line) => line.split(".")[0])).toEqual([
    ...["30 days", "7 days", "1 day", "1 hour"].map(
      (left) => `SkyBlock’s season 1 ends in ${left}`,
    ),
    "SkyBlock’s season 2 has begun, and ends in 90 days",
  ]);
  for (const line of told) expect(line).toContain("Scarlet: Ranching, Azure: Exploration");
});

test("after an outage, one line tells the true time left, and waits for the game", async () => {
  const world = await createSeasons();
  world.goTo(90, -23 * HOUR_MS);
  expect(await world.news({ isGameUp: false })).toEqual({
    site: [expect.stringContaining("ends in 23 hours.")],
    game: [],
  });
  world.advance(50 * MINUTE_MS);
  expect(await world.news()).toEqual({
    site: [],
    game: [expect.stringContaining("ends in 22 hours and 10 minutes.")],
  });

  // A warning that the game has missed is dropped once its season is over.
  world.goTo(90, -HOUR_MS);
  await world.news({ isGameUp: false });
  await turnOff(world, "skyblock");
  world.goTo(355);
  await turnOn(world, "skyblock");
  const spans = ["1: 0-90", "2: 90-180", "3: 180-270", "4: 270-360"];
  expect(await world.spans()).toEqual(spans);
  expect((await world.state()).rules.season).toMatchObject({ number: 4 });
  const before = await world.calendar();
  expect(await world.news({ runsJobs: false })).toEqual({ site: [], game: [] });
  const line = expect.stringContaining("season 4 has begun, and ends in 5 days.");
  expect(await world.news()).toEqual({ site: [line], game: [line] });
  expect(await world.news()).toEqual({ site: [], game: [] });
  expect(await world.calendar()).toEqual(before);

  const [{ startsAt, endsAt }] = before;
  const instants = [startsAt - 1, endsAt - 1, +endsAt, +world.now()];
  expect(instants.map((ms) => seasonAt(before, new Date(ms)).number)).toEqual([1, 1, 2, 4]);
});

test("a new length applies to a season only on its first day, and never to the past", async () => {
  const world = await createSeasons();
  async function setDays(days) {
    await world.publish({ "skyblock.yml": `season_days: ${days}` });
    return world.news();
  }
  world.goTo(1, -1);
  expect(await setDays(30)).toEqual({ site: [], game: [] });
  expect(await world.spans()).toEqual(["1: 0-30"]);
  world.goTo(20);
  await setDays(10);
  expect(await world.spans()).toEqual(["1: 0-30"]);

  // Here the job has not run since the first season.
  world.goTo(55);
  await setDays(2);
  world.goTo(61);
  expect(await world.spans()).toEqual(["1: 0-30", "2: 30-40", "3: 40-50", "4: 50-60", "5: 60-62"]);
});

test("seasons that go back to an earlier record, as in a restore, come out the same", async () => {
  const world = await createSeasons();
  const [{ season }] = await world.db.select().from(skyWorld);
  world.goTo(200);
  await world.news();
  const before = await world.calendar();
  await world.db.update(skyWorld).set({ season });
  await world.db.delete(pastSeasons);
  world.goTo(201);
  expect((await world.news()).game).toEqual([
    expect.stringContaining("3 has begun, and ends in 69"),
  ]);
  expect(await world.calendar()).toEqual(before);
});

test("the first season waits for a host, and starts at once on a site that already has one", async () => {
  const world = await createSeasons({ isHosted: false });
  await world.news({ isGameUp: false });
  world.goTo(100);
  expect((await world.state()).rules.season).toBeNull();
  expect(currentSeason(await loadSky(world.db, world.now()), world.now()).number).toBe(1);
  await world.news();
  world.goTo(101);
  expect(await world.spans()).toEqual(["1: 100-190"]);

  await world.db.update(skyWorld).set({ season: null });
  expect(await world.news()).toEqual({ site: [], game: [] });
  world.goTo(102);
  expect(await world.spans()).toEqual(["1: 101-191"]);
});
