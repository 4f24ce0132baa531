import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { readAuditLog } from "@/lib/admin/moderation/audit-log";
import { decideDelivery } from "@/lib/admin/moderation/decide-deliveries";
import { readVitals } from "@/lib/admin/moderation/vitals";
import { accounts } from "@/lib/core/auth/tables";
import { finishDueTrades } from "@/lib/features/trades/finish-trades";
import { reportRollback } from "@/lib/link/game-commands/acknowledge-deliveries";
import { siteValues } from "@/lib/platform/db/tables";
import { addMember } from "@/test/accounts";
import { auction, bid } from "@/test/auctions";
import {
  act,
  agreeTrade,
  asOperator,
  buy,
  codeOf,
  expectSound,
  fill,
  list,
  noticesOf,
  order,
  sell,
  stack,
} from "@/test/economy";
import { createGoodsWorld, offerOf } from "@/test/goods";
import { turnOff, turnOn } from "@/test/modules";
import { describeOnPostgres } from "@/test/world";
import { listCases } from "./cases";
import { claimGoods } from "./claim";
import { decideGoodsDeposits } from "./decide";
import { listGoodsServers } from "./overview";
import { waitingClaims } from "./waiting";

const WHEAT = "goods:wheat";

const rollBack = (world, mark, claimant) =>
  reportRollback(world, world.asServer(), { mark, claimant });
const claim = (world, player, amount) => act(world, claimGoods, player, { asset: WHEAT, amount });
const doubted = async (world) => (await listCases(world.db, "doubted")).map(({ id }) => id);
const decide = (world, decision, ids, more = {}, actor = asOperator().actor) =>
  decideGoodsDeposits(
    world,
    { ...asOperator(), actor },
    { ids, decision, reason: "Seen", ...more },
  );
const wheatOf = async (world, player) => (await world.vault(player))[WHEAT] ?? 0;

test("a rollback stops its server, and leaves the doubted copies no way out", async () => {
  const world = await createGoodsWorld();
  const [ann, bob] = [await world.join("Ann"), await world.join("Bob", { dust: 500 })];
  const other = await world.addServer("Other");
  await world.give(ann, "stone", 3, { mark: 5 });
  await world.give(ann, "dirt", 3, { mark: 9, server: other });
  await world.give(ann, "wheat", 10, { mark: 6 });
  const seen = await list(world, ann, WHEAT, 10, 3);
  await bid(world, bob, await auction(world, ann, { asset: WHEAT, amount: 3 }), 200);
  await claim(world, ann, 3);

  expect(await rollBack(world, 6)).toEqual({ uncertain: 0 });
  expect(await rollBack(world, 0, "another-journal")).toEqual({ uncertain: 0 });
  expect(await rollBack(world, 5)).toEqual({ uncertain: 1 });
  expect(await world.vault(ann)).toEqual({ "goods:stone": 3, "goods:dirt": 3 });
  expect(await world.vault(bob)).toEqual({ dust: 500 });
  expect(await codeOf(buy(world, bob, seen))).toBe("offer_closed");
  expect(await world.takeGoods(ann, { server: other })).toEqual([]);
  expect(await codeOf(world.give(bob, "stone"))).toBe("goods_stopped");
  expect(await codeOf(world.takeGoods(bob))).toBe("goods_stopped");
  expect(await codeOf(world.give(bob, "stone", 1, { server: other }))).toBe("ok");
  expect((await listGoodsServers(world)).map((one) => one.standing)).toEqual(["stopped", "plugin"]);
  expect((await readVitals(world.db)).heldDeposits).toBe(1);
  await expectSound(world);

  await decide(world, "keep", await doubted(world));
  expect(await wheatOf(world, ann)).toBe(10);
  // A bridge reports its world's mark at each connection. Only a deeper rollback doubts it again.
  expect(await rollBack(world, 5)).toEqual({ uncertain: 0 });
  expect(await codeOf(world.give(bob, "stone"))).toBe("ok");
  expect(await rollBack(world, 4)).toEqual({ uncertain: 2 });
  await expectSound(world);
});

