import { HOUR_MS } from "@/module-kit/shared";
import { dealQuests, pruneQuests } from "./deal";

export const QUEST_JOBS = [
  { doing: "dealing SkyBlock's quests", everyMs: 15_000, run: dealQuests },
  { doing: "deleting SkyBlock's old quests", everyMs: HOUR_MS, run: pruneQuests },
];
