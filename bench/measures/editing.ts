import assert from "node:assert/strict";
import { cardSlots } from "@/lib/content/config/edit/cards";
import { readAt, setAt } from "@/lib/content/config/edit/places";
import type { ConfigTexts } from "@/lib/content/config/load-config";
import { parseSource } from "@/lib/content/config/yaml/read-yaml";
import { largeConfig } from "@/test/large-config";
import { medianTimes, type Measure } from "../measure";

const CARDS = 2000;

/** Times what one keystroke in a config form costs the browser, not counting React's rendering. */
export const measure: Measure = () => {
  let files: ConfigTexts = largeConfig(CARDS);
  let edits = 0;

  const times = medianTimes({
    parseCards: () => parseSource(files.cards ?? ""),
    keystroke() {
      const name = `Name ${edits++}`;
      files = setAt(files, [[["cards", "card_1000", "name"], name]]);
      assert.equal(readAt(files, ["cards", "card_1000", "name"]), name);
      assert.equal(cardSlots(files).length, CARDS);
    },
  });
  return { ratios: { keystroke: times.keystroke / times.parseCards }, figures: times };
};