test("taking back recovers what it can, and reports the rest", async () => {
  const world = await createGoodsWorld();
  const [ann, bob] = [await world.join("Ann"), await world.join("Bob", { dust: 50 })];
  await world.give(ann, "wheat", 10, { mark: 1 });
  await sell(world, ann, bob, WHEAT, 20, 2);
  await claim(world, ann, 5);
  const [{ id }] = await world.deliverGoods(ann, { result: "done", mark: 2 });
  await rollBack(world, 0);
  const ids = await doubted(world);

  // The rollback undid the delivery too. Its five copies must not be written off, then returned.
  expect(await codeOf(decide(world, "take_back", ids))).toBe("goods_delivery_open");
  await decideDelivery(world, asOperator(), { id, decision: "retry", reason: "Undone" });
  expect(await world.takeGoods(ann, { server: await world.addServer("Other") })).toEqual([]);
  expect(await waitingClaims(world.db, ann)).toMatchObject([{ why: "doubted" }]);
  await expectSound(world);

  expect(await decide(world, "take_back", ids)).toEqual({ settled: 1, unrecoverable: 2 });
  expect([await wheatOf(world, ann), await wheatOf(world, bob)]).toEqual([0, 2]);
  expect(await world.takeGoods(ann)).toEqual([]);
  expect((await noticesOf(world, ann))[0]).toMatchObject({ kind: "goods_taken_back", amount: 8 });
  expect((await readAuditLog(world.db, {})).rows[0]).toMatchObject({
    ...{ action: "goods_take_back", reason: "Seen" },
    detail: { unrecoverable: 2 },
  });
  await expectSound(world);
});

test("a copy that comes back during a doubt cannot change hands before staff decide", async () => {
  const world = await createGoodsWorld();
  const [ann, bob] = [await world.join("Ann"), await world.join("Bob", { dust: 50 })];
  await world.give(ann, "stone", 1, { mark: 0 });
  await world.give(ann, "wheat", 10, { mark: 1 });
  await claim(world, ann, 4);
  const [{ id }] = await world.deliverGoods(ann, { result: "done", mark: 2 });
  await order(world, bob, WHEAT, 5, 4);
  await agreeTrade(world, ann, bob, [stack(WHEAT, 4)]);
  await rollBack(world, 0);
  await decideDelivery(world, asOperator(), { id, decision: "cancel", reason: "Undone" });

  world.advance(60_000);
  await finishDueTrades(world);
  expect(await wheatOf(world, ann)).toBe(4);
  expect([
    await codeOf(list(world, ann, WHEAT, 10, 4)),
    await codeOf(auction(world, ann, { asset: WHEAT, amount: 4 })),
    await codeOf(fill(world, ann, WHEAT, 20, 4)),
    await codeOf(list(world, ann, "goods:stone", 10)),
  ]).toEqual(["withheld", "withheld", "withheld", "ok"]);

  await decide(world, "keep", await doubted(world));
  expect(await codeOf(fill(world, ann, WHEAT, 20, 4))).toBe("ok");
  await expectSound(world);
});

test("a deposit that staff credited is doubted by a later rollback, but not by one they knew of", async () => {
  const world = await createGoodsWorld();
  const ann = await world.join("Ann");
  const { id } = await world.reportTaken(ann, await offerOf("wheat"), { uncertain: true, mark: 9 });
  expect(await rollBack(world, 8)).toEqual({ uncertain: 0 });
  await decide(world, "credit", [id]);
  expect(await rollBack(world, 8)).toEqual({ uncertain: 0 });
  expect(await rollBack(world, 7)).toEqual({ uncertain: 1 });
  expect(await rollBack(world, 6)).toEqual({ uncertain: 0 });
  await decide(world, "keep", [id]);
  expect(await rollBack(world, 6)).toEqual({ uncertain: 0 });
  expect(await wheatOf(world, ann)).toBe(1);
});

