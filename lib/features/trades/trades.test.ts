import { expect, test } from "vitest";
import { liveCatalog } from "@/lib/content/config/versions";
import {
  act,
  agreeTrade,
  codeOf,
  confirm,
  COW,
  expectSound,
  FOX,
  freeze,
  HOLO_COW,
  HOUR,
  list,
  logOf,
  noticesOf,
  PACK,
  PIG,
  SECRET,
  stack,
  step,
  viewTrade,
} from "@/test/economy";
import { createWorld, ENGINES } from "@/test/world";
import { finishDueTrades } from "./finish-trades";
import { requestTrade } from "./request-trade";
import { fairestSwap, suggestPartners } from "./suggest-partners";

const ALICE_HAS = { [COW]: 2, [PACK]: 1 };
const BOB_HAS = { [PIG]: 1, [SECRET]: 1 };

async function setUp(options) {
  const world = await createWorld(options);
  const [alice, bob] = [await world.join("Alice", ALICE_HAS), await world.join("Bob", BOB_HAS)];
  const after = (ms) => (world.advance(ms), finishDueTrades(world));
  const vaults = async () => [await world.vault(alice), await world.vault(bob)];
  return { world, alice, bob, after, vaults };
}

test.each(ENGINES)(
  "items stay with their owners for 3 seconds, then swap, on %s",
  async (engine) => {
    const { world, alice, bob, after, vaults } = await setUp({ engine });
    const id = await agreeTrade(world, alice, bob, [stack(COW, 2), stack(PACK)], [stack(PIG)]);
    await after(2999);
    await confirm(world, alice, id);
    expect(await vaults()).toEqual([ALICE_HAS, BOB_HAS]);

    await after(1);
    await after(1);
    expect(await vaults()).toEqual([{ [PIG]: 1 }, { ...ALICE_HAS, [SECRET]: 1 }]);
    expect(await world.binder(alice)).toEqual({
      nature_cow: { owned: 0, holo: 0 },
      nature_pig: { owned: 1, holo: 0 },
    });
    expect(await logOf(world, { kind: "trade" })).toHaveLength(1);
    expect(await codeOf(step(world, bob, id, "cancel"))).toBe("trade_closed");
    await expectSound(world);
  },
);

test("any change voids both confirmations and the countdown", async () => {
  const { world, alice, bob, after, vaults } = await setUp();
  const voided = { mine: { confirmed: false }, theirs: { confirmed: false }, swapAt: null };
  for (const [name, more] of [["give", { items: [] }], ["unconfirm"]]) {
    const id = await agreeTrade(world, alice, bob, [stack(COW)], [stack(PIG)]);
    const { revision } = await viewTrade(world, alice, id);
    await step(world, bob, id, name, more);
    await after(3000);
    expect(await viewTrade(world, alice, id)).toMatchObject(voided);
    expect(await codeOf(step(world, alice, id, "confirm", { revision }))).toBe("trade_changed");

    await confirm(world, alice, id);
    await step(world, bob, id, name, more);
    expect(await viewTrade(world, alice, id)).toMatchObject(voided);
    await step(world, alice, id, "cancel");
  }
  expect(await vaults()).toEqual([ALICE_HAS, BOB_HAS]);
});

test.each([
  ["an item has gone on sale", ({ world, bob }) => list(world, bob, PIG, 5)],
  ["a player is frozen", ({ world, bob }) => freeze(world, bob)],
  [
    "packs are no longer traded",
    ({ world }) => world.publish({}, "trade: { allow_packs: false }\n"),
  ],
])("nothing is swapped if %s during the countdown", async (_, interfere) => {
  const scene = await setUp();
  const { world, alice, bob } = scene;
  const id = await agreeTrade(world, alice, bob, [stack(PACK)], [stack(PIG)]);
  await interfere(scene);
  await scene.after(3000);
  expect(await world.vault(alice)).toEqual(ALICE_HAS);
  expect(await viewTrade(world, alice, id)).toMatchObject({
    swapFailed: true,
    mine: { confirmed: false },
  });
});

