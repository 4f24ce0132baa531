import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { publishConfig } from "@/lib/admin/publishing/publish-config";
import { renameEntry } from "@/lib/content/config/edit/references";
import { latestVersion, liveCatalog } from "@/lib/content/config/versions";
import { readInbox } from "@/lib/core/inbox/inbox";
import { jobTurn } from "@/lib/core/ledger/command";
import { offWarning } from "@/lib/core/module-api/switches";
import { openPacks } from "@/lib/features/packs/open-packs";
import { checkLedger } from "@/lib/link/game-commands/check-ledger";
import { grantAsset } from "@/lib/link/game-commands/grant-asset";
import { OPERATOR } from "@/lib/platform/base/actor";
import { siteValues } from "@/lib/platform/db/tables";
import { asAdmin, openBingo } from "@/test/bingo";
import { turnOff, turnOn } from "@/test/modules";
import { createWorld, describeOnPostgres, refusal } from "@/test/world";
import { advanceMatch } from "./advance-match";
import { claimCommand, commandsOf } from "./console-commands";
import { createMatch } from "./create-match";
import { removePlayer } from "./join-team";
import { prizesShown } from "./prizes";
import { journalOf } from "./queries";
import { recordBingoEvents } from "./record-events";
import { runMatch } from "./run-match";
import { closeMatch, lockForStep } from "./steps";

const PACK = "pack:farm_pack";
const files = {
  groups: JSON.stringify({ farm: {}, party: { event: true } }),
  cards: JSON.stringify({
    pig: { group: "farm", number: 1, name: "Pig" },
    ghost: { group: "party", number: 1 },
    hidden: { group: "party", number: 2, secret: true },
  }),
  boosters: JSON.stringify({
    autumn: { collections: ["party"], cards: 1, sale: { from: "10-15", until: "11-05" } },
  }),
};
const FIRST_PRIZE = [{ place: 1, asset: "dust", amount: 100 }];
const mirror = ({ db }) => db.insert(siteValues).values({ name: "mode", value: "mirror" });

async function setUp(request, moreFiles) {
  const world = await createWorld({ files });
  await turnOn(world, "bingo");
  if (moreFiles) await world.publish(moreFiles);
  const players = [];
  for (const name of ["Ann", "Bob", "Cy"]) players.push(await world.join(name, { [PACK]: 5 }));
  const bingo = await openBingo(
    world,
    players.map((uuid) => [uuid]),
    request,
  );
  const open = (uuid) => openPacks(world, world.asPlayer(uuid), uuid, { asset: PACK });
  return { world, bingo, players, open };
}

