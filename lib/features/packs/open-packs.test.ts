import { describe, expect, test } from "vitest";
import { checkLedger } from "@/lib/link/game-commands/check-ledger";
import { cardsOf, createFarm, open } from "@/test/progression";
import { createWorld, ENGINES, refusal } from "@/test/world";
import { openPacks } from "./open-packs";

describe.each(ENGINES)("opening on %s", (engine) => {
  test("spends the pack, gives its card, and answers a replay the same", async () => {
    const world = await createWorld({ engine });
    const alice = await world.join("Alice", { "pack:nature_pack": 1 });
    const open = (key) =>
      openPacks(world, world.asPlayer(alice, key), alice, { asset: "pack:nature_pack" });

    const { operation, cards } = await open("first");

    expect(cards).toEqual([{ id: expect.stringMatching(/^nature_/), holo: false, new: true }]);
    expect(await open("first")).toEqual({ operation, cards });
    await expect(open("second")).rejects.toEqual(refusal("insufficient_balance"));
    expect(await world.vault(alice)).toEqual({ [`card:${cards[0].id}`]: 1 });
    expect(await checkLedger(world.db)).toEqual({ ok: true, faults: [] });
  });
});

test("the first holo of a known card is told apart from a new card", async () => {
  const world = await createFarm({
    config: { holo: { chance: 100 } },
    groups: { farm: {} },
    cards: cardsOf("farm", "pig"),
  });
  const alice = await world.join("Alice", { "card:pig": 1 });
  expect((await open(world, alice, "pack:farm_pack", 2)).cards).toEqual([
    { id: "pig", holo: true, new: false, newHolo: true },
    { id: "pig", holo: true, new: false, newHolo: false },
  ]);
});
