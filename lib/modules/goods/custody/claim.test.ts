import path from "node:path";
import { expect, test } from "vitest";
import { loadBackup } from "@/lib/admin/backups/load-backup";
import { takeBackup } from "@/lib/admin/backups/take-backup";
import { readAuditLog } from "@/lib/admin/moderation/audit-log";
import { decideDelivery } from "@/lib/admin/moderation/decide-deliveries";
import { DELIVERY_KINDS } from "@/lib/contracts/protocol/deliveries";
import { doubtOpenDeliveries } from "@/lib/core/deliveries/after-restore";
import { claimDeliveries } from "@/lib/core/deliveries/claim";
import { offWarning } from "@/lib/core/module-api/switches";
import { cancelDelivery } from "@/lib/link/game-commands/send-to-game";
import { OPERATOR } from "@/lib/platform/base/actor";
import { int, writeNbt } from "@/module-kit/nbt";
import { addMember } from "@/test/accounts";
import { PROGRAM, scratchFolder } from "@/test/backups";
import { act, asOperator, codeOf, expectSound, freeze, reverse, sell } from "@/test/economy";
import { createGoodsWorld, DATA_VERSION } from "@/test/goods";
import { turnOff, turnOn } from "@/test/modules";
import { createDatabase, liveHubOf } from "@/test/world";
import { loadItems } from "../items";
import { difficultStacks, readStack } from "../stack";
import { savedForms } from "../stack/saved-stacks";
import { claimAllGoods, claimGoods } from "./claim";
import { setServerGroup } from "./set-group";
import { explainWaits, waitingClaims } from "./waiting";

const { stack } = savedForms(DATA_VERSION);
const WHEAT = "goods:wheat";

const claim = (world, player, asset, amount = 1) =>
  act(world, claimGoods, player, { asset, amount });
const waitsOf = async (world, player) =>
  (await waitingClaims(world.db, player)).map(({ why }) => why);

test(
  "difficult items come back byte for byte, and so they do from a backup",
  { tags: ["slow"] },
  async () => {
    const world = await createGoodsWorld();
    const ann = await world.join("Ann");
    const stacks = await difficultStacks(DATA_VERSION);
    const assets = [];
    for (const { name, bytes } of stacks) {
      const asset = await world.give(ann, bytes);
      await claim(world, ann, asset, (await readStack(bytes, DATA_VERSION)).count);
      const [{ nbt }] = await world.deliverGoods(ann);
      expect(nbt, name).toBe(Buffer.from(bytes).toString("base64"));
      assets.push(asset);
    }

    // Where there is a PostgreSQL server, the world is on it, so this also crosses the two engines.
    const file = path.join(scratchFolder(), "site.gz");
    await takeBackup(world.db, PROGRAM, file);
    const { db } = await createDatabase("embedded");
    await loadBackup(db, PROGRAM, file);
    const restored = await loadItems(db, assets);
    expect(assets.map((asset) => restored.get(asset).nbt.toString("hex"))).toEqual(
      stacks.map(({ bytes }) => Buffer.from(bytes).toString("hex")),
    );
    expect(restored).toEqual(await loadItems(world.db, assets));
  },
);

test("each delivery fits in one slot, and only so many may wait", async () => {
  const world = await createGoodsWorld();
  const ann = await world.join("Ann");
  const slotsFor = async (item, counts) => {
    let asset;
    for (const count of counts) asset = await world.give(ann, await item(count), count);
    await act(world, claimAllGoods, ann, { only: [asset] });
    return (await world.deliverGoods(ann)).map(({ amount }) => amount);
  };
  const fewAtATime = (count) => writeNbt(stack("stone", count, { max_stack_size: int(3) }));

  expect(await slotsFor(() => "ender_pearl", [10, 10])).toEqual([16, 4]);
  expect(await slotsFor(fewAtATime, [2, 2])).toEqual([3, 1]);
  expect(await slotsFor(() => "techmod:gear", [5, 9, 2])).toEqual([9, 7]);
  // A plugin can make a stack that is larger than the game allows.
  expect(await slotsFor(() => "saddle", [2])).toEqual([1, 1]);

  // A plugin can also send a limit that the game would not accept.
  const limitedTo = (most) => (count) =>
    writeNbt(stack("dirt", count, { max_stack_size: int(most) }));
  expect(await slotsFor(limitedTo(-3), [2])).toEqual([1, 1]);
  expect(await slotsFor(limitedTo(0), [2])).toEqual([1, 1]);
  expect(await slotsFor(limitedTo(500), [60, 60])).toEqual([99, 21]);

  const boats = await world.give(ann, "oak_boat", 80);
  expect(await codeOf(claim(world, ann, boats, 73))).toBe("too_many_deliveries");
  expect(await act(world, claimAllGoods, ann, {})).toMatchObject({ left: 8 });
  expect(await codeOf(claim(world, ann, "card:nature_cow"))).toBe("unknown_asset");
  await expectSound(world);
});

