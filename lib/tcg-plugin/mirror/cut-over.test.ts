import { expect, test } from "vitest";
import { liveCatalog } from "@/lib/content/config/versions";
import { countUndecided } from "@/lib/core/deliveries/queries";
import { deliveries } from "@/lib/core/deliveries/tables";
import { operations } from "@/lib/core/ledger/tables";
import { checkLedger } from "@/lib/link/game-commands/check-ledger";
import { grantAsset } from "@/lib/link/game-commands/grant-asset";
import { greetPlayer } from "@/lib/link/game-commands/greet-player";
import { OPERATOR } from "@/lib/platform/base/actor";
import { siteMode } from "@/lib/platform/db/site-mode";
import { importFile } from "@/lib/tcg-plugin/player-import/import-file";
import { checkRows, importPlayers } from "@/lib/tcg-plugin/player-import/import-players";
import { tryItemMark } from "@/lib/tcg-plugin/player-import/imported-items";
import { NO_TOTALS } from "@/lib/tcg-plugin/player-import/report";
import { cutOvers } from "@/lib/tcg-plugin/player-import/tables";
import { createLink, hears, until } from "@/test/bridge";
import { ALICE, BOB, describeOnSqlite, mirrorSqlite } from "@/test/plugin";
import { createWorld, ENGINES, refusal } from "@/test/world";
import { cutOver, dryRunCutOver, readCutOver } from "./cut-over";

const paying = (dust) => ({
  commands: [`tcg givedust %player% ${dust}`, "give %player% diamond 1"],
});
const files = {
  groups: JSON.stringify({ farm: { milestones: { 50: paying(10) }, completion: paying(100) } }),
  cards: JSON.stringify({ pig: { group: "farm" }, cow: { group: "farm" }, hen: { group: "farm" } }),
  boosters: "{}",
};

// Alice completed the farm before the hen was added. Bob is past its milestone.
const PLUGIN = `
  create table tcg_players (uuid text, name text, dust integer);
  create table tcg_cards (uuid text, card_id text, amount integer, holo_amount integer);
  create table tcg_completions (uuid text, group_id text);
  insert into tcg_players values ('${ALICE}', 'Alice', 7), ('${BOB}', 'Bob', 0);
  insert into tcg_cards values ('${ALICE}', 'pig', 3, 1), ('${ALICE}', 'cow', 0, 0),
    ('${BOB}', 'pig', 1, 0), ('${BOB}', 'cow', 2, 0);
  insert into tcg_completions values ('${ALICE}', 'farm');`;

async function migrate(world, choices) {
  const { fingerprint } = await dryRunCutOver(world, OPERATOR, choices ?? {});
  return cutOver(world, OPERATOR, { copies: "vault", leaveOut: false, fingerprint, ...choices });
}

const giveOld = (link, { name }, values, count) =>
  link.game.run(`give ${name} paper[custom_data={PublicBukkitValues:{${values}}}] ${count}`);

function deposit(player, slot) {
  player.hold(slot);
  player.type("/trigger classeur.deposit");
}

const countsOn = (player) => player.items.map(({ count }) => count);

