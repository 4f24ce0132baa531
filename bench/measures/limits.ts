import assert from "node:assert/strict";
import { loadConfig } from "@/lib/content/config/load-config";
import { MAX_FILE_BYTES } from "@/lib/content/config/yaml/limits";
import { largeConfig } from "@/test/large-config";
import { medianTimes, type Measure } from "../measure";

const filledWith = (piece: string) => `a:\n ${piece.repeat(MAX_FILE_BYTES / piece.length - 4)}`;

const ALIAS_BOMB = Array.from(
  { length: 20 },
  (_, level) => `l${level + 1}: &l${level + 1} [${`*l${level},`.repeat(9)}]`,
).join("\n");

function refusal(cards: string, code: string) {
  return () => {
    const { problems } = loadConfig({ groups: "farm: {}", cards });
    assert.deepEqual(
      problems.map((problem) => problem.code),
      [code],
    );
  };
}

/** Compares the time to refuse a file over each limit with the time to accept a large config. */
export const measure: Measure = () => {
  const texts = largeConfig();
  const { accept, ...figures } = medianTimes(
    {
      accept: () => assert.ok(loadConfig(texts).catalog),
      refuseOversized: refusal("#".repeat(50 * MAX_FILE_BYTES), "file_too_large"),
      refuseBrackets: refusal(filledWith("["), "too_deep"),
      refuseDashes: refusal(filledWith("- "), "too_deep"),
      refuseAliasBomb: refusal(`l0: &l0 x\n${ALIAS_BOMB}`, "too_many_values"),
      refuseManyValues: refusal(filledWith("- a\n "), "too_many_values"),
    },
    { warmUps: 1, rounds: 5 },
  );
  return { ratios: { slowestRefusal: Math.max(...Object.values(figures)) / accept }, figures };
};