test("who may do what, and when", async () => {
  const { world, alice, bob } = await setUp({ settings: "trade: { allow_packs: false }\n" });
  const eve = await world.join("Eve");
  const request = (more) => act(world, requestTrade, alice, { partner: "bob", ...more });
  const { id } = await request();
  const give = (...items) => step(world, alice, id, "give", { items });

  for (const [code, attempt] of [
    ["self_deal", () => request({ partner: "Alice" })],
    ["unknown_player", () => request({ partner: "Nobody" })],
    ["not_found", () => step(world, eve, id, "cancel")],
    ["forbidden", () => step(world, alice, id, "accept")],
    ["trade_not_accepted", () => confirm(world, bob, id)],
    ["trade_empty", () => confirm(world, alice, id)],
    ["not_tradable", () => give(stack(PACK))],
    ["insufficient_balance", () => give(stack(COW, 3))],
    ["invalid_input", () => give(stack(COW, 2), stack(COW, 2))],
    ["invalid_input", () => give(stack(COW, 10_001))],
    // A secret card that Bob holds is refused in the same way as a card that does not exist.
    ["unknown_asset", () => step(world, alice, id, "ask", { items: [stack(SECRET)] })],
    ["unknown_asset", () => step(world, alice, id, "ask", { items: [stack("card:nothing")] })],
    ["ok", () => step(world, bob, id, "accept")],
    ["forbidden", () => step(world, alice, id, "ask", { items: [stack(PIG)] })],
  ]) {
    expect(await codeOf(attempt()), String(attempt)).toBe(code);
  }
  expect(await viewTrade(world, eve, id)).toBeUndefined();
});

test("a request is opened by one in return, refused, or forgotten", async () => {
  const { world, alice, bob, after } = await setUp();
  const request = (player, partner) => act(world, requestTrade, player, { partner });
  const stateOf = async ({ id }) => (await viewTrade(world, alice, id)).state;

  const refused = await request(alice, bob);
  expect([await request(alice, bob), await stateOf(refused)]).toEqual([refused, "requested"]);
  await step(world, bob, refused.id, "refuse");
  const mutual = await request(alice, bob);
  expect(await request(bob, alice)).toEqual(mutual);
  expect([await stateOf(refused), await stateOf(mutual)]).toEqual(["refused", "open"]);

  await after(72 * HOUR);
  expect(await stateOf(mutual)).toBe("expired");
  expect((await noticesOf(world, alice)).map(({ kind }) => kind)).toEqual([
    "trade_ended",
    "trade_accepted",
    "trade_ended",
  ]);
});

test("a confirmed offer waits for an absent player", async () => {
  const { world, alice, bob, after } = await setUp({
    settings: "trade: { countdown_seconds: 0 }\n",
  });
  const { id } = await act(world, requestTrade, alice, { partner: bob, give: [stack(COW)] });
  await confirm(world, alice, id);
  await after(24 * HOUR);
  expect(await noticesOf(world, bob)).toMatchObject([{ kind: "trade_requested", trade: id }]);
  await step(world, bob, id, "accept");
  await confirm(world, bob, id);
  expect(await world.vault(bob)).toMatchObject({ [COW]: 1 });
});

test.each(ENGINES)(
  "a partner has a spare that I lack, and lacks one of mine, on %s",
  async (engine) => {
    const { world, alice } = await setUp({ engine });
    await world.join("Match", { [FOX]: 2, [PIG]: 2, [SECRET]: 2 });
    await world.join("HasMine", { [FOX]: 2, [HOLO_COW]: 1 });
    await world.join("OnlySecret", { [SECRET]: 2 });
    await freeze(world, await world.join("Frozen", { [FOX]: 2 }));
    const catalog = await liveCatalog(world.db);

    const partners = await suggestPartners(world.db, catalog, alice);
    expect(partners).toMatchObject([
      { player: { name: "Match" }, offers: [FOX, PIG], wants: [COW] },
    ]);
    expect(fairestSwap(catalog, partners[0])).toEqual({ give: [stack(COW)], ask: [stack(PIG)] });
  },
);
