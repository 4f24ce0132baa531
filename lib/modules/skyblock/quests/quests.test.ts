import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { reverseOperation } from "@/lib/admin/moderation/reverse-operation";
import { freezePlayer } from "@/lib/admin/moderation/staff-actions";
import { publishConfig } from "@/lib/admin/publishing/publish-config";
import { renameEntry } from "@/lib/content/config/edit/references";
import { latestVersion, liveCatalog } from "@/lib/content/config/versions";
import { jobTurn } from "@/lib/core/ledger/command";
import { operations } from "@/lib/core/ledger/tables";
import { lockPlayers } from "@/lib/core/players/lock-players";
import { pruneObjectives } from "@/lib/core/progression/objectives";
import { OPERATOR } from "@/lib/platform/base/actor";
import { addMs, DAY_MS } from "@/lib/platform/base/time";
import { chooseMode } from "@/lib/tcg-plugin/mirror/mode";
import { createSkyWorld } from "@/test/skyblock";
import { describeOnPostgres } from "@/test/world";
import { runAction } from "../link/actions";
import { walletOf } from "../rewards/wallets";
import { loadSky } from "../store/sky";
import { claimQuests } from "./claim";
import { dealQuests, pruneQuests } from "./deal";
import { dealtTargets, questsDone, questsOf } from "./queries";
import { taskKey } from "./quest";
import { recordDeeds } from "./record-deeds";
import { quests } from "./tables";

const OFF = { enabled: false };
const NONE = { break: OFF, harvest: OFF, craft: OFF, kill: OFF, fish: OFF, breed: OFF };

/** Every quest pays 25 credits. */
const fileOf = (kinds, more = {}) =>
  JSON.stringify({ starting_coins: 0, quests: { ...NONE, ...kinds }, ...more }, null, 2);
const tenOf = (targets, rewards = []) => ({ min: 10, max: 10, targets, rewards });

async function setUp(skyblock, options = {}) {
  const world = await createSkyWorld({ skyblock, ...options });
  return Object.assign(world, {
    ann: await world.enlist("Ann"),
    async daily(player = world.ann) {
      const [sky, catalog] = [await loadSky(world.db, world.now()), await liveCatalog(world.db)];
      return (await questsOf(world.db, sky, catalog, world.now(), [player])).get(player);
    },
    hand: async (player) => (await world.daily(player)).today,
    /** Does `count` of what each of these quests asks for. */
    work: (done, count, { player = world.ann, at = world.now(), site = world } = {}) =>
      jobTurn(site, async (turn) => {
        await lockPlayers(turn.tx, [player]);
        const deeds = done.map(({ type, target }) => ({ player, at, type, target, count }));
        await recordDeeds(turn, await loadSky(turn.tx, turn.now), deeds);
      }),
    /** Gives the number of quests claimed, or the code of the refusal. */
    claim: (input = {}, site = world) =>
      claimQuests(site, world.asPlayer(world.ann), world.ann, input).then(
        (answer) => answer.quests,
        (error) => error.code,
      ),
    credits: async () => (await walletOf(world.db, world.ann)).credits,
  });
}

const MOBS = ["zombie", "spider", "creeper", "husk"];
const hunt = (mob) => ({ type: "kill", target: `minecraft:${mob}` });
const progressOf = (hand) => hand.map(({ progress, state }) => `${progress} ${state}`);

test("a hand survives new settings and a new time zone, and differs from yesterday's", async () => {
  const world = await setUp(fileOf({ kill: tenOf(MOBS) }, { quests_per_day: 2 }));
  const [idle, stranger] = [await world.enlist("Idle"), await world.join("Stranger")];
  const [seen, unplayed] = [await world.hand(), await world.hand(idle)];
  await dealQuests(world);
  expect([await world.hand(), await world.hand(idle)]).toEqual([seen, unplayed]);
  await world.work(seen, 10, { player: stranger });
  expect(await world.daily(stranger)).toBeUndefined();

  const morning = addMs(world.now(), -10 * 3_600_000);
  await world.work([seen[0], { ...seen[1], type: "break" }], 4);
  await world.publish(
    { "skyblock.yml": fileOf({ break: tenOf(["stone"]) }, { quests_per_day: 6 }) },
    "timezone: Pacific/Honolulu\n",
  );
  await dealQuests(world);
  // In Honolulu, that morning was still the day before.
  await world.work([seen[0]], 1, { at: morning });
  expect(await world.hand()).toEqual([{ ...seen[0], progress: 5 }, seen[1]]);
  expect(await dealtTargets(world.db, world.now())).toContainEqual(hunt(seen[0].target.slice(10)));

  await world.publish({ "skyblock.yml": fileOf({ kill: tenOf(MOBS) }, { quests_per_day: 2 }) });
  let before = unplayed;
  for (let days = 0; days < 5; days++) {
    world.advance(DAY_MS);
    await dealQuests(world);
    const next = await world.hand(idle);
    expect(new Set([...before, ...next].map(taskKey)).size).toBe(4);
    before = next;
  }
});