describe("a match", () => {
  test("places a late report by its time, and ignores a repeat", async () => {
    const { bingo, players } = await setUp();
    const [ann, bob] = players;
    await bingo.order("start");
    const [early, death] = [bingo.event(ann, 0), bingo.event(bob)];
    await bingo.report(death, death);
    await bingo.report(bingo.event(bob, 0));
    expect(await bingo.points()).toEqual([0, -2, 0]);
    await bingo.report(early);
    expect(await bingo.report(early, death, bingo.event(ann, 0), bingo.event(ann, 35))).toEqual({
      recorded: 0,
    });
    expect(await bingo.points()).toEqual([3, -3, 0]);
  });

  test("runs its rounds by the clock, waits while held or unreported, and pays once", async () => {
    const request = { rounds: 2, roundMinutes: 1, breakSeconds: 10, prizes: FIRST_PRIZE };
    const { world, bingo, players } = await setUp(request);
    const [ann, bob] = players;
    await bingo.order("start");
    await bingo.report(bingo.event(ann, 0));
    world.advance(60_000);
    await bingo.report(bingo.event(bob, 1));
    expect([await bingo.pass(0), await bingo.points()]).toEqual(["break", [3, 0, 0]]);
    expect(await bingo.pass(60)).toBe("break");
    await bingo.inGame();
    expect(await bingo.pass(0)).toBe("running");
    await bingo.order("hold");
    expect(await bingo.pass(600)).toBe("running");
    await bingo.report(bingo.event(bob, 0, { round: 2 }));
    await bingo.order("release");
    expect(await bingo.pass(0)).toBe("break");
    await bingo.inGame();
    expect([await bingo.pass(10), await bingo.points()]).toEqual(["ended", [3, 3, 0]]);
    await expect(bingo.order("end")).rejects.toEqual(refusal("bingo_phase"));
    const dust = await Promise.all(players.map(async (uuid) => (await world.vault(uuid)).dust));
    expect(dust).toEqual([100, 100, undefined]);
    expect(await checkLedger(world.db)).toMatchObject({ ok: true });
  });

  test("is corrected in the journal, until it ends", async () => {
    const { world, bingo, players } = await setUp({ size: 1 });
    const [ann, bob] = players;
    await bingo.order("start");
    await bingo.report(bingo.event(ann, 0), bingo.event(ann));
    await bingo.report(bingo.event(bob, 0));
    await bingo.correct({ kind: "awarded", team: 3, square: 0, before: 2, reason: "Lag" });
    expect(await bingo.points()).toEqual([-1, 1, 3]);
    await bingo.correct({ kind: "revoked", team: 1, square: 0 });
    await bingo.correct({ kind: "pardoned", team: 1 });
    expect(await bingo.points()).toEqual([0, 3, 4]);
    const again = bingo.correct({ kind: "pardoned", team: 1 });
    await expect(again).rejects.toEqual(refusal("bingo_nothing_to_correct"));
    const journal = (await journalOf(world.db, bingo.id)).map(({ entry }) => entry.kind);
    expect(journal).toEqual(["pardoned", "revoked", "awarded", "round_started", "created"]);
    await bingo.order("cancel");
    const late = bingo.correct({ kind: "awarded", team: 1, square: 0 });
    await expect(late).rejects.toEqual(refusal("bingo_phase"));
  });

  test("lets players change teams in the lobby only, and pays none who left", async () => {
    const { world, bingo, players } = await setUp({ teamSize: 2, prizes: FIRST_PRIZE });
    const [[ann, bob, cy], dan] = [players, await world.join("Dan")];
    await bingo.join(bob, 1);
    await expect(bingo.join(dan, 1)).rejects.toEqual(refusal("bingo_full"));
    await expect(bingo.join(dan, 4)).rejects.toEqual(refusal("bingo_closed"));
    await bingo.order("start");
    for (const uuid of [dan, ann])
      await expect(bingo.join(uuid, 3)).rejects.toEqual(refusal("bingo_closed"));
    await bingo.report(bingo.event(bob, 0), bingo.event(dan, 1));
    await bingo.join(bob, null);
    await removePlayer(world, asAdmin(), { match: bingo.id, player: cy });
    await expect(bingo.join(cy, 3)).rejects.toEqual(refusal("bingo_closed"));
    await bingo.order("end");
    expect(await bingo.points()).toEqual([2, 0]);
    expect([(await world.vault(ann)).dust, (await world.vault(bob)).dust]).toEqual([
      100,
      undefined,
    ]);
  });

  test("of cards advances on a pull, and on nothing else", async () => {
    const { world, bingo, players, open } = await setUp({ pool: "cards", size: 1 });
    const [ann, bob, cy] = players;
    await open(ann);
    await bingo.order("start");
    await grantAsset(world, world.asServer(), ann, { asset: "card:pig", amount: 1 });
    await bingo.report(bingo.event(ann, 0));
    await open(bob);
    await turnOff(world, "bingo");
    await open(cy);
    expect(await bingo.points()).toEqual([0, 4, 0]);
  });

  test("gives away no event card, and nothing while a plugin is in charge", async () => {
    const { world, bingo, players } = await setUp({ prizes: FIRST_PRIZE });
    const create = (request) =>
      createMatch(world, asAdmin(), { pool: "cards", size: 1, ...request });
    const prize = (asset) => create({ prizes: [{ place: 1, asset, amount: 1 }] });
    await expect(create()).rejects.toEqual(refusal("bingo_match_open"));
    await expect(create({ size: 2 })).rejects.toEqual(refusal("bingo_small_pool"));
    for (const asset of ["card:ghost", "holo:ghost", "booster:autumn"])
      await expect(prize(asset)).rejects.toEqual(refusal("bingo_event_prize"));
    await bingo.order("start");
    await bingo.report(bingo.event(players[0], 0));
    await mirror(world);
    await bingo.order("end");
    expect((await world.vault(players[0])).dust).toBeUndefined();
    expect((await bingo.read()).record.at(-1)).toMatchObject({ kind: "prize_withheld" });
    await expect(create()).rejects.toEqual(refusal("mirror_mode"));
  });

  test("pays a card under its new id, even if it is renamed as the match ends", async () => {
    const prizes = [{ place: 1, asset: "card:pig", amount: 1 }];
    const { world, bingo, players } = await setUp({ prizes });
    await bingo.order("start");
    await bingo.report(bingo.event(players[0], 0));
    const [catalog, live] = [await liveCatalog(world.db), await latestVersion(world.db)];
    const rename = { kind: "cards", from: "pig", to: "hog" };
    const draft = { files: renameEntry(live.files, rename), base: live.id, renames: [rename] };
    await publishConfig(world, OPERATOR, { ...draft, note: "" });
    const begunBefore = jobTurn(world, async (turn) =>
      closeMatch({ ...turn, catalog }, await lockForStep(turn, bingo.id), "ended"),
    );
    await expect(begunBefore).rejects.toEqual(refusal("config_changed"));
    await bingo.order("end");
    expect((await world.vault(players[0]))["card:hog"]).toBe(1);
  });

  test("does not name a card that has become a secret", async () => {
    const { world, bingo } = await setUp({ pool: "cards", size: 1 });
    expect((await bingo.inGame()).squares).toEqual([]);
    await bingo.order("start");
    expect((await bingo.inGame()).squares).toMatchObject([{ name: "Pig" }]);
    await world.publish({ cards: files.cards.replace('"Pig"', '"Pig","secret":true') });
    expect(JSON.stringify(await bingo.inGame())).not.toMatch(/pig/i);
  });

  test("is for admins to run", async () => {
    const { world, bingo } = await setUp();
    const staff = { actor: { kind: "account", id: "x", role: "staff" }, idempotencyKey: "k" };
    for (const caller of [staff, world.asServer()])
      await expect(
        runMatch(world, caller, { match: bingo.id, round: 0, order: "start" }),
      ).rejects.toEqual(refusal("forbidden"));
  });
});

