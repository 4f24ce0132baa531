import assert from "node:assert/strict";
import { effortsOf } from "@/lib/content/catalog/balance/effort";
import { offersOf } from "@/lib/content/catalog/balance/worth";
import { loadConfig } from "@/lib/content/config/load-config";
import { largeConfig } from "@/test/large-config";
import { medianTimes, type Measure } from "../measure";

export const measure: Measure = () => {
  const texts = largeConfig(2000);
  const { draft } = loadConfig(texts);
  const times = medianTimes({
    validate: () => loadConfig(texts),
    balance() {
      // Results are cached for each catalog object, so use a copy to make them be computed again.
      const catalog = { ...draft };
      assert.ok([...effortsOf(catalog).values()].every((effort) => effort?.kills));
      assert.ok(offersOf(catalog).length > 0);
    },
  });
  return {
    ratios: { balance: times.balance / times.validate },
    figures: { balance: times.balance },
  };
};
