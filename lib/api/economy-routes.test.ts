import { expect, test } from "vitest";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { MARKET_ROUTES } from "@/lib/contracts/protocol/routes/market";
import { STAFF_ROUTES } from "@/lib/contracts/protocol/routes/staff";
import { TRADE_ROUTES } from "@/lib/contracts/protocol/routes/trade";
import { VAULT_ROUTES } from "@/lib/contracts/protocol/routes/vault";
import { setCurrentSite } from "@/lib/platform/site/site";
import { callRoute } from "@/test/api";
import { COW, expectSound, FOX, PIG, stack } from "@/test/economy";
import { createWorld, ENGINES } from "@/test/world";

const ECONOMY = { ...MARKET_ROUTES, ...STAFF_ROUTES, ...TRADE_ROUTES, ...VAULT_ROUTES };
const BEDROCK = "00000000-0000-0000-0009-01f64f65c7c3";

test.each(ENGINES)("every route answers in its documented shape on %s", async (engine) => {
  const world = await createWorld({ engine });
  setCurrentSite(world);
  const alice = await world.join(".Name", { [COW]: 20, money: 100 }, BEDROCK);
  const bob = await world.join("Bob", { [FOX]: 2, dust: 500 });
  const called = new Set();

  /**
   * Calls a route. A POST is also replayed with the same idempotency key, then sent without one.
   */
  async function call(name, uuid, input) {
    const route = ROUTES[name];
    const key = crypto.randomUUID();
    const answer = await callRoute(route, uuid, input, key);
    expect(answer, name).toMatchObject({ status: 200 });
    expect(route.answer.encode(route.answer.parse(answer.body))).toEqual(answer.body);
    if (route.method === "POST") {
      expect(await callRoute(route, uuid, input, key), name).toEqual(answer);
      expect((await callRoute(route, uuid, input, "")).body.code).toBe("idempotency_key_required");
    }
    called.add(name);
    return answer.body;
  }
  const rows = async (...request) => (await call(...request)).rows;
  const terms = { ...stack(COW), price: 20, currency: "dust" };
  const reason = "Checked";

  expect(await rows("getPartners", alice)).toMatchObject([{ offers: [FOX], wants: [COW] }]);
  await call("setWish", bob, { asset: PIG, wished: true });
  expect(await call("getWishlist", bob)).toEqual({ assets: [PIG] });

  const { id } = await call("list", alice, terms);
  expect(await rows("browseListings", "", { q: "vache", max: 20, missing: bob })).toEqual([
    {
      id,
      ...terms,
      tax: 1,
      divisible: false,
      seller: { uuid: alice, name: ".Name" },
      expiresAt: "2026-07-17T12:00:00.000Z",
    },
  ]);
  const { operation } = await call("purchase", bob, { listing: id, price: 20, currency: "dust" });
  expect((await call("getPrices", "", { asset: COW })).days.at(-1)).toMatchObject({ volume: 1 });
  expect((await rows("getPriceTable", ""))[0]).toMatchObject({ asset: COW, volume: 1 });
  expect(await call("reverse", "", { operation, reason })).toMatchObject({ shortfall: [] });
  await call("cancelListing", alice, await call("list", alice, terms));
  await call("takeDown", "", { ...(await call("list", alice, terms)), reason });

  const placed = await call("order", bob, { ...terms, amount: 2 });
  expect(await call("fill", alice, terms)).toMatchObject({ received: 19 });
  expect(await rows("browseOrders", "", { asset: COW })).toMatchObject([{ ...placed, filled: 1 }]);
  await call("cancelOrder", bob, placed);
  await call("transfer", alice, { to: "Bob", amount: 40 });

  const trade = await call("requestTrade", alice, { partner: "Bob", give: [stack(COW)] });
  await call("stepTrade", bob, { ...trade, step: "accept" });
  expect(await rows("getTrades", bob)).toMatchObject([
    { state: "open", theirs: { items: [stack(COW)] } },
  ]);

  expect(await rows("getShop", bob)).toContainEqual({ asset: PIG, prices: { dust: 10 } });
  await call("buyFromShop", bob, { ...stack(PIG), price: 10, currency: "dust" });
  expect(await call("recycle", bob, { cards: [stack(FOX)] })).toMatchObject({ dust: 5 });
  const { lines } = await call("getSetPlan", bob, { collection: "end" });
  expect(await call("buySet", bob, { collection: "end", lines: lines.slice(0, 1) })).toMatchObject({
    rows: [stack("card:end_enderman")],
    missing: 2,
  });
  await call("withdraw", alice, stack(COW, 2));
  expect(await call("deposit", alice, stack(COW))).toEqual({ credited: 1, held: 0 });
  const taken = stack(PIG);
  expect(await call("remove", bob, { ...taken, reason })).toMatchObject(taken);
  await call("freeze", bob, { frozen: true, reason });

  const [notice] = await rows("getInbox", bob);
  await call("markRead", bob, { upTo: notice.id });
  expect((await rows("getInbox", bob))[0]).toEqual({ ...notice, kind: "frozen", read: true });
  expect((await rows("getHistory", bob, { player: alice }))[0]).toMatchObject({
    kind: "removal",
    reason,
  });
  expect(await rows("searchLog", "", { kind: "fill", with: ".name" })).toHaveLength(1);

  expect(await rows("getAuditLog", "")).toMatchObject(
    ["freeze", "removal", "takedown", "reversal"].map((action) => ({
      action,
      reason,
      by: "default",
    })),
  );
  expect(await call("getFlags", "")).toMatchObject({ oddPrices: [], pairs: [] });
  expect(await call("getEconomy", "", { currency: "money" })).toMatchObject({
    held: 100,
    created: 100,
    destroyed: 0,
  });

  expect([...called].sort()).toEqual(Object.keys(ECONOMY).sort());
  expect(await world.vault(alice)).toEqual({ [COW]: 18, dust: 19, money: 60 });
  await expectSound(world);
});

test("odd input is refused, and never a server error", async () => {
  const world = await createWorld();
  setCurrentSite(world);
  const alice = await world.join("Alice", { money: 5 });
  const seen = { price: 1, currency: "dust" };
  for (const [name, input, status] of [
    ["browseListings", { after: "dust_1e999_1", sort: "cheapest" }, 400],
    ["browseListings", { min: "1e30" }, 400],
    ["browseListings", { q: "\0", after: "dust_1e-320_1", sort: "dearest" }, 200],
    ["browseOrders", { after: "9".repeat(30) }, 400],
    ["getPrices", { asset: "card:nothing" }, 200],
    ["searchLog", { from: "2026-02-30" }, 400],
    ["searchLog", { until: "9999-12-31", player: "\0", item: "\0" }, 200],
    ["purchase", { ...seen, listing: 2 ** 53 - 1 }, 404],
    ["purchase", { ...seen, listing: "1; --" }, 400],
    ["transfer", { to: "\0", amount: 1 }, 404],
    ["stepTrade", { id: 2 ** 53 - 1, step: "accept" }, 404],
    ["reverse", { operation: 2 ** 53 - 1, reason: "Why" }, 404],
    ["freeze", { frozen: true, reason: "\0" }, 400],
    ["deposit", stack("card:nothing"), 422],
  ]) {
    expect((await callRoute(ROUTES[name], alice, input)).status, JSON.stringify(input)).toBe(
      status,
    );
  }
});