describe("a latecomer", () => {
  const request = { lateJoin: true, roundMinutes: 1, prizes: FIRST_PRIZE };

  test("may join between two rounds, but not after the last", async () => {
    const { world, bingo, players } = await setUp({ ...request, rounds: 2 });
    const [dan, eve] = [await world.join("Dan"), await world.join("Eve")];
    await bingo.order("start");
    await bingo.report(bingo.event(players[0], 0));
    await bingo.order("end_round");
    await bingo.join(dan, 1);
    await bingo.order("next_round");
    await bingo.order("end_round");
    await expect(bingo.join(eve, 1)).rejects.toEqual(refusal("bingo_closed"));
    await bingo.order("end");
    expect([(await world.vault(dan)).dust, (await world.vault(eve)).dust]).toEqual([
      100,
      undefined,
    ]);
  });

  test("may not join a team that has filled the last grid, nor once time is up", async () => {
    const { world, bingo, players } = await setUp({ ...request, size: 1 });
    const dan = await world.join("Dan");
    await bingo.order("start");
    await bingo.report(bingo.event(players[0], 0));
    await expect(bingo.join(dan, 1)).rejects.toEqual(refusal("bingo_closed"));
    world.advance(60_000);
    await expect(bingo.join(dan, 2)).rejects.toEqual(refusal("bingo_closed"));
    await bingo.order("hold");
    expect(await bingo.join(dan, 2)).toEqual({ team: 2 });
  });
});

describe("turning the module off", () => {
  const request = { title: "Friday", roundMinutes: 1, breakSeconds: 10, pool: "cards", size: 1 };
  const TWO_HOURS_MS = 7_200_000;

  test("is warned of once play has begun, and pauses the round", async () => {
    const { world, bingo } = await setUp(request);
    const warning = () => offWarning(world, OPERATOR, "bingo", "en");
    expect(await warning()).toBeUndefined();
    await bingo.order("start");
    await turnOn(world, "bingo");
    expect(await bingo.pass(0)).toBe("running");
    expect(await warning()).toContain("“Friday” is under way");
    await turnOff(world, "bingo");
    world.advance(TWO_HOURS_MS);
    await turnOn(world, "bingo");
    expect(await bingo.pass(0)).toBe("paused");
    await bingo.order("resume");
    expect([await bingo.pass(57), await bingo.pass(1)]).toEqual(["running", "break"]);
  });

  test("holds a break open, so that no prize is paid unattended", async () => {
    const { world, bingo } = await setUp(request);
    await bingo.order("start");
    await bingo.order("end_round");
    await turnOff(world, "bingo");
    world.advance(TWO_HOURS_MS);
    await turnOn(world, "bingo");
    expect(await bingo.pass(60)).toBe("break");
    await bingo.order("release");
    expect([await bingo.pass(0), await bingo.pass(9)]).toEqual(["break", "ended"]);
  });

  test("in the first release left the clock running, which stops where play did", async () => {
    const { world, bingo } = await setUp(request);
    await bingo.order("start");
    await world.db
      .update(siteValues)
      .set({ value: "off" })
      .where(eq(siteValues.name, "module:bingo"));
    world.advance(TWO_HOURS_MS);
    await turnOn(world, "bingo");
    await bingo.order("resume");
    expect(await bingo.pass(50)).toBe("running");
  });
});

