import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeImport } from "@/cli/tasks/import-report";
import { publishConfig } from "@/lib/admin/publishing/publish-config";
import { loadConfigFolder } from "@/lib/content/config/read-folder";
import { deliveries } from "@/lib/core/deliveries/tables";
import { operations } from "@/lib/core/ledger/tables";
import { players } from "@/lib/core/players/tables";
import { refreshLeaderboards } from "@/lib/features/leaderboards/refresh";
import { standings } from "@/lib/features/leaderboards/tables";
import { checkLedger } from "@/lib/link/game-commands/check-ledger";
import { grantAsset } from "@/lib/link/game-commands/grant-asset";
import { OPERATOR } from "@/lib/platform/base/actor";
import { createWorld, describeOnPostgres, ENGINES, refusal, SMALL_CONFIG } from "@/test/world";
import { importFile } from "./import-file";

const { texts: files } = await loadConfigFolder(SMALL_CONFIG);
const CARDS = readFileSync("test/fixtures/exports/cards.csv", "utf8");
const [ALICE, BOB] = [
  "7d2f6c1e-4b0a-4c55-9a3e-0f8b1d6e2a47",
  "00000000-0000-0000-0009-01f64f65c7c3",
];
const VAULT = { "card:nature_pig": 3, "holo:nature_pig": 2, "card:nature_cow": 1, dust: 1250 };

const run = (world, text, options) => importFile(world, OPERATOR, { text, ...options });
const give = (world, asset) => grantAsset(world, world.asServer(), ALICE, { asset, amount: 1 });

test.each(ENGINES)("an import does what its dry run said, once, on %s", async (engine) => {
  const world = await createWorld({ engine, files });
  const { totals } = await run(world, CARDS, { dryRun: true });
  expect(totals).toMatchObject({
    newPlayers: 2,
    discoveries: 4,
    copies: 1204,
    holos: 2,
    dust: 1250,
  });
  expect(await world.db.$count(players)).toBe(0);

  expect((await run(world, CARDS)).totals).toEqual(totals);
  await world.join("Alice", {}, ALICE);
  expect(await world.vault(ALICE)).toEqual(VAULT);
  expect((await world.binder(ALICE)).nature_fox).toEqual({ owned: 0, holo: 0 });
  expect(await world.db.$count(deliveries)).toBe(0);

  const again = await run(world, CARDS, { copies: "game" });
  expect(again.totals).toMatchObject({
    copies: 0,
    dust: 0,
    rewardsMarked: 0,
    alreadyImported: 1206,
  });
  expect(await world.db.$count(operations)).toBe(2);

  // A newer export adds only the increase. A lower figure takes nothing away.
  const newer = await run(world, CARDS.replace("pig,3,2", "pig,5,2").replaceAll("1250", "900"));
  expect(newer.totals).toMatchObject({ copies: 2, dust: 0, lower: 1 });
  expect(await world.vault(ALICE)).toEqual({ ...VAULT, "card:nature_pig": 5 });

  await give(world, "card:nature_panda");
  expect((await world.vault(ALICE)).dust).toBe(1350);
  expect(await checkLedger(world.db)).toMatchObject({ ok: true });
});

test("one bad row stops everything, and unknown cards can come later", async () => {
  const world = await createWorld({ files });
  const text = `${CARDS}${ALICE},Alice,nature_owl,4\n`;
  await expect(importFile(world, world.server, { text })).rejects.toEqual(refusal("forbidden"));
  expect(await run(world, text)).toMatchObject({ isRefused: true, unknown: { rows: 1 } });
  expect((await run(world, `${text}x`, { skipUnknown: true })).isRefused).toBe(true);
  expect(await world.db.$count(players)).toBe(0);

  await run(world, text, { skipUnknown: true });
  await world.publish({ cards: `${files.cards}  nature_owl: { group: nature, number: 6 }\n` });
  await run(world, text);
  expect(await world.vault(ALICE)).toEqual({ ...VAULT, "card:nature_owl": 4 });
});

