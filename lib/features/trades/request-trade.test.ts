import { expect, test } from "vitest";
import { act, codeOf, HOUR, step } from "@/test/economy";
import { createWorld } from "@/test/world";
import { requestTrade } from "./request-trade";

test("a player has ten requests under way at most, and makes ten a minute", async () => {
  const world = await createWorld();
  const alice = await world.join("Alice");
  const ask = async (name) => act(world, requestTrade, alice, { partner: await world.join(name) });
  const { id } = await ask("First");
  for (let more = 0; more < 9; more++) await ask(`Other${more}`);

  expect(await codeOf(ask("Eleventh"))).toBe("too_many_trades");
  await step(world, alice, id, "cancel");
  expect(await codeOf(ask("TooSoon"))).toBe("rate_limited");
  world.advance(HOUR);
  expect(await ask("Later")).toEqual({ id: expect.any(Number) });
});
