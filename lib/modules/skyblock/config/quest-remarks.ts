import { bareName } from "../blocks/families";
import { fullId } from "../drops/ids";
import { CROP_DROPS } from "../drops/table";
import { undoersOf } from "../drops/undoing";
import { QUEST_TYPES } from "../world/work";
import { withFullIds } from "./full-ids";
import { remarksOnIds, type IdType } from "./judge-id";
import { countPossibleQuests } from "./quest-figures";
import { error, warning, type Found } from "./remark";
import type { WrittenSettings } from "./schema";
import { judgeProduct } from "./season-remarks";

const CROPS = new Set(Object.values(CROP_DROPS).flatMap(Object.keys));

const judgeBreak = (written: string) =>
  CROPS.has(bareName(fullId(written))) ? warning("crop_to_break", { written }) : undefined;

const judgeCraft = (written: string) =>
  undoersOf(written).length > 0 ? warning("undone_craft", { written }) : undefined;

const TARGETS = [
  ["break", "BLOCK", judgeBreak],
  ["harvest", "ITEM", judgeProduct],
  ["craft", "ITEM", judgeCraft],
  ["kill", "ENTITY", () => undefined],
] as const satisfies [string, IdType, unknown][];

function judgeVariety(file: WrittenSettings): Found[1] {
  const [count, wanted] = [countPossibleQuests(withFullIds(file).quests), file.quests_per_day];
  if (count < wanted) return warning("too_few_quests", { count, wanted });
  // Today's quests must all differ from yesterday's.
  const needed = 2 * wanted;
  return count < needed ? warning("repeating_quests", { count, needed }) : undefined;
}

export function* remarksOnQuests(file: WrittenSettings): Generator<Found> {
  const { quests, least_quest_credits: least, most_quest_credits: most } = file;
  if (least > most) yield [["least_quest_credits"], error("credits_reversed", { max: most })];
  yield [["quests_per_day"], judgeVariety(file)];
  for (const type of QUEST_TYPES) {
    const { min, max } = quests[type];
    if (min > max) yield [["quests", type, "min"], error("min_above_max", { min, max })];
  }
  for (const [type, idType, judgeUse] of TARGETS) {
    const [path, { enabled, targets }] = [["quests", type, "targets"], quests[type]];
    if (enabled && targets.length === 0) yield [path, warning("no_targets")];
    yield* remarksOnIds(path, targets, idType, judgeUse);
  }
}
