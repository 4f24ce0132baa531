import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { playInOrder } from "./timeline";

test("stories take turns, oldest step first, and never overlap", async () => {
  const played = [];
  const story = (name, steps) => async (until) => {
    for (const agoMs of steps) {
      await until(agoMs);
      played.push(`${name}${agoMs}`);
      await setImmediate();
      played.push("done");
    }
  };
  await playInOrder([story("a", [5, 3, 0]), story("b", []), story("c", [9, 3, 2])]);
  expect(played).toEqual(["c9", "a5", "a3", "c3", "c2", "a0"].flatMap((step) => [step, "done"]));
});
