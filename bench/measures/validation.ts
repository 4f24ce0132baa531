import assert from "node:assert/strict";
import { loadConfig, newConfigCache } from "@/lib/content/config/load-config";
import { parseSource } from "@/lib/content/config/yaml/read-yaml";
import { largeConfig } from "@/test/large-config";
import { medianTimes, type Measure } from "../measure";

const CARDS = 2000;

export const measure: Measure = () => {
  const texts = largeConfig(CARDS);
  const faulty = { ...texts, cards: texts.cards.replaceAll("rarity: ", "rarity: X") };
  const cache = newConfigCache();
  let edits = 0;

  const times = medianTimes({
    // The baseline is the YAML parser at its fastest. `parseSource` turns off the parser's own
    // check for duplicate keys, which is quadratic.
    parseYaml: () => Object.values(texts).map(parseSource),
    validate() {
      const { catalog, problems } = loadConfig(texts);
      assert.deepEqual([catalog?.cards.size, problems], [CARDS, []]);
    },
    validateFaulty: () => assert.equal(loadConfig(faulty).problems.length, CARDS),
    validateOneEdit() {
      const boosters = `${texts.boosters}# ${edits++}`;
      assert.ok(loadConfig({ ...texts, boosters }, { cache }).catalog);
    },
  });
  return {
    ratios: {
      validation: times.validate / times.parseYaml,
      validationFaulty: times.validateFaulty / times.parseYaml,
      validationOneEdit: times.validateOneEdit / times.parseYaml,
    },
    figures: times,
  };
};