test("a winner is told of each prize, and the board shows one that cannot be paid", async () => {
  const prizes = [...FIRST_PRIZE, { place: 1, asset: "money", amount: 500 }];
  const { world, bingo, players } = await setUp({ title: "Friday", prizes });
  const refusals = async () => {
    const moment = { catalog: await liveCatalog(world.db), now: world.now() };
    return prizesShown(await bingo.read(), moment, false).map(({ refusal }) => refusal);
  };
  await bingo.order("start");
  await bingo.report(bingo.event(players[0], 0));
  expect(await refusals()).toEqual([undefined, undefined]);
  await world.publish({ config: "money: { enabled: false }" });
  expect(await refusals()).toEqual([undefined, "money_disabled"]);
  await bingo.order("end");
  const prize = { module: "bingo", contest: String(bingo.id), title: "Friday", place: 1 };
  const { rows } = await readInbox(world.db, players[0], undefined, { withMoney: false });
  expect(rows.slice(0, 2)).toMatchObject([
    { kind: "prize_withheld", asset: null, prize: { ...prize, withheld: "money_disabled" } },
    { kind: "granted", asset: "dust", amount: 100, prize },
  ]);
  await world.publish({ config: "money: { enabled: true }" });
  expect(await refusals()).toEqual([undefined, "money_disabled"]);
});

test("a match in which nobody scored has no winner", async () => {
  const { bingo } = await setUp();
  await bingo.order("start");
  await bingo.order("end");
  const { announcements } = await bingo.inGame({ match: bingo.id });
  expect(announcements.at(-1)).toMatch(/Nobody wins|Personne ne gagne/);
});

describeOnPostgres("at the same instant", () => {
  test("repeated reports from two instances count once, in the order of their times", async () => {
    const { world, bingo, players } = await setUp();
    const sites = [world, await world.otherInstance()];
    await bingo.order("start");
    const events = players.flatMap((uuid) => {
      world.advance(1000);
      return [0, 1, 2, 3, undefined].map((square) => bingo.event(uuid, square));
    });
    await Promise.all(
      [...events.toReversed(), ...events].map((event, index) =>
        recordBingoEvents(sites[index % 2], world.server, { events: [event] }),
      ),
    );
    expect(await bingo.points()).toEqual([13, 7, 1]);
  });

  test("pulls, admins and the clock end a match once, and pay what it shows", async () => {
    const request = { pool: "cards", size: 1, roundMinutes: 1, prizes: FIRST_PRIZE };
    const { world, bingo, players, open } = await setUp(request);
    const other = await world.otherInstance();
    await turnOn(other, "bingo");
    await bingo.order("start");
    await open(players[0]);
    const end = (site) => runMatch(site, asAdmin(), { match: bingo.id, round: 1, order: "end" });
    const racers = [
      open(players[1]),
      end(world),
      end(other),
      advanceMatch(other),
      open(players[2]),
    ];
    const refused = (await Promise.allSettled(racers)).flatMap(({ reason }) => reason ?? []);
    expect(refused).toEqual([refusal("bingo_phase")]);
    const dust = await Promise.all(players.map(async (uuid) => (await world.vault(uuid)).dust));
    expect(dust).toEqual((await bingo.points()).map((points) => (points > 0 ? 100 : undefined)));
  });

  test("the last place of a team and each command go to one claim", async () => {
    const hooks = {
      "bingo.yml": "pools: { a: { items: [stone] } }\nhooks: { round_start: [a, b] }",
    };
    const { world, bingo } = await setUp({ pool: "pool:a", size: 1, teamSize: 2 }, hooks);
    const others = await Promise.all(["Dan", "Eve", "Fay"].map((name) => world.join(name)));
    const joins = await Promise.allSettled(others.map((uuid) => bingo.join(uuid, 1)));
    expect(joins.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
    await bingo.order("start");
    const claim = async (id) => (await claimCommand(world, world.server, { claim: id })).command;
    const given = await Promise.all(["w", "x", "y", "z"].map(claim));
    expect(given.flatMap((command) => command?.text ?? []).sort()).toEqual(["a", "b"]);
    expect(await Promise.all(["w", "x", "y", "z"].map(claim))).toEqual(given);
    expect((await commandsOf(world.db, bingo.id)).map(({ state }) => state)).toEqual([
      "sent",
      "sent",
    ]);
  });
});
