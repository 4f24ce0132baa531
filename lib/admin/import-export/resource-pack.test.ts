// @module-tag slow
import { expect, test } from "vitest";
import { OPERATOR } from "@/lib/platform/base/actor";
import { createWorld } from "@/test/world";
import { buildResourcePack } from "./resource-pack";

test("each picture is reported, and other work runs before the next one", async () => {
  const world = await createWorld();
  const events = [];
  await buildResourcePack(world, OPERATOR, (done, total) => {
    events.push(`${done} of ${total}`);
    setImmediate(() => events.push("other work"));
  });
  const total = events.length / 2;
  expect(total).toBeGreaterThan(10);
  expect(events).toEqual(
    Array.from({ length: total }, (_, index) => [`${index + 1} of ${total}`, "other work"]).flat(),
  );
});