test("a name that no player can have is skipped with a note, and its cards are kept", async () => {
  const world = await createWorld({ files });
  const cache = [
    { name: "Alex", uuid: ALICE, expiresOn: "2026-08-01 10:00:00 +0200" },
    { name: "Some-Shop-Fake-Player", uuid: randomUUID() },
  ];
  const report = await run(world, JSON.stringify(cache));
  expect(describeImport({}, report)).toContain('Names skipped:\nRow 2: "Some-Shop-Fake-Player"');
  await run(world, `uuid,name,dust\n${BOB},Far too long for a name,5`);
  expect((await world.db.select().from(players)).map(({ name }) => name).sort()).toEqual([
    "00000000",
    "Alex",
  ]);
  expect(await world.vault(BOB)).toEqual({ dust: 5 });
});

test("a problem names the file's own column, and decimals can be rounded", async () => {
  const world = await createWorld({ files });
  const text = `uuid,card,Qty,Foil,Poussière\n${ALICE},nature_pig,1,yse,40.5`;
  const said = describeImport({}, await run(world, text));
  expect(said).toMatch(/Foil must be yes or no.*Poussière must be a whole.*--round/s);
  const report = await run(world, text.replace("yse", "no"), { round: true });
  expect(describeImport({}, report)).toContain("1 number was rounded");
  expect(await world.vault(ALICE)).toEqual({ "card:nature_pig": 1, dust: 41 });
});

test("a repeat after a card is renamed brings nothing", async () => {
  const world = await createWorld({ files });
  await run(world, CARDS);
  const rename = (text) => text.replaceAll("nature_pig", "nature_hog");
  await publishConfig(world, OPERATOR, {
    files: { ...files, cards: rename(files.cards), boosters: rename(files.boosters) },
    note: "",
    renames: [{ kind: "cards", from: "nature_pig", to: "nature_hog" }],
  });
  expect((await run(world, rename(CARDS))).totals).toMatchObject({ copies: 0, holos: 0 });
});

test("a reward that takes cards from both sides is paid, as neither side has", async () => {
  const world = await createWorld({ files });
  await world.join("Alicia", { "card:nature_panda": 1 }, ALICE);
  const dry = await run(world, CARDS, { dryRun: true });
  expect(dry.totals.rewardsDue).toBeGreaterThan(0);
  expect((await run(world, CARDS)).totals).toEqual(dry.totals);
  await run(world, CARDS);
  expect((await world.vault(ALICE)).dust).toBe(1350);
  expect((await world.db.select().from(players)).map(({ name }) => name).sort()).toEqual([
    ".Bob",
    "Alicia",
  ]);
});

test("a completion stays paid though cards were added since, and keeps its rank", async () => {
  const world = await createWorld({ files });
  await run(world, `uuid,group,completed_at\n${BOB},nature,2026-03-01\n${ALICE},nature,2026-02-01`);
  await run(world, CARDS);
  await give(world, "card:nature_panda");
  expect(await world.vault(ALICE)).toEqual({ ...VAULT, "card:nature_panda": 1 });
  await refreshLeaderboards(world);
  const firsts = (await world.db.select().from(standings)).filter(
    ({ board }) => board === "firsts",
  );
  expect(firsts.map(({ player }) => player)).toEqual([ALICE]);
  expect((await world.db.select().from(players)).map(({ name }) => name).sort()).toEqual([
    ".Bob",
    "Alice",
  ]);
});

describeOnPostgres("on PostgreSQL", () => {
  test("two imports at once, of many batches, bring each copy once", async () => {
    const world = await createWorld({ files });
    const rows = Array.from({ length: 1700 }, (_, n) => `${randomUUID()},P${n},end_shulker,2`);
    const text = ["uuid,name,card,count", ...rows].join("\n");
    const sites = [world, await world.otherInstance()];
    const [one, other] = await Promise.all(
      sites.map((site) => run(site, text, { copies: "game" })),
    );
    expect(one.totals.copies + other.totals.copies).toBe(3400);
    expect(await checkLedger(world.db)).toMatchObject({ ok: true });
  });
});
