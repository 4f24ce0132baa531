import { expect, test } from "vitest";
import { act, codeOf, COW, order, stack } from "@/test/economy";
import { createWorld } from "@/test/world";
import { fillOrders } from "./fill-orders";
import { listItem } from "./list-item";

test("a seller is not taxed more than they saw", async () => {
  const world = await createWorld({ settings: "market: { tax_percent: 50 }\n" });
  const alice = await world.join("Alice", { [COW]: 2 });
  await order(world, await world.join("Bob", { dust: 100 }), COW, 100);
  const sell = (command, seen) =>
    codeOf(act(world, command, alice, { ...stack(COW), price: 100, currency: "dust", ...seen }));

  expect(await sell(listItem, { maxTax: 5 })).toBe("terms_changed");
  expect(await sell(fillOrders, { minReceived: 95 })).toBe("terms_changed");
  expect(await world.vault(alice)).toEqual({ [COW]: 2 });
  expect(await sell(listItem, { maxTax: 50 })).toBe("ok");
  expect(await sell(fillOrders, { minReceived: 50 })).toBe("ok");
});
