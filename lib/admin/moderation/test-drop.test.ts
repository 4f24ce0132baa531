import { expect, test } from "vitest";
import { claimDeliveries } from "@/lib/core/deliveries/claim";
import { FLEETING_MS } from "@/lib/core/deliveries/queue";
import { acknowledgeDeliveries } from "@/lib/link/game-commands/acknowledge-deliveries";
import { OPERATOR } from "@/lib/platform/base/actor";
import { createWorld, liveHubOf, refusal } from "@/test/world";
import { sendTestDrop, testDropState } from "./test-drop";

test("an admin's test drop passes once a server has announced it", async () => {
  const world = await createWorld();
  const alice = await world.join("Alice");
  const send = (caller) => sendTestDrop(world, caller, alice, { reason: "Trial" });
  const state = () => testDropState(world, alice);
  await expect(send(world.asPlayer(alice))).rejects.toEqual(refusal("forbidden"));
  expect(await state()).toBe("none");

  const { asset } = await send({ actor: OPERATOR, idempotencyKey: "first" });
  expect(await world.vault(alice)).toEqual({ [asset]: 1 });
  expect(await state()).toBe("sent");
  world.advance(FLEETING_MS + 1);
  expect(await state()).toBe("missed");

  await send({ actor: OPERATOR, idempotencyKey: "second" });
  const site = { ...world, live: await liveHubOf(world.db) };
  const asked = { players: [alice], kinds: ["drop"] };
  const { deliveries } = await claimDeliveries(site, world.server, asked);
  expect(deliveries).toMatchObject([{ text: asset }]);
  const outcomes = [{ claim: deliveries[0].claim, result: "done" }];
  await acknowledgeDeliveries(world, world.server, { outcomes });
  expect(await state()).toBe("seen");
});
