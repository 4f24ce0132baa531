import type { Db } from "@/module-kit/site";
import type { SkyblockSettings } from "../file";
import { dealtTargets } from "../quests/queries";
import { QUEST_TYPES } from "../world/work";
import { planFor, type Plan } from "./plan";

/** It covers the quests that are already dealt, whose targets may have left the settings since. */
export async function loadPlan(db: Db, settings: SkyblockSettings, now: Date): Promise<Plan> {
  const offered = QUEST_TYPES.filter((type) => settings.quests[type].enabled).flatMap((type) =>
    settings.quests[type].targets.map((target) => ({ type, target })),
  );
  const dealt = await dealtTargets(db, now);
  return planFor(Object.values(settings.products).flat(), [...offered, ...dealt]);
}
