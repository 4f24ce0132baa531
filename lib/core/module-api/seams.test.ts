import { randomUUID } from "node:crypto";
import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { destinationOf } from "@/components/inbox/wording";
import { LiveStreams } from "@/lib/api/live/live-streams";
import { openApiDocument } from "@/lib/api/openapi";
import { problemFor } from "@/lib/api/problem";
import { liveCatalog } from "@/lib/content/config/versions";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { readInbox } from "@/lib/core/inbox/inbox";
import { expireOffers } from "@/lib/features/market/close-offer";
import { browseListings } from "@/lib/features/market/listing-queries";
import { setWish } from "@/lib/features/market/wishlist";
import { openPacks } from "@/lib/features/packs/open-packs";
import { setShowcase } from "@/lib/features/profiles/preferences";
import { recycleCards } from "@/lib/features/recycling/recycle-cards";
import { buyFromShop } from "@/lib/features/shop/buy-from-shop";
import { finishDueTrades } from "@/lib/features/trades/finish-trades";
import { checkLedger } from "@/lib/link/game-commands/check-ledger";
import { deposit, withdraw } from "@/lib/link/game-commands/custody";
import { grantAsset } from "@/lib/link/game-commands/grant-asset";
import { recordEvents } from "@/lib/link/game-commands/record-events";
import { sendToGame } from "@/lib/link/game-commands/send-to-game";
import { MODULES } from "@/lib/modules";
import { installManifests } from "@/lib/platform/base/manifests";
import { signal } from "@/lib/platform/db/live";
import { keepFirstValue } from "@/lib/platform/db/site-values";
import { translatorFor } from "@/lib/platform/i18n/translator";
import {
  act,
  agreeTrade,
  buy,
  COW,
  expectSound,
  fill,
  list,
  logOf,
  order,
  reverse,
  sell,
  stack,
  viaServer,
} from "@/test/economy";
import { mining, pawn, PAWNS_TABLE } from "@/test/example-module";
import { listen } from "@/test/live-stream";
import { turnOff, turnOn } from "@/test/modules";
import { createWorld, liveHubOf, refusal } from "@/test/world";
import { installModules } from "./switches";

const [RUBY, BADGE] = ["gem:ruby", "badge:hunter"];
const KILL = { type: "kill", entity: "pig", environment: "NORMAL", direct: true };
const DIG = { type: "dig", gem: "ruby" };

async function setUp() {
  const world = await createWorld();
  await world.db.execute(PAWNS_TABLE);
  await installModules(world.db, [...MODULES, mining]);
  onTestFinished(() => installManifests(MODULES));
  await turnOn(world, "mining");
  const [alice, bob] = [
    await world.join("Alice", { dust: 100 }),
    await world.join("Bob", { dust: 100 }),
  ];
  const send = (...events) =>
    recordEvents(world, world.server, {
      events: events.map((event) => ({
        id: randomUUID(),
        player: { uuid: alice, name: "Alice" },
        ...event,
      })),
    });
  const count = async (player, asset = RUBY) => (await world.vault(player))[asset] ?? 0;
  return { world, alice, bob, send, count };
}

test("a module hears each event once, its own and kills, and none while it is off", async () => {
  const { world, alice, send, count } = await setUp();
  const batch = [
    { ...DIG, id: "1" },
    { ...KILL, id: "2" },
  ];
  await send(...batch);
  expect(await send(...batch)).toMatchObject({ accepted: 0, repeated: 2 });
  await expect(send({ ...DIG, gem: "coal" })).rejects.toThrow("gem");
  await expect(send({ type: "sneeze" })).rejects.toEqual(refusal("invalid_input"));
  await turnOff(world, "mining");
  expect(await send(DIG, KILL)).toMatchObject({ accepted: 2 });
  expect([await count(alice), await count(alice, BADGE)]).toEqual([1, 1]);
});

test("its operations, notices, refusals and messages pass through the core's log, inbox and API", async () => {
  const { world, alice, send } = await setUp();
  await send(DIG);
  await act(world, pawn, alice, { asset: RUBY });
  const kindsIn = async (query) =>
    (await logOf(world, ROUTES.searchLog.query.parse(query))).map(({ kind }) => kind);
  expect(await kindsIn({})).toEqual(["dig", "grant", "grant"]);
  expect(await kindsIn({ kind: "pawn" })).toEqual(["pawn"]);
  expect(await kindsIn({ kind: "all", item: RUBY })).toEqual(["pawn", "dig"]);

  const inbox = await readInbox(world.db, alice);
  expect(z.encode(ROUTES.getInbox.answer, inbox).rows[0]).toMatchObject({
    kind: "gem_found",
    asset: RUBY,
  });
  expect(destinationOf(inbox.rows[0])).toBe("/mining");
  const t = translatorFor("fr");
  expect([t("mining.module.name"), t("log.kinds.dig"), t("log.kinds.sale")]).toEqual([
    "Mine",
    "Dig",
    "Vente",
  ]);

  const refused = await act(world, pawn, alice, { asset: "dust" }).catch(problemFor);
  expect(await refused.json()).toMatchObject({ status: 422, code: "mining_not_a_gem" });
  const { paths } = openApiDocument("", [mining]);
  expect(JSON.stringify(paths["/events"].post.requestBody)).toContain('"opal"');
  expect(
    paths["/operations"].get.parameters.find(({ name }) => name === "kind").schema.enum,
  ).toEqual(expect.arrayContaining(["sale", "dig", "all"]));
});

