import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { liveCatalog } from "@/lib/content/config/versions";
import { claimDeliveries } from "@/lib/core/deliveries/claim";
import { operations } from "@/lib/core/ledger/tables";
import { requirePlayer } from "@/lib/core/players/queries";
import { rewards } from "@/lib/core/progression/tables";
import { readLeaderboard } from "@/lib/features/leaderboards/queries";
import { refreshLeaderboards } from "@/lib/features/leaderboards/refresh";
import { buyListing } from "@/lib/features/market/buy-listing";
import { listItem } from "@/lib/features/market/list-item";
import { placeOrder } from "@/lib/features/market/place-order";
import { openPacks } from "@/lib/features/packs/open-packs";
import { statsOf } from "@/lib/features/profiles/stats";
import { recycleCards } from "@/lib/features/recycling/recycle-cards";
import { buyFromShop } from "@/lib/features/shop/buy-from-shop";
import { requestTrade } from "@/lib/features/trades/request-trade";
import { checkLedger } from "@/lib/link/game-commands/check-ledger";
import { deposit, withdraw } from "@/lib/link/game-commands/custody";
import { grantAsset } from "@/lib/link/game-commands/grant-asset";
import { greetPlayer } from "@/lib/link/game-commands/greet-player";
import { recordEvents } from "@/lib/link/game-commands/record-events";
import { cancelDelivery, sendToGame } from "@/lib/link/game-commands/send-to-game";
import { OPERATOR } from "@/lib/platform/base/actor";
import { MINUTE_MS } from "@/lib/platform/base/time";
import { ALICE, BOB, describeOnSqlite, mirrorSqlite } from "@/test/plugin";
import { createWorld, ENGINES, liveHubOf, refusal } from "@/test/world";
import { chooseMode, endMirror } from "./mode";
import { describeLink } from "./queries";
import { refreshMirror, refreshNow } from "./refresh";
import { connectSource, previewMapping, saveMapping, surveySource } from "./wizard";

const MILESTONES = { config: 'milestones: { 25: { commands: ["tcg givedust %player% 7"] } }\n' };

async function board(world, name) {
  await refreshLeaderboards(world);
  return (await readLeaderboard(world.db, name, 1)).rows.map((row) => `${row.name} ${row.score}`);
}