test("an item goes only to its own group, never to an older game, and the player sees why", async () => {
  const world = await createGoodsWorld();
  const ann = await world.join("Ann");
  const sky = await world.addServer("Sky", "islands");
  const skyWheat = await world.give(ann, "wheat", 1, { server: sky });
  const newer = await world.give(ann, "stone", 1, { dataVersion: 4325 });
  await claim(world, ann, skyWheat);
  await claim(world, ann, newer);

  expect(skyWheat).not.toBe(WHEAT);
  expect(await world.takeGoods(ann)).toEqual([]);
  expect(await waitsOf(world, ann)).toEqual(["elsewhere", "too_old"]);
  expect([...(await explainWaits(world.db, ann, "en")).values()][0]).toContain("Sky");

  await setServerGroup(world, asOperator(), { id: sky.id, group: " Default " });
  expect(await waitsOf(world, ann)).toEqual(["other_group", "elsewhere"]);
  expect((await readAuditLog(world.db, {})).rows[0]).toMatchObject({
    ...{ action: "goods_group", subject: "Sky" },
    detail: { from: "islands", group: "default" },
  });
  expect(await world.deliverGoods(ann, undefined, { dataVersion: 4440 })).toMatchObject([
    { asset: newer, dataVersion: 4325 },
  ]);

  // The very same bytes have now been seen on the older game, so they are good for it.
  await world.give(ann, "stone");
  await claim(world, ann, newer);
  expect(await world.deliverGoods(ann)).toMatchObject([{ dataVersion: DATA_VERSION }]);
  const rename = setServerGroup(world, asOperator(), { id: sky.id, group: "a b" });
  expect(await codeOf(rename)).toBe("goods_invalid_group");
});

test("claims that a downgraded game can no longer load hold up no others", async () => {
  const world = await createGoodsWorld();
  const ann = await world.join("Ann");
  const newer = { dataVersion: 4440 };
  await claim(world, ann, await world.give(ann, "saddle", 36, newer), 36);
  expect(await world.takeGoods(ann, newer)).toHaveLength(36);
  await claim(world, ann, await world.give(ann, "wheat"));
  expect(await world.takeGoods(ann)).toMatchObject([{ asset: WHEAT }]);
});

test("a claim lives in the core's queue, where no released bridge can take it", async () => {
  const world = await createGoodsWorld();
  const [ann, bob] = [await world.join("Ann", { dust: 50 }), await world.join("Bob")];
  const site = { ...world, live: await liveHubOf(world.db) };
  const takeAsCore = async (kinds) =>
    (await claimDeliveries(site, world.server, { players: [ann], kinds })).deliveries;
  const { operation } = await sell(world, bob, ann, await world.give(bob, "wheat", 5), 10, 5);

  const [id] = (await claim(world, ann, WHEAT, 5)).deliveries;
  expect(await takeAsCore(DELIVERY_KINDS)).toEqual([]);
  expect(await codeOf(takeAsCore(["module_item"]))).toBe("invalid_input");
  const [first] = await world.takeGoods(ann);
  expect(await takeAsCore(DELIVERY_KINDS)).toEqual([]);
  expect(await world.takeGoods(ann, { underWay: [first.claim] })).toEqual([]);
  expect(await codeOf(act(world, cancelDelivery, ann, { id }))).toBe("delivery_closed");
  const full = { result: "deferred", reason: "inventory_full" };
  expect(await world.deliverGoods(ann, full)).toEqual([first]);
  expect(await waitsOf(world, ann)).toEqual(["inventory_full"]);

  world.advance(10_000);
  await freeze(world, ann);
  expect(await world.takeGoods(ann)).toEqual([]);
  await freeze(world, ann, false);
  expect(await offWarning(world, OPERATOR, "goods", "en")).toMatch(/5 items.*1 claim/);
  await turnOff(world, "goods");
  await act(world, cancelDelivery, ann, { id });
  await turnOn(world, "goods");

  await claim(world, ann, WHEAT, 5);
  await world.deliverGoods(ann, { result: "failed", reason: "refused" });
  await claim(world, ann, WHEAT, 5);
  expect((await reverse(world, operation)).shortfall).toEqual([]);
  expect([await world.takeGoods(ann), (await world.vault(bob))[WHEAT]]).toEqual([[], 5]);
  await expectSound(world);
});

test("a restore puts a claim in doubt, and sending it again takes the right to grant", async () => {
  const world = await createGoodsWorld();
  const ann = await world.join("Ann");
  const bigStack = await writeNbt(stack("stone", 99, { max_stack_size: int(99) }));
  const [id] = (await claim(world, ann, await world.give(ann, bigStack), 99)).deliveries;
  expect(await doubtOpenDeliveries(world.db, world.now(), [])).toBe(1);
  expect([await world.takeGoods(ann), await waitsOf(world, ann)]).toEqual([[], ["staff"]]);

  const retry = { id, decision: "retry", reason: "Not in the inventory" };
  const { actor } = await addMember(world, "Mod", "staff");
  const asMod = { ...asOperator(), actor };
  expect(await codeOf(decideDelivery(world, asMod, retry))).toBe("forbidden");
  await decideDelivery(world, asOperator(), retry);
  expect(await world.deliverGoods(ann)).toMatchObject([{ amount: 99 }]);
  await expectSound(world);
});
