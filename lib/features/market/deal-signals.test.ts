import { expect, test } from "vitest";
import { act, COW, viaServer } from "@/test/economy";
import { createWorld, liveHubOf } from "@/test/world";
import { listItem } from "./list-item";

test("a player's open pages hear of a deal made in the game, and not of their own", async () => {
  const world = await createWorld();
  const [alice, bob] = [
    await world.join("Alice", { [COW]: 1 }),
    await world.join("Bob", { [COW]: 1 }),
  ];
  const told = [];
  const hub = await liveHubOf(world.db);
  hub.subscribe({ onSignal: ({ players = [] }) => told.push(...players), onClose() {} });
  const terms = { asset: COW, amount: 1, price: 10, currency: "dust" };
  await act(world, listItem, alice, terms);
  await viaServer(world, listItem, bob, terms);
  await expect.poll(() => told).toEqual([bob]);
});
