import { expect, test } from "vitest";
import { sum } from "@/module-kit/shared";
import { SKYBLOCK_FILE } from "../file";
import { drawQuests } from "../quests/draw";
import { questsPerDay, weeklyRewards } from "./quest-figures";

const WEEKS = 40;

test.each(["", "quests_per_day: 2", "quests: {kill: {enabled: false}, craft: {targets: []}}"])(
  "the editor's estimates are close to what is really drawn, with “%s”",
  (text) => {
    const settings = SKYBLOCK_FILE.read(text);
    const dealt = [];
    for (let day = 0, recent = []; day < 7 * WEEKS; day++) {
      const dealing = { player: "ann", day: String(day), recent, debtOn: () => 0 };
      recent = drawQuests({ settings, capabilities: [] }, dealing);
      dealt.push(...recent);
    }
    const isNear = (real, estimate) => expect(Math.abs(real / estimate - 1)).toBeLessThan(0.25);
    for (const [type, perDay] of questsPerDay(settings))
      isNear(dealt.filter((quest) => quest.type === type).length, 7 * WEEKS * perDay);
    const week = weeklyRewards(settings);
    const packs = dealt.flatMap(({ prizes }) => prizes.filter(({ pack }) => pack));
    isNear(sum(dealt.map(({ credits }) => credits)), WEEKS * week.credits);
    isNear(sum(packs.map(({ chance }) => chance / 100)), WEEKS * week.packs.get("usual"));
  },
);
