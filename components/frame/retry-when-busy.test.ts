import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { isWaitingForRoom, retryDelayMs, retryWhenBusy } from "./retry-when-busy";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test.each([
  ["2", 1, 0, 2000],
  ["2", 1, 0.5, 3000],
  ["2", 3, 0, 6000],
  ["2", 50, 0, 8000],
  ["3600", 1, 0, 30_000],
  [null, 1, 0, 3000],
  ["-1", 1, 0, 3000],
  ["Fri, 01 Jan 2027 00:00:00 GMT", 1, 0, 3000],
])("Retry-After %s at refusal %i, with a draw of %d, waits %i ms", (header, count, draw, ms) => {
  expect(retryDelayMs(header, count, draw)).toBe(ms);
});

test("only the latest refused request is tried again, and the others follow it", async () => {
  let status = 503;
  const sent = [];
  const ask = (name) =>
    retryWhenBusy(
      async () => {
        sent.push(name);
        return new Response(name, { status, headers: { "retry-after": "1" } });
      },
      () => {},
    );
  const answers = Promise.all([ask("first"), ask("second")]);
  await vi.advanceTimersByTimeAsync(999);
  expect(sent.splice(0)).toEqual(["first", "second"]);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(new Set(sent.splice(0))).toEqual(new Set(["second"]));
  expect(isWaitingForRoom()).toBe(true);

  status = 200;
  await vi.advanceTimersByTimeAsync(8000);
  expect(sent).toEqual(["second", "first"]);
  expect((await answers).map((answer) => answer.status)).toEqual([200, 200]);
  expect(isWaitingForRoom()).toBe(false);
});

test("any other failure is left to the router", async () => {
  const onRefusal = vi.fn();
  const answer = await retryWhenBusy(async () => new Response("", { status: 500 }), onRefusal);
  expect(answer.status).toBe(500);
  await expect(retryWhenBusy(() => Promise.reject(new Error("cut")), onRefusal)).rejects.toThrow(
    "cut",
  );
  expect(onRefusal).not.toHaveBeenCalled();
});
