import { performance } from "node:perf_hooks";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Overloaded, Queue } from "./queue";

let utilization;
beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval"] });
  let nowMs = 0;
  setInterval(() => nowMs++, 1);
  vi.spyOn(performance, "now").mockImplementation(() => nowMs);
  utilization = 1;
  vi.spyOn(performance, "eventLoopUtilization").mockImplementation(() => ({ utilization }));
});
afterEach(() => vi.useRealTimers());

/** `started` holds, for each piece of work that has started, the function that ends it. */
function crowd(places, count) {
  const queue = new Queue(places);
  const started = [];
  const ask = (number) => queue.run(() => new Promise((end) => started.push({ number, end })));
  for (let number = 0; number < count; number++) void ask(number);
  return { ask, started, numbers: () => started.map(({ number }) => number) };
}

test("starts work in order of arrival, as places come free", async () => {
  let places = 2;
  const { started, numbers } = crowd(() => places, 6);
  await vi.advanceTimersByTimeAsync(100);
  expect(numbers()).toEqual([0, 1]);
  started[1].end();
  await vi.advanceTimersByTimeAsync(0);
  expect(numbers()).toEqual([0, 1, 2]);
  places = 1;
  started[0].end();
  await vi.advanceTimersByTimeAsync(100);
  expect(numbers()).toEqual([0, 1, 2]);
});

test("takes a burst, but refuses at once when a crowd has waited half a second", async () => {
  const { ask } = crowd(() => 1, 100);
  await vi.advanceTimersByTimeAsync(600);
  await expect(ask()).rejects.toThrow(Overloaded);
  await expect(crowd(() => 1, 401).ask()).rejects.toThrow(Overloaded);
});

test("after a refusal, takes one request for each that it serves, until the crowd has gone", async () => {
  const { ask, started } = crowd(() => 1, 21);
  const endFirst = async (count) => {
    for (let ended = 0; ended < count; ended++) {
      started.shift().end();
      await vi.advanceTimersByTimeAsync(0);
    }
  };
  const askMany = (count) => Array.from({ length: count }, () => void ask());
  await vi.advanceTimersByTimeAsync(600);
  await expect(ask()).rejects.toThrow(Overloaded);
  await endFirst(20);
  askMany(20);
  await expect(ask(), "nobody has waited long").rejects.toThrow(Overloaded);
  await endFirst(20);
  await vi.advanceTimersByTimeAsync(1100);
  askMany(100);
  await endFirst(100);
  expect(started).toHaveLength(1);
});

test("a few people behind a slow page wait, and are not refused", async () => {
  const { ask, numbers } = crowd(() => 1, 2);
  await vi.advanceTimersByTimeAsync(1000);
  void ask(2);
  await vi.advanceTimersByTimeAsync(3500);
  expect(numbers()).toEqual([0, 1, 2]);
});

test("starts more, up to a limit, while the work under way leaves the processor idle", async () => {
  utilization = 0.1;
  const { started } = crowd(() => 2, 15);
  await vi.advanceTimersByTimeAsync(1000);
  expect(started).toHaveLength(5);
});

test("work goes on, one piece at a time, even while there is no place", async () => {
  const { started, numbers } = crowd(() => 0, 3);
  await vi.advanceTimersByTimeAsync(100);
  expect(numbers()).toEqual([0]);
  started[0].end();
  await vi.advanceTimersByTimeAsync(10);
  expect(numbers()).toEqual([0]);
  await vi.advanceTimersByTimeAsync(100);
  expect(numbers()).toEqual([0, 1]);
});

test("work that fails gives up its place", async () => {
  const queue = new Queue(() => 1);
  await expect(queue.run(() => Promise.reject(new Error("Broken")))).rejects.toThrow("Broken");
  expect(await queue.run(async () => "next")).toBe("next");
});
