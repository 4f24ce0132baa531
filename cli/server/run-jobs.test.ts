import { afterEach, expect, test, vi } from "vitest";
import { setLogSink } from "@/lib/platform/base/log";
import { markAsOutage } from "@/lib/platform/base/outage";
import { runJobs } from "./run-jobs";

afterEach(() => setLogSink(undefined));

function logged() {
  const lines = [];
  setLogSink({ accepts: (level) => level !== "debug", write: (_, message) => lines.push(message) });
  return lines;
}

test("a failing job backs off, is logged once, and says when it works again", async () => {
  const lines = logged();
  const starts = [];
  const run = async () => {
    if (starts.push(performance.now()) <= 2) throw new Error("Broken");
  };
  const stop = runJobs({ database: { isUp: true } }, [{ doing: "sweeping", everyMs: 1, run }]);
  await vi.waitUntil(() => starts.length > 3, { timeout: 20_000 });
  await stop();
  expect(starts[2] - starts[0]).toBeGreaterThan(2900);
  expect(lines).toEqual(["Failed sweeping: Error: Broken", "Succeeded again at sweeping."]);
});

test("an hourly job that met an outage waits for its end, silently, and not for an hour", async () => {
  const lines = logged();
  const database = { isUp: true };
  const runs = [];
  const run = async () => {
    if (runs.push(database.isUp) > 1) return;
    database.isUp = false;
    setTimeout(() => (database.isUp = true), 700);
    throw markAsOutage(new Error("Gone"));
  };
  const stop = runJobs({ database }, [{ doing: "pruning", everyMs: 3_600_000, run }]);
  await vi.waitUntil(() => runs.length > 1, { timeout: 20_000 });
  await stop();
  expect([runs, lines]).toEqual([[true, true], []]);
});

test("a job says nothing of an outage that reaches it as another error", async () => {
  const lines = logged();
  const database = { isUp: true };
  let runs = 0;
  const run = async () => {
    if (++runs > 1) return;
    setTimeout(() => (database.isUp = false), 50);
    setTimeout(() => (database.isUp = true), 1500);
    throw new Error("The database is not currently accepting connections");
  };
  const stop = runJobs({ database }, [{ doing: "pruning", everyMs: 1, run }]);
  await vi.waitUntil(() => runs > 1, { timeout: 20_000 });
  await stop();
  expect(lines).toEqual([]);
});