test("late work counts for its own day, and a finished quest waits for ever", async () => {
  const world = await setUp(fileOf({ kill: tenOf(["zombie"]) }));
  const zombies = [hunt("zombie")];
  const lastSecond = addMs((await world.daily()).endsAt, -1000);
  await world.work(zombies, 9);
  // The site is down for the whole of the next day.
  world.advance(2 * DAY_MS);
  await world.work(zombies, 1, { at: lastSecond });
  await world.work(zombies, 2 ** 40, { at: addMs(lastSecond, 1000) });
  await world.work(zombies, 3);
  await world.work(zombies, 10, { at: lastSecond });
  expect(await world.daily()).toMatchObject({ today: [{ progress: 3 }], waiting: 2 });
  expect(await world.claim({ quest: 1 })).toBe("sky_quest_unfinished");
  expect(await world.claim({ quest: 2 })).toBe("sky_unknown_quest");
  expect(await world.claim({ day: "2026-07-15" })).toBe("invalid_input");
  expect(await world.claim({ quest: 1, day: "2026-07-15" })).toBe(1);
  expect(await world.claim({ quest: 1, day: "2026-07-15" })).toBe("sky_quest_claimed");

  world.advance(40 * DAY_MS);
  await pruneQuests(world);
  await pruneObjectives(world);
  expect(await world.db.select({ day: quests.day }).from(quests)).toEqual([{ day: "2026-07-16" }]);
  await world.work(zombies, 10, { at: lastSecond });
  expect([await world.claim(), await world.claim()]).toEqual([1, "sky_no_quest_done"]);
  expect(await world.credits()).toBe(50);
  expect(await questsDone(world.db)).toEqual([{ player: world.ann, done: 2 }]);
});

test("chances stay secret until the claim, a pack follows its rename, and nothing pays twice", async () => {
  const gambles = Array.from({ length: 12 }, (_, n) => ({
    item: "torch",
    min: 2 ** n,
    chance: 50,
  }));
  const world = await setUp(fileOf({ kill: tenOf(["zombie"], [{ pack: "nature" }, ...gambles]) }));
  const { ann } = world;
  await world.work([hunt("zombie")], 10);
  const [finished] = await world.hand();
  expect(finished.prizes).toHaveLength(13);
  expect(JSON.stringify(finished)).not.toContain("isWon");

  const live = await latestVersion(world.db);
  const rename = { kind: "groups", from: "nature", to: "wild" };
  const draft = { files: renameEntry(live.files, rename), base: live.id, renames: [rename] };
  await publishConfig(world, OPERATOR, { ...draft, note: "" });

  const staff = (key) => ({ actor: OPERATOR, idempotencyKey: key });
  await freezePlayer(world, staff("freeze"), ann, { frozen: true, reason: "Asked" });
  expect(await world.claim()).toBe("account_frozen");
  await freezePlayer(world, staff("thaw"), ann, { frozen: false, reason: "Asked" });

  const [caller, action] = [world.asServer(), { player: ann, action: "claim_quests" }];
  const answer = await runAction(world, caller, action);
  expect(await runAction(world, caller, action)).toEqual(answer);
  // Each gamble has a bit of its own in the count of torches.
  const won = (await world.hand())[0].prizes.filter(({ item, isWon }) => item && isWon);
  expect(won.length).toBeGreaterThan(0);
  expect(won.length).toBeLessThan(12);
  expect(answer.reward).toEqual({
    credits: 25,
    items: { "minecraft:torch": won.reduce((total, { count }) => total + count, 0) },
    packs: { wild_pack: 1 },
  });
  expect(await world.vault(ann)).toMatchObject({ "pack:wild_pack": 1 });

  const [paid] = await world.db.select().from(operations).where(eq(operations.kind, "sky_quest"));
  await reverseOperation(world, staff("reverse"), { operation: paid.id, reason: "Cheated" });
  await world.work([hunt("zombie")], 10);
  expect([await world.claim(), await world.credits()]).toEqual(["sky_no_quest_done", 0]);
});

test("in mirror mode, quests advance and wait", async () => {
  const world = await setUp(fileOf({ fish: tenOf(undefined) }));
  await chooseMode(world, OPERATOR, "mirror");
  await world.work([{ type: "fish", target: "minecraft:cod" }], 10);
  expect(await world.claim()).toBe("mirror_mode");
  expect(progressOf(await world.hand())).toEqual(["10 done"]);
});

describeOnPostgres("on two instances", () => {
  test("a hand is dealt, finished and paid once", async () => {
    const world = await setUp(fileOf({ kill: tenOf(MOBS) }), { engine: "postgres" });
    const sites = [world, await world.otherInstance()];
    await Promise.all(
      sites.flatMap((site) => [dealQuests(site), world.work(MOBS.map(hunt), 5, { site })]),
    );
    expect(progressOf(await world.hand())).toEqual(Array(4).fill("10 done"));
    await Promise.all(
      sites.flatMap((site) => [world.claim({ quest: 1 }, site), world.claim({}, site)]),
    );
    expect(await world.credits()).toBe(100);
  });
});
