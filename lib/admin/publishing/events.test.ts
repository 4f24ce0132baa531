// @module-tag slow
import { randomUUID } from "node:crypto";
import { expect, test, vi } from "vitest";
import { sendTestDrop } from "@/lib/admin/moderation/test-drop";
import { liveCatalog } from "@/lib/content/config/versions";
import { objectivesOf } from "@/lib/core/progression/objectives";
import { buyListing } from "@/lib/features/market/buy-listing";
import { listItem } from "@/lib/features/market/list-item";
import { setWish } from "@/lib/features/market/wishlist";
import { openPacks } from "@/lib/features/packs/open-packs";
import { buyFromShop } from "@/lib/features/shop/buy-from-shop";
import { calendarWatcher } from "@/lib/features/shop/watch-calendar";
import { grantAsset } from "@/lib/link/game-commands/grant-asset";
import { followMenu } from "@/lib/link/game-commands/menus/follow-menu";
import { recordEvents } from "@/lib/link/game-commands/record-events";
import { OPERATOR } from "@/lib/platform/base/actor";
import { importFile } from "@/lib/tcg-plugin/player-import/import-file";
import { asTexts, eventConfig, PLANTED } from "@/test/events";
import { createWorld, liveHubOf, refusal } from "@/test/world";
import { publishConfig } from "./publish-config";

const [BOX, LANTERN] = ["booster:zyzzy_box", "card:zyzzy_lantern"];
const YEARLY = { from: "10-15", until: "11-05" };
const NEXT_SPRING = { from: "2027-04-01", until: "2027-04-10" };

async function createFair(active) {
  const world = await createWorld({ files: asTexts(eventConfig(active)) });
  const alice = await world.join("Alice", { dust: 5000 });
  const act = (command, input) => command(world, world.asServer(), alice, input);
  const catalog = (site = world) => liveCatalog(site.db, site.now());
  return Object.assign(world, {
    alice,
    act,
    state: async (id = "zyzzy", site) => (await catalog(site)).events.get(id),
    buy: () => act(buyFromShop, { asset: BOX, amount: 1, price: 100, currency: "dust" }),
    async kill(count = 1, environment = "NORMAL") {
      const kill = { type: "kill", entity: "WITCH", environment, direct: true };
      const player = { uuid: alice, name: "Alice" };
      const events = Array.from({ length: count }, () => ({ ...kill, player, id: randomUUID() }));
      return (await recordEvents(world, world.server, { events })).drops.map(({ asset }) => asset);
    },
    async openCrates() {
      await act(grantAsset, { asset: "booster:crate", amount: 5 });
      const { cards } = await act(openPacks, { asset: "booster:crate", count: 5 });
      return [...new Set(cards.map(({ id }) => id))].sort();
    },
    objectives: async () =>
      (await objectivesOf(world.db, await catalog(), world.now(), alice)).map(({ id }) => id),
    /** The text of every screen of the game's menu that can be reached without moving value. */
    async menus() {
      const [screens, seen] = [[await act(followMenu, {})], new Set()];
      for (const { rows, buttons } of screens) {
        for (const { step, commits } of [...rows, ...buttons])
          if (step && !commits && !seen.has(step) && seen.add(step))
            screens.push(await act(followMenu, { step }));
      }
      return JSON.stringify(screens);
    },
  });
}

