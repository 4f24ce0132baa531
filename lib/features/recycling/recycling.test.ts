import { expect, test } from "vitest";
import { act, codeOf, COW, FOX, HOLO_COW, PACK, PIG, stack } from "@/test/economy";
import { createWorld } from "@/test/world";
import { duplicatesIn } from "./duplicates";
import { recycleCards } from "./recycle-cards";

test("duplicates keep one of each card, and are never holos or packs", () => {
  const held = [stack(COW, 3), stack(PIG), stack(HOLO_COW, 4), stack(PACK, 2), stack("dust", 9)];
  expect(duplicatesIn(held)).toEqual([stack(COW, 2)]);
});

test("each rarity gives its dust and its chance of a pack", async () => {
  const world = await createWorld();
  for (const [asset, dust, percent, pack] of [
    [COW, 1, 25, PACK],
    [FOX, 5, 50, PACK],
    ["card:end_shulker", 15, 75, "pack:end_pack"],
    ["card:end_ender_dragon", 50, 100, "pack:end_pack"],
    [HOLO_COW, 10, 100, PACK],
  ]) {
    const player = await world.join("Alice", { [asset]: 100 });
    // With 100 evenly spaced draws, a chance of 25 % wins exactly 25 times.
    let draws = 0;
    const even = { ...world, random: (bound) => Math.floor((bound * draws++) / 100) };
    const answer = await act(even, recycleCards, player, { cards: [stack(asset, 100)] });
    expect(answer).toEqual({ dust: dust * 100, packs: [stack(pack, percent)] });
    expect(await world.vault(player)).toEqual({ dust: dust * 100, [pack]: percent });
  }
});

test("a selection is recycled whole or not at all", async () => {
  const world = await createWorld();
  const gifts = { [COW]: 2, [PACK]: 1 };
  const alice = await world.join("Alice", gifts);
  for (const [code, ...cards] of [
    ["insufficient_balance", stack(COW), stack(PIG)],
    ["not_a_card", stack(COW), stack(PACK)],
    ["invalid_input", stack(COW, -1)],
    ["invalid_input"],
  ]) {
    expect(await codeOf(act(world, recycleCards, alice, { cards }))).toBe(code);
  }
  expect(await world.vault(alice)).toEqual(gifts);
});
