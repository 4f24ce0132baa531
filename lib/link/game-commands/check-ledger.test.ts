import { expect, test } from "vitest";
import { unbalancedOperations } from "@/lib/core/ledger/audits";
import { checkLedgerQueued } from "./check-ledger";

test("those who ask during a check share the next one, even if it failed", async () => {
  const runs = [];
  // Each check is held at its first audit, and the other audits find nothing.
  const execute = async ({ queryChunks }) =>
    queryChunks.includes(unbalancedOperations)
      ? new Promise((answer, fail) => runs.push({ answer, fail }))
      : [];
  const db = { execute };
  const first = checkLedgerQueued(db);
  await expect.poll(() => runs.length).toBe(1);
  const later = [checkLedgerQueued(db), checkLedgerQueued(db)];
  await new Promise(setImmediate);
  expect(runs).toHaveLength(1);

  runs[0].fail(new Error("Lost."));
  await expect(first).rejects.toThrow("Lost.");
  await expect.poll(() => runs.length).toBe(2);
  runs[1].answer([{ fault: "Off by one." }]);
  const answer = { ok: false, faults: ["Off by one."] };
  expect(await Promise.all(later)).toEqual([answer, answer]);
  expect(runs).toHaveLength(2);
});