test("an event gives its cards while it runs, and neither before nor after", async () => {
  const fair = await createFair(YEARLY);
  const { alice, act } = fair;
  expect(await fair.kill()).toEqual([]);
  await expect(fair.buy()).rejects.toEqual(refusal("not_for_sale"));
  await expect(act(grantAsset, { asset: LANTERN, amount: 1 })).rejects.toEqual(
    refusal("unknown_asset"),
  );
  // This completes the farm, whose reward is a card of the event.
  expect(await fair.openCrates()).toEqual(["cow", "pig"]);
  expect(JSON.stringify(await fair.vault(alice))).not.toMatch(PLANTED);
  expect(await fair.menus()).not.toMatch(PLANTED);

  fair.setClock("2026-10-14T22:00Z");
  expect(await fair.menus()).toContain("until November 5, 2026");
  expect(await fair.kill(1, "NETHER")).toEqual([]);
  expect(await fair.kill()).toEqual([BOX]);
  expect(
    await sendTestDrop(fair, { actor: OPERATOR, idempotencyKey: "t" }, alice, { reason: "Test" }),
  ).toEqual({ asset: BOX });
  await fair.buy();
  expect(await fair.openCrates()).toContain("zyzzy_lantern");
  // The event starts on a Thursday, and that week's objectives were dealt on Monday.
  expect(await fair.objectives()).toEqual([]);
  fair.setClock("2026-10-19T12:00Z");
  expect(await fair.objectives()).toEqual(["zyzzy_hunt"]);
  const files = eventConfig(YEARLY);
  await fair.publish(asTexts({ config: { ...files.config, drops: { max_per_hour: 2 } } }));
  expect(await fair.kill(5)).toEqual([BOX, BOX]);

  fair.setClock("2026-11-09T12:00Z");
  expect(await fair.kill()).toEqual([]);
  await expect(fair.buy()).rejects.toEqual(refusal("not_for_sale"));
  expect(await fair.openCrates()).toEqual(["cow", "pig"]);
  expect(await fair.objectives()).toEqual([]);
  expect(await fair.menus()).toContain("goes on sale on October 15, 2027");
  const bob = await fair.join("Bob", { dust: 50, "card:pig": 1, "card:cow": 1 });
  expect(await fair.vault(bob)).not.toHaveProperty([LANTERN]);

  // What players own still works.
  expect((await act(openPacks, { asset: BOX })).cards).toMatchObject([{ id: "zyzzy_lantern" }]);
  const terms = { price: 50, currency: "dust" };
  const { id: listing } = await act(listItem, { asset: LANTERN, amount: 1, ...terms });
  await buyListing(fair, fair.asPlayer(bob), bob, { listing, ...terms });
  expect(await fair.vault(bob)).toHaveProperty([LANTERN], 1);
});

test("a yearly event that has run stays a past one, through new versions and a rename", async () => {
  const fair = await createFair(YEARLY);
  const [hub, signals, watch] = [await liveHubOf(fair.db), [], calendarWatcher()];
  hub.subscribe({ onSignal: (signal) => signal.everything && signals.push(signal), onClose() {} });
  for (const day of ["2026-10-13", "2026-10-14", "2026-10-15", "2026-10-16"]) {
    fair.setClock(`${day}T12:00Z`);
    await watch(fair);
  }
  await vi.waitFor(() => expect(signals).toHaveLength(1));

  fair.setClock("2027-02-01T12:00Z");
  expect(await fair.state()).toBe("past");
  const renamed = JSON.stringify(eventConfig(YEARLY)).replaceAll('"zyzzy"', '"fair"');
  const renames = [{ kind: "groups", from: "zyzzy", to: "fair" }];
  await publishConfig(fair, OPERATOR, { files: asTexts(JSON.parse(renamed)), note: "", renames });
  expect(await fair.state("fair")).toBe("past");
  if (!fair.embedded) expect(await fair.state("fair", await fair.otherInstance())).toBe("past");
});

test("new dates hide an event again only if nobody owns any of it", async () => {
  const fair = await createFair({ from: "2026-07-01", until: "2026-07-31" });
  const postpone = () => fair.publish(asTexts(eventConfig(NEXT_SPRING)));
  await fair.act(setWish, { asset: LANTERN, wished: true });
  await postpone();
  expect(await fair.state()).toBe("upcoming");
  expect(await fair.act(setWish, { asset: "card:pig", wished: true })).toEqual({
    assets: ["card:pig"],
  });

  await fair.publish();
  await fair.kill();
  await postpone();
  expect(await fair.state()).toBe("past");
  await fair.act(openPacks, { asset: BOX });
  expect(await fair.binder(fair.alice)).toHaveProperty("zyzzy_lantern.owned", 1);
});

test("an import that brings a card of an upcoming event reveals it", async () => {
  const fair = await createFair();
  const bring = (card) =>
    importFile(fair, OPERATOR, { text: `uuid,name,card,count\n${fair.alice},Alice,${card},2\n` });
  await bring("pig");
  expect(await fair.state()).toBe("upcoming");
  expect(await bring("zyzzy_lantern")).toMatchObject({ isRefused: false });
  await vi.waitFor(async () => expect(await fair.state()).toBe("past"), { timeout: 30_000 });
  await fair.publish(asTexts(eventConfig(NEXT_SPRING)));
  expect(await fair.state()).toBe("past");
});
