// @module-tag slow
import { expect, test } from "vitest";
import { liveCatalog } from "@/lib/content/config/versions";
import { listItem } from "@/lib/features/market/list-item";
import { MAX_SET_LINES } from "@/lib/platform/base/limits";
import {
  act,
  buy,
  codeOf,
  COW,
  expectSound,
  FOX,
  freeze,
  HOLO_COW,
  HOUR,
  LANTERN,
  list,
  logOf,
  NO_LIMITS,
  PIG,
  SECRET,
  snapshot,
} from "@/test/economy";
import { createWorld, describeOnPostgres } from "@/test/world";
import { buySet } from "./buy-set";
import { planIn, planSet } from "./plan-set";

const PANDA = "card:nature_panda";
const STOCK = {
  [COW]: 9,
  [HOLO_COW]: 9,
  [PIG]: 9,
  [FOX]: 9,
  [PANDA]: 9,
  [SECRET]: 1,
  [LANTERN]: 1,
};

async function setUp(options) {
  const world = await createWorld({ settings: NO_LIMITS, ...options });
  const ana = await world.join("Ana", { dust: 1000, money: 500 });
  const sam = await world.join("Sam", STOCK);
  const plan = async (more) =>
    planSet(world.db, await liveCatalog(world.db), world.now(), {
      player: ana,
      collection: "nature",
      currency: "dust",
      ...more,
    });
  const purchase = (lines, collection = "nature") => act(world, buySet, ana, { collection, lines });
  return { world, ana, sam, plan, purchase };
}

const brief = (lines) =>
  lines.map(
    ({ asset, amount, price, seller }) => `${amount} ${asset} ${price} ${seller?.name ?? "shop"}`,
  );

test("each card comes from its cheapest source, and one key buys them once", async () => {
  const { world, ana, sam, plan } = await setUp();
  await list(world, sam, PANDA, 1);
  world.advance(49 * HOUR);
  const icy = await world.join("Icy", STOCK);
  await list(world, icy, PANDA, 1);
  await freeze(world, icy);
  await list(world, sam, PIG, 10);
  await list(world, sam, PIG, 12, 6);
  await list(world, sam, HOLO_COW, 9);
  await list(world, sam, FOX, 35);
  await list(world, sam, FOX, 30, 3);
  await list(world, sam, PANDA, 160);
  const stack = { asset: PANDA, amount: 3, price: 450, currency: "dust", divisible: true };
  await act(world, listItem, sam, stack);
  await list(world, sam, SECRET, 1);
  await list(world, sam, FOX, 1, 1, "money");

  const { lines, ...rest } = await plan();
  expect(brief(lines)).toEqual([
    `1 ${PIG} 10 shop`,
    `1 ${HOLO_COW} 9 Sam`,
    `3 ${FOX} 30 Sam`,
    `1 ${PANDA} 150 Sam`,
  ]);
  expect(rest).toEqual({ total: 199, otherCurrency: [], unavailable: [], deferred: 0 });

  const send = (caller) => buySet(world, caller, ana, { collection: "nature", lines });
  const caller = world.asPlayer(ana);
  const answer = await send(caller);
  expect(answer.missing).toBe(0);
  expect(await send(caller)).toEqual(answer);
  expect(await codeOf(send(world.asPlayer(ana)))).toBe("terms_changed");
  expect(await world.vault(ana)).toEqual({
    [PIG]: 1,
    [HOLO_COW]: 1,
    [FOX]: 3,
    [PANDA]: 1,
    dust: 801,
    money: 500,
  });
  expect(await logOf(world, { kind: "sale" })).toHaveLength(3);
  expect((await plan()).lines).toEqual([]);
  await expectSound(world);
});

test("currencies are never compared, and what nobody sells is listed", async () => {
  const { world, ana, sam, plan, purchase } = await setUp();
  expect(await plan({ collection: "halloween" })).toMatchObject({
    lines: [],
    unavailable: [LANTERN],
  });
  await world.publish({}, "shop: { allow_undiscovered: false }\n");
  await list(world, sam, PIG, 900);
  await list(world, sam, PIG, 1, 1, "money");
  await list(world, sam, COW, 200, 1, "money");

  const { lines, otherCurrency, unavailable } = await plan();
  expect([brief(lines), brief(otherCurrency)]).toEqual([
    [`1 ${PIG} 900 Sam`],
    [`1 ${COW} 200 Sam`],
  ]);
  expect(unavailable).toEqual([FOX, PANDA]);
  expect(await plan({ currency: "money" })).toMatchObject({ total: 201, otherCurrency: [] });

  await world.publish({}, "shop: { allow_undiscovered: false }\nmoney: { enabled: false }\n");
  expect((await plan()).unavailable).toEqual([COW, FOX, PANDA]);
  expect(await codeOf(plan({ currency: "money" }))).toBe("money_disabled");
  expect(await codeOf(purchase([...lines, ...otherCurrency]))).toBe("money_disabled");
  await world.publish();
  expect(await purchase([...lines, ...otherCurrency])).toMatchObject({ missing: 2 });
  expect(await world.vault(ana)).toMatchObject({ dust: 100, money: 300 });
});