test("a tradable asset is sold, ordered and traded like a card, until its module is off", async () => {
  const { world, alice, bob, send, count } = await setUp();
  await send(DIG, DIG, DIG, DIG, DIG);
  await sell(world, alice, bob, RUBY, 10);
  await order(world, bob, RUBY, 10);
  await fill(world, alice, RUBY, 10);
  await agreeTrade(world, alice, bob, [stack(RUBY)]);
  world.advance(60_000);
  await finishDueTrades(world);
  expect([await count(alice), await count(bob)]).toEqual([2, 3]);
  await expect(act(world, pawn, bob, { asset: "gem:unheard_of" })).rejects.toEqual(
    refusal("unknown_asset"),
  );
  await expect(order(world, bob, "gem:unheard_of", 10)).rejects.toEqual(refusal("unknown_asset"));

  const listing = await list(world, alice, RUBY, 10);
  await list(world, await world.join("Carol", { [COW]: 1 }), COW, 10);
  const onSale = async (filter) =>
    (await browseListings(world.db, await liveCatalog(world.db), world.now(), filter)).rows.map(
      ({ asset }) => asset,
    );
  expect(await onSale({ asset: RUBY })).toEqual([RUBY]);
  await agreeTrade(world, bob, alice, [stack(RUBY)]);

  await turnOff(world, "mining");
  for (const attempt of [() => buy(world, bob, listing), () => list(world, alice, RUBY, 10)])
    await expect(attempt()).rejects.toEqual(refusal("unknown_asset"));
  await expect(act(world, pawn, alice, { asset: RUBY })).rejects.toEqual(refusal("not_found"));
  world.advance(60_000);
  await finishDueTrades(world);
  await expireOffers(world);
  expect(await onSale({})).toEqual([COW]);
  expect([await count(alice), await count(bob)]).toEqual([2, 3]);
  await expectSound(world);
});

test("a mirrored site ignores a module's events, and still takes the rest of the batch", async () => {
  const { world, alice, send, count } = await setUp();
  await keepFirstValue(world.db, "mode", "mirror");
  expect(await send(DIG, { type: "join" })).toMatchObject({ accepted: 2 });
  expect(await count(alice)).toBe(0);
});

test("no command of the core creates a module's asset, or moves one that is not tradable", async () => {
  const { world, alice, bob, send, count } = await setUp();
  await send(DIG, KILL);
  const attempts = [
    () => list(world, alice, BADGE, 10),
    () => order(world, bob, BADGE, 10),
    () => agreeTrade(world, alice, bob, [stack(BADGE)]),
  ];
  for (const attempt of attempts) await expect(attempt()).rejects.toEqual(refusal("not_tradable"));
  const input = { ...stack(RUBY), wished: true, price: 1, currency: "dust", cards: [stack(RUBY)] };
  const commands = {
    grantAsset,
    withdraw,
    deposit,
    sendToGame,
    openPacks,
    buyFromShop,
    recycleCards,
    setWish,
  };
  for (const [name, command] of Object.entries(commands))
    await expect(viaServer(world, command, alice, input), name).rejects.toEqual(
      refusal(expect.stringMatching(/^(unknown_asset|not_for_sale|not_a_card)$/)),
    );
  await expect(act(world, setShowcase, alice, { cards: [RUBY] })).rejects.toEqual(
    refusal("not_discovered"),
  );
  expect([await count(alice), await count(alice, BADGE)]).toEqual([1, 1]);
});

test("the ledger check and reversal read its holds, and a reversal never creates its asset", async () => {
  const { world, alice, bob, send, count } = await setUp();
  await send(DIG, DIG);
  const pawned = await sell(world, alice, bob, RUBY, 10);
  await act(world, pawn, bob, { asset: RUBY });
  await turnOff(world, "mining");
  await expectSound(world);
  expect(await reverse(world, pawned.operation)).toMatchObject({ shortfall: [] });
  expect([await count(alice), await count(bob)]).toEqual([2, 0]);

  await turnOn(world, "mining");
  const carol = await world.join("Carol", { dust: 100 });
  const passedOn = await sell(world, alice, bob, RUBY, 10, 2);
  await sell(world, bob, carol, RUBY, 10);
  expect((await reverse(world, passedOn.operation)).shortfall).toEqual([
    { player: bob, ...stack(RUBY) },
  ]);
  expect([await count(alice), await count(bob), await count(carol)]).toEqual([1, 0, 1]);

  await act(world, pawn, carol, { asset: RUBY });
  await expectSound(world);
  await world.db.execute(sql`delete from pawns`);
  expect((await checkLedger(world.db)).faults).toEqual([
    expect.stringContaining(`holds 1 ${RUBY}`),
  ]);
});

test("a page that follows one topic is not refreshed for another", async () => {
  const { world, send } = await setUp();
  const hub = await liveHubOf(world.db);
  onTestFinished(() => hub.close());
  const streams = new LiveStreams({ live: hub, database: { isUp: true } });
  async function heardOn(topic) {
    const tab = listen(streams, { market: true, topics: [topic] });
    await tab.hears("listing-opened 1");
    return tab.events().includes("changed");
  }
  const hearing = Promise.all(["mining/vein/ruby", "mining/vein/opal", "mining"].map(heardOn));
  await send(DIG);
  await world.db.transaction((tx) => signal(tx, { newListing: 1 }));
  expect(await hearing).toEqual([true, false, false]);
});