test("a rollback is heard while the module is off, and settled in mirror mode", async () => {
  const world = await createGoodsWorld();
  const ann = await world.join("Ann");
  await world.give(ann, "wheat", 10, { mark: 1 });
  await turnOff(world, "goods");
  await world.db.insert(siteValues).values({ name: "mode", value: "mirror" });
  expect(await rollBack(world, 0)).toEqual({ uncertain: 1 });
  await expectSound(world);
  await turnOn(world, "goods");
  expect(await decide(world, "take_back", await doubted(world))).toMatchObject({ settled: 1 });
  await expectSound(world);
});

test("a decision needs its right, a reason and someone else's character, and is all or none", async () => {
  const world = await createGoodsWorld();
  const [ann, bob] = [await world.join("Ann"), await world.join("Bob")];
  const mod = await addMember(world, "Mod", "staff", ["grant"]);
  await world.db.update(accounts).set({ player: bob }).where(eq(accounts.id, mod.id));
  const offer = await offerOf("wheat", 7);
  const uncertain = async (player, more) =>
    (await world.reportTaken(player, offer, { uncertain: true, ...more })).id;
  const [anns, bobs] = [await uncertain(ann), await uncertain(bob)];
  const unreadable = await uncertain(ann, { nbt: "AAAA" });
  const asMod = (...terms) => codeOf(decide(world, terms[0], terms[1], terms[2], mod.actor));

  expect(await asMod("dismiss", [anns])).toBe("forbidden");
  expect(await asMod("credit", [anns, bobs])).toBe("own_character");
  expect(await asMod("credit", [anns], { reason: " " })).toBe("reason_required");
  expect(await asMod("credit", [anns, unreadable])).toBe("goods_unreadable");
  expect(await asMod("keep", [anns])).toBe("already_settled");
  expect(await wheatOf(world, ann)).toBe(0);

  expect(await asMod("credit", [anns, anns])).toBe("ok");
  expect(await asMod("credit", [anns])).toBe("already_settled");
  await decide(world, "dismiss", [bobs, unreadable]);
  expect([await wheatOf(world, ann), await wheatOf(world, bob)]).toEqual([7, 0]);
  expect((await readVitals(world.db)).heldDeposits).toBe(0);
});

describeOnPostgres("at the same instant", () => {
  const codesOf = async (...attempts) => (await Promise.all(attempts.map(codeOf))).sort();

  test("each copy ends in exactly one place", async () => {
    const world = await createGoodsWorld();
    const [ann, bob] = [await world.join("Ann"), await world.join("Bob", { dust: 50 })];
    const other = await world.addServer("Other");

    const [offer, id] = [await offerOf("wheat", 2), crypto.randomUUID()];
    await Promise.all([
      ...[1, 2, 3].map(() => world.reportTaken(ann, offer, { id })),
      world.give(bob, "wheat"),
    ]);
    expect(await wheatOf(world, ann)).toBe(2);

    const oneWins = ["insufficient_balance", "ok"];
    expect(await codesOf(claim(world, ann, 2), claim(world, ann, 2))).toEqual(oneWins);
    expect(await codesOf(claim(world, bob, 1), list(world, bob, WHEAT, 5))).toEqual(oneWins);
    const taken = await Promise.all([
      world.takeGoods(ann),
      world.takeGoods(ann, { server: other }),
    ]);
    expect(taken.flat()).toHaveLength(1);

    const stone = await world.give(ann, "stone", 4, { mark: 1 });
    const seen = await list(world, ann, stone, 10, 4);
    const [sale] = await Promise.all([
      codeOf(buy(world, bob, seen)),
      rollBack(world, 0),
      rollBack(world, 0),
    ]);
    expect(await listCases(world.db, "doubted")).toMatchObject([{ held: sale === "ok" ? 0 : 4 }]);
    const ids = await doubted(world);
    expect(await codesOf(decide(world, "keep", ids), decide(world, "take_back", ids))).toEqual([
      "already_settled",
      "ok",
    ]);
    await expectSound(world);
  });
});