test("if anything differs from the plan, nothing is bought", async () => {
  const { world, ana, sam, plan, purchase } = await setUp();
  const rival = await world.join("Rival", { dust: 100 });
  const fox = await list(world, sam, FOX, 30);
  await list(world, sam, COW, 5);
  const { lines } = await plan();
  const [pig, cow] = lines;
  async function expectRefused(code, attempt) {
    const before = await snapshot(world.db);
    expect(await codeOf(attempt()), String(attempt)).toBe(code);
    expect(await snapshot(world.db)).toEqual(before);
  }

  await expectRefused("not_found", () => purchase(lines, "nothing"));
  await expectRefused("terms_changed", () => purchase(lines, "end"));
  await expectRefused("terms_changed", () => purchase([pig, pig]));
  await expectRefused("terms_changed", () => purchase([{ ...cow, asset: PIG }]));
  await expectRefused("terms_changed", () => purchase([{ ...pig, asset: SECRET, price: 800 }]));
  await expectRefused("invalid_input", () => purchase([{ ...pig, amount: 2 }]));
  await expectRefused("price_changed", () => purchase([pig, { ...cow, price: 4 }]));
  await world.publish({}, "shop: { card_price: { EPIC: 990 } }\n");
  await expectRefused("price_changed", () => purchase(lines));
  const dearer = await plan();
  await expectRefused("insufficient_balance", () => purchase(dearer.lines));
  await world.publish();
  for (const [code, player] of [
    ["price_changed", sam],
    ["account_frozen", ana],
  ]) {
    await freeze(world, player);
    await expectRefused(code, () => purchase(lines));
    await freeze(world, player, false);
  }
  await buy(world, rival, fox);
  await expectRefused("price_changed", () => purchase(lines));
  expect(await purchase((await plan()).lines)).toMatchObject({ missing: 0 });
});

test("a plan for a huge collection keeps the cheapest cards, in the binder's order", () => {
  const sourced = Array.from({ length: MAX_SET_LINES + 2 }, (_, index) => ({
    card: { id: `card_${index}`, number: index + 1 },
    sources: [{ currency: "dust", price: 1000 - index }],
  }));
  const { lines, deferred } = planIn("dust", sourced);
  expect([lines.length, lines[0].number, deferred]).toEqual([MAX_SET_LINES, 3, 2]);
});

describeOnPostgres("races", () => {
  test("a listing that is sold meanwhile goes to one buyer, and the others pay nothing", async () => {
    const { world, sam, plan } = await setUp({ engine: "postgres" });
    const sites = [world, await world.otherInstance()];
    const tom = await world.join("Tom", STOCK);
    for (let round = 0; round < 4; round++) {
      const fox = await list(world, sam, FOX, 30);
      await list(world, tom, PANDA, 100 - round);
      const buyers = [];
      for (let index = 0; index < 6; index++)
        buyers.push(await world.join(`Buyer${round}${index}`, { dust: 500 }));
      const { lines, total } = await plan();
      const isRival = (index) => index === round;
      const codes = await Promise.all(
        buyers.map((buyer, index) => {
          const site = sites[index % 2];
          return codeOf(
            isRival(index)
              ? buy(site, buyer, fox)
              : act(site, buySet, buyer, { collection: "nature", lines }),
          );
        }),
      );
      expect(codes.filter((code) => code === "ok")).toHaveLength(1);
      for (const [index, buyer] of buyers.entries()) {
        const [refusal, won] = isRival(index)
          ? ["offer_closed", { [FOX]: 1, dust: 470 }]
          : ["price_changed", { [PIG]: 1, [COW]: 1, [FOX]: 1, [PANDA]: 1, dust: 500 - total }];
        expect([codes[index], await world.vault(buyer)]).toEqual(
          codes[index] === "ok" ? ["ok", won] : [refusal, { dust: 500 }],
        );
      }
    }
    await expectSound(world);
  });
});