describeOnSqlite("a mirror", () => {
  test.each(ENGINES)("shows the plugin's game, and owns and pays nothing (%s)", async (engine) => {
    const world = await createWorld({ engine, files: MILESTONES });
    const plugin = await mirrorSqlite(world);
    await world.join("Alice_", {}, ALICE);
    await greetPlayer(world, ALICE);
    await refreshNow(world, OPERATOR);

    expect(await world.binder(ALICE)).toMatchObject({ nature_pig: { owned: 3, holo: 1 } });
    const alice = await requirePlayer(world.db, ALICE);
    expect(await statsOf(world.db, await liveCatalog(world.db), alice)).toMatchObject({
      ...{ cards: 4, holos: 1, collections: 1, packs: 30, boosters: 2, trades: 4, dust: 120 },
    });
    expect(await board(world, "cards")).toEqual(["Alice_ 4", ".Bob 1"]);
    expect(await board(world, "packs")).toEqual([".Bob 40", "Alice_ 32"]);
    expect(await board(world, "firsts")).toEqual(["Alice_ 4"]);
    expect(await world.vault(ALICE)).toEqual({});
    expect([await world.db.$count(operations), await world.db.$count(rewards)]).toEqual([0, 0]);

    await plugin.run(`update tcg_cards set amount = 0 where card_id = 'nature_pig';
      delete from tcg_cards where card_id in ('nature_cow', 'end_shulker');
      delete from tcg_players where last_name = '.Bob'`);
    world.advance(4 * MINUTE_MS);
    await refreshMirror(world);
    expect(await board(world, "cards")).toEqual(["Alice_ 4", ".Bob 1"]);
    world.advance(MINUTE_MS);
    await refreshMirror(world);
    expect(await board(world, "cards")).toEqual(["Alice_ 3"]);
    expect(await board(world, "packs")).toEqual(["Alice_ 32"]);
    expect(await world.binder(ALICE)).toMatchObject({ nature_pig: { owned: 0, holo: 1 } });
  });

  test("a preview saves nothing, and a failed refresh keeps the last", async () => {
    const world = await createWorld();
    const { run, mapping } = await mirrorSqlite(world);
    await run(`insert into tcg_cards values ('${BOB}', 'nature_pgi', 1, 0), ('Steve', 'nature_pig', 1, 0),
      ('${BOB}', 'nature_cow', -1, 0), ('${randomUUID()}', 'nature_pig', 1, 0)`);
    expect(await previewMapping(world, OPERATOR, mapping)).toMatchObject({
      players: 3,
      nameless: 1,
      leftOut: [
        { code: "unknown_card", rows: 1, examples: ["nature_pgi"] },
        { code: "bad_uuid", rows: 1, examples: ["Steve"] },
        { code: "bad_number", rows: 1, examples: ["-1"] },
      ],
    });
    for (const [change, fault] of [
      ["delete from tcg_cards", "source_empty"],
      ["alter table tcg_cards rename to cards", "mapping_outdated"],
    ]) {
      await run(change);
      world.advance(5 * MINUTE_MS);
      await refreshMirror(world);
      expect(await describeLink(world.db)).toMatchObject({ fault, summary: { players: 2 } });
      expect(await world.binder(BOB)).toEqual({ end_shulker: { owned: 2, holo: 0 } });
    }

    const staff = { kind: "account", id: randomUUID(), role: "staff" };
    const commands = [
      chooseMode,
      connectSource,
      surveySource,
      previewMapping,
      saveMapping,
      refreshNow,
    ];
    for (const actor of [staff, world.server])
      for (const command of commands)
        await expect(command(world, actor, "own")).rejects.toEqual(refusal("forbidden"));

    await world.db.transaction(endMirror);
    expect([await describeLink(world.db), await world.binder(BOB)]).toEqual([null, {}]);
    await expect(world.db.transaction(endMirror)).rejects.toEqual(refusal("not_mirroring"));
    await expect(chooseMode(world, OPERATOR, "mirror")).rejects.toEqual(
      refusal("already_migrated"),
    );
  });

  test("shuts the site's own game, and loses nothing of it", async () => {
    const groups =
      "nature: { name: N, package_drop_chance: 1 }\nend: { name: E }\nhalloween: { name: H }";
    const world = await createWorld({ files: { groups } });
    const pig = { asset: "card:nature_pig", amount: 1 };
    await world.join("Alice", { "card:nature_pig": 9, "pack:nature_pack": 1, dust: 500 }, ALICE);
    await world.join("Bob", { dust: 500 }, BOB);
    const run = (command, input, player = ALICE) => command(world, world.asServer(), player, input);
    const price = { price: 10, currency: "dust" };
    const { id: listing } = await run(listItem, { ...pig, ...price });
    const { id: withdrawal } = await run(withdraw, pig);
    const { deliveries } = await run(sendToGame, pig);
    await mirrorSqlite(world);

    const shut = [
      [openPacks, { asset: "pack:nature_pack" }],
      [listItem, { ...pig, ...price }],
      [buyListing, { listing, ...price }, BOB],
      [placeOrder, { ...pig, ...price }],
      [buyFromShop, { ...pig, ...price }],
      [recycleCards, { cards: [pig] }],
      [requestTrade, { partner: BOB }],
      [withdraw, pig],
      [sendToGame, pig],
      [grantAsset, pig],
    ];
    for (const call of shut) await expect(run(...call)).rejects.toEqual(refusal("mirror_mode"));
    const player = { uuid: ALICE, name: "Alice" };
    const kill = (id) => ({
      events: [{ id, type: "kill", player, entity: "PIG", environment: "NORMAL", direct: true }],
    });
    expect((await recordEvents(world, world.server, kill("a"))).drops).toEqual([]);
    const site = { ...world, live: await liveHubOf(world.db) };
    const claim = { claimant: randomUUID(), players: [ALICE], waitSeconds: 0 };
    expect(await claimDeliveries(site, world.server, claim)).toEqual({ deliveries: [] });

    await run(cancelDelivery, { id: deliveries[0] });
    await run(deposit, { withdrawal, amount: 1 });
    await chooseMode(world, OPERATOR, "own");
    expect(await world.binder(ALICE)).toEqual({ nature_pig: { owned: 9, holo: 0 } });
    expect(await checkLedger(world.db)).toMatchObject({ ok: true });
    expect((await recordEvents(world, world.server, kill("b"))).drops).toHaveLength(1);
  });
});
