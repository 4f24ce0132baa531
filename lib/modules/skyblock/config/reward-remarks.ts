import type { Catalog } from "@/module-kit/files";
import { nearestNames } from "@/module-kit/shared";
import { fullId } from "../drops/ids";
import { QUEST_TYPES } from "../world/work";
import { judgeId } from "./judge-id";
import { isLevel, MAX_MILESTONES } from "./milestones";
import { isUsualPack, packFor } from "./packs";
import type { WrittenReward } from "./quests";
import { error, warning, type Found } from "./remark";
import { MAX_REWARD_PACKS, MAX_REWARDS, USUAL_PACK } from "./rewards";
import type { WrittenSettings } from "./schema";

type Packs = Pick<Catalog, "packs"> | null | undefined;

const ABOVE_IRON =
  /^minecraft:(?:(?:diamond|netherite)_(?:sword|spear|pickaxe|axe|shovel|hoe|helmet|chestplate|leggings|boots|\w+_armor)|elytra|trident|mace)$/;

function judgeItem(written: string): Found[1] {
  if (fullId(written) === "minecraft:air") return error("not_an_item", { written });
  if (ABOVE_IRON.test(fullId(written))) return warning("above_iron", { written });
  return judgeId(written, "ITEM");
}

/** It is only a warning, so that this file never stands in the way of deleting a collection. */
function judgePack(written: string, catalog: Packs): Found[1] {
  if (!catalog || isUsualPack(written) || packFor(catalog, written)) return undefined;
  const [near = "none"] = nearestNames(written, [USUAL_PACK, ...catalog.packs.keys()]);
  return warning("unknown_pack", { written, near });
}

function judgeReward({ item, pack, min, max = min }: WrittenReward, catalog: Packs): Found[1] {
  if (!item === !pack) return error("item_or_pack");
  if (min > max) return error("min_above_max", { min, max });
  if (!pack) return judgeItem(item ?? "");
  if (max > MAX_REWARD_PACKS) return error("too_many_packs", { most: MAX_REWARD_PACKS });
  return judgePack(pack, catalog);
}

type Milestone = WrittenSettings["milestones"][string];

function* remarksOnMilestone(level: string, paid: Milestone, catalog: Packs): Generator<Found> {
  const path = ["milestones", level];
  if (!isLevel(level)) yield [path, error("invalid_level", { level })];
  const [items, packs] = [Object.keys(paid.items), Object.keys(paid.packs)];
  if (Math.max(items.length, packs.length) > MAX_REWARDS) {
    yield [path, error("too_many_rewards", { most: MAX_REWARDS })];
    return;
  }
  if (paid.credits + items.length + packs.length === 0)
    yield [path, warning("empty_milestone", { level })];
  for (const written of items) {
    const first = items.find((other) => fullId(other) === fullId(written)) ?? written;
    const remark = first === written ? judgeItem(written) : error("same_block", { written, first });
    yield [[...path, "items", written], remark];
  }
  for (const written of packs) yield [[...path, "packs", written], judgePack(written, catalog)];
}

export function* remarksOnRewards(file: WrittenSettings, catalog: Packs): Generator<Found> {
  for (const type of QUEST_TYPES)
    for (const [at, reward] of file.quests[type].rewards.entries())
      yield [["quests", type, "rewards", at], judgeReward(reward, catalog)];

  const milestones = Object.entries(file.milestones);
  if (milestones.length > MAX_MILESTONES) {
    yield [["milestones"], error("too_many_milestones", { most: MAX_MILESTONES })];
    return;
  }
  for (const [level, paid] of milestones) yield* remarksOnMilestone(level, paid, catalog);
  const above = Object.keys(file.milestones).filter((level) => Number(level) > file.max_level);
  const values = { most: file.max_level, count: above.length, levels: above.join(", ") };
  if (above[0]) yield [["milestones", above[0]], warning("unreachable_milestones", values)];
}