describeOnSqlite("a cut-over", () => {
  test("mirror, then migrate, pays no reward twice and duplicates no card", async () => {
    const link = await createLink({ files });
    const { world } = link;
    await mirrorSqlite(world, PLUGIN);
    const alice = link.game.join("Alice", { uuid: ALICE });
    await giveOld(link, alice, '"tcg:card":"pig"', 3);
    await greetPlayer(world, ALICE);
    const csv = `uuid,card,count,holo,dust\n${ALICE},pig,3,1,7`;
    await expect(importFile(world, OPERATOR, { text: csv })).rejects.toEqual(
      refusal("mirror_mode"),
    );

    const { totals, fingerprint } = await dryRunCutOver(world, OPERATOR, {});
    expect(totals).toMatchObject({
      players: 2,
      discoveries: 4,
      copies: 6,
      holos: 1,
      dust: 7,
      rewardsMarked: 3,
    });
    expect(await world.db.$count(operations)).toBe(0);

    const request = { copies: "vault", leaveOut: false, fingerprint };
    const clicks = await Promise.allSettled([1, 2].map(() => cutOver(world, OPERATOR, request)));
    expect(clicks.flatMap(({ value }) => value ?? [])).toEqual([totals]);
    expect(await readCutOver(world.db)).toMatchObject({ copies: "vault", totals });

    // Nothing more is gained by joining, importing the same data from a file, or depositing old
    // items.
    const bob = await link.join("Bob", { uuid: BOB });
    await greetPlayer(world, ALICE);
    await importFile(world, OPERATOR, { text: csv });
    deposit(alice, 0);
    await hears(alice, "This old item cannot be deposited");
    expect(countsOn(alice)).toEqual([3]);
    await link.grant(alice, "card:hen", 1);
    await link.holds(alice, { "card:pig": 3, "holo:pig": 1, "card:hen": 1, dust: 7 });
    await link.holds(bob, { "card:pig": 1, "card:cow": 2 });
    expect(await world.binder(BOB)).toEqual({
      pig: { owned: 1, holo: 0 },
      cow: { owned: 2, holo: 0 },
    });
    expect(await world.db.$count(deliveries)).toBe(0);

    // A reward that the plugin never paid can still be earned.
    await link.grant(bob, "card:hen", 1);
    expect((await world.vault(BOB)).dust).toBe(100);
    await until(() => expect(countsOn(bob)).toEqual([1]));
    await link.isQuiet();
  });

  test("a dry run says when no completion is read, and a mirror stops an import under way", async () => {
    const world = await createWorld({ files });
    const { run } = await mirrorSqlite(world, PLUGIN);
    expect((await dryRunCutOver(world, OPERATOR, {})).hasCompletions).toBe(true);
    await run("delete from tcg_completions");
    expect((await dryRunCutOver(world, OPERATOR, {})).hasCompletions).toBe(false);

    const catalog = await liveCatalog(world.db);
    const { players } = checkRows(catalog, [{ at: "1", uuid: ALICE, card: "pig", count: 1 }]);
    await expect(
      importPlayers(world, { catalog, actor: OPERATOR, copies: "vault" }, players),
    ).rejects.toEqual(refusal("mirror_mode"));
  });

  test("dust with decimals is proposed, and comes across once it is rounded", async () => {
    const world = await createWorld({ files });
    await mirrorSqlite(
      world,
      `${PLUGIN} update tcg_players set dust = 40.5 where name = 'Bob';
      insert into tcg_players values ('${crypto.randomUUID()}', 'Carol', 2.125)`,
    );
    expect(await dryRunCutOver(world, OPERATOR, {})).toMatchObject({
      fractions: 2,
      totals: { dust: 7 },
      leftOut: [],
    });
    await expect(migrate(world)).rejects.toEqual(refusal("invalid_import"));
    expect(await migrate(world, { round: true })).toMatchObject({ dust: 50 });
    expect((await world.vault(BOB)).dust).toBe(41);
  });

  test("milestones in a table of their own are not paid again", async () => {
    const world = await createWorld({ files });
    await mirrorSqlite(
      world,
      `${PLUGIN} delete from tcg_cards where uuid = '${BOB}' and card_id = 'cow';
      create table tcg_milestone_rewards (uuid text, group_id text, percent integer);
      insert into tcg_milestone_rewards values ('${BOB}', 'farm', 60), ('${ALICE}', 'farm', 0)`,
    );
    expect(await dryRunCutOver(world, OPERATOR, {})).toMatchObject({
      leftOut: [],
      unknownMilestones: ["farm:60"],
    });
    await migrate(world);
    const give = (asset) => grantAsset(world, world.asServer(), BOB, { asset, amount: 1 });
    await give("card:cow");
    expect((await world.vault(BOB)).dust).toBeUndefined();
    await give("card:hen");
    expect((await world.vault(BOB)).dust).toBe(100);
  });

  test("a dry run names what it leaves out and that looks like value", async () => {
    const world = await createWorld({ files });
    const { run } = await mirrorSqlite(world, PLUGIN);
    await run(`alter table tcg_players add gems real default 0.5;
      alter table tcg_players add deaths integer default 0;
      alter table tcg_players add last_seen integer default 1767225600;
      create table steps (who text, grp text, n integer); insert into steps values ('${BOB}', 'farm', 50);
      create table bags (id integer, owner text, data text); insert into bags values (1, 'Bob', '{"pig":2}');
      create table tcg_packs (uuid text, amount integer);
      create table schema_history (rank integer); insert into schema_history values (3)`);
    expect((await dryRunCutOver(world, OPERATOR, {})).leftOut).toEqual([
      { table: "bags", isWhole: true, columns: ["data"] },
      { table: "steps", isWhole: true, columns: ["grp", "n"] },
      { table: "tcg_players", isWhole: false, columns: ["gems"] },
    ]);
  });

  test("copies left in the game come back by their mark, never more than were imported", async () => {
    const link = await createLink({ files });
    const { world } = link;
    await mirrorSqlite(world, PLUGIN);
    const mark = { cardKey: "tcg:id", holoKey: "tcg:shiny" };
    await migrate(world, { copies: "game", mark });
    const [alice, bob] = [
      await link.join("Alice", { uuid: ALICE }),
      await link.join("Bob", { uuid: BOB }),
    ];
    expect(await world.vault(ALICE)).toEqual({ dust: 7 });
    expect((await world.binder(ALICE)).pig).toEqual({ owned: 3, holo: 1 });

    await giveOld(link, alice, '"tcg:id":"pig","tcg:display":1b', 5);
    await giveOld(link, alice, '"tcg:id":"pig","tcg:shiny":1b', 1);
    await giveOld(link, alice, '"tcg:id":"pig"', 2);
    const sample = await link.game.run("data get entity Alice Inventory[{Slot:1b}]");
    expect((await tryItemMark(world.db, OPERATOR, { mark, sample })).card).toEqual({
      cardId: "pig",
      holo: true,
    });
    deposit(alice, 2);
    await link.holds(alice, { "card:pig": 2, dust: 7 });
    expect(countsOn(alice)).toEqual([5, 1]);
    deposit(alice, 1);
    await link.holds(alice, { "card:pig": 2, "holo:pig": 1, dust: 7 });
    deposit(alice, 0);
    await hears(alice, "does not know this item");
    expect(countsOn(alice)).toEqual([5]);

    // Four pigs were imported and Alice has deposited two, so only two of Bob's five are credited.
    await giveOld(link, bob, '"tcg:id":"pig"', 5);
    deposit(bob, 0);
    await hears(bob, "Staff must check this deposit: 3");
    await link.holds(bob, { "card:pig": 2 });
    expect(await countUndecided(world.db, world.now())).toEqual({ deliveries: 0, deposits: 1 });
    expect(await checkLedger(world.db)).toMatchObject({ ok: true });
  });

  test.each(ENGINES)("is refused, or undone, whole on %s", async (engine) => {
    const world = await createWorld({ engine, files });
    await mirrorSqlite(
      world,
      `${PLUGIN} insert into tcg_cards values ('${BOB}', 'owl', 1, 0), ('${BOB}', 'cow', 5, 0);`,
    );
    const staff = { kind: "account", id: "1", role: "staff" };
    await expect(dryRunCutOver(world, staff, {})).rejects.toEqual(refusal("forbidden"));
    await expect(cutOver(world, staff, {})).rejects.toEqual(refusal("forbidden"));
    const choices = { leaveOut: true, repeats: "add" };
    await expect(migrate(world, { leaveOut: true })).rejects.toEqual(refusal("invalid_import"));
    await expect(migrate(world, { repeats: "add" })).rejects.toEqual(refusal("invalid_import"));
    const { fingerprint } = await dryRunCutOver(world, OPERATOR, { repeats: "largest" });
    await expect(migrate(world, { ...choices, fingerprint })).rejects.toEqual(
      refusal("plugin_data_changed"),
    );

    // An existing row makes the cut-over's last statement fail.
    await world.db
      .insert(cutOvers)
      .values({ actor: "", copies: "game", totals: NO_TOTALS, createdAt: world.now() });
    await expect(migrate(world, choices)).rejects.toThrow("cut_overs");
    expect([await siteMode(world.db), await world.db.$count(operations)]).toEqual(["mirror", 0]);

    await world.db.delete(cutOvers);
    await migrate(world, choices);
    expect(await siteMode(world.db)).toBe("migrated");
    expect(await world.vault(BOB)).toEqual({ "card:pig": 1, "card:cow": 7 });
  });
});
