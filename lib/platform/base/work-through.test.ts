import { expect, test } from "vitest";
import { markAsOutage } from "./outage";
import { workThrough } from "./work-through";

async function run(rows, most) {
  const done = [];
  const work = async (row) => (row instanceof Error ? Promise.reject(row) : done.push(row));
  const thrown = await workThrough(rows, most, work).catch((error) => error.message);
  return { done, thrown };
}

test("rows that fail take no place from the others, and the first failure is reported", async () => {
  expect(await run([1, 2, 3], 2)).toEqual({ done: [1, 2] });
  expect(await run([new Error("first"), new Error("second"), 1, 2, 3], 2)).toEqual({
    done: [1, 2],
    thrown: "first",
  });
});

test("an outage ends the run", async () => {
  expect(await run([1, markAsOutage(new Error("down")), 2], 5)).toEqual({
    done: [1],
    thrown: "down",
  });
});
