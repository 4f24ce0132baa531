import type { Manifest } from "@/module-kit/shared";
import { BRIDGE_NOTICES, BRIDGE_REFUSALS } from "./bridges/names";
import { ISLAND_NOTICES, ISLAND_REFUSALS } from "./islands/names";
import { LEVEL_NOTICES, LEVEL_REFUSALS } from "./levels/names";
import en from "./messages/en.json";
import fr from "./messages/fr.json";
import { MILESTONE_NOTICES, MILESTONE_REFUSALS } from "./milestones/names";
import { QUEST_NOTICES, QUEST_REFUSALS } from "./quests/names";
import { REWARD_ASSETS, REWARD_NOTICES, REWARD_OPERATIONS } from "./rewards/names";
import { STAFF_NOTICES, STAFF_REFUSALS } from "./staff/names";
import { WALLET_REFUSALS } from "./wallet/names";
import { WAR_REFUSALS } from "./war/names";

export const MANIFEST = {
  id: "skyblock",
  messages: { en, fr },
  refusals: {
    ...ISLAND_REFUSALS,
    ...LEVEL_REFUSALS,
    ...STAFF_REFUSALS,
    ...WALLET_REFUSALS,
    ...BRIDGE_REFUSALS,
    ...WAR_REFUSALS,
    ...QUEST_REFUSALS,
    ...MILESTONE_REFUSALS,
  },
  noticeKinds: {
    ...ISLAND_NOTICES,
    ...LEVEL_NOTICES,
    ...MILESTONE_NOTICES,
    ...STAFF_NOTICES,
    ...BRIDGE_NOTICES,
    ...QUEST_NOTICES,
    ...REWARD_NOTICES,
  },
  operationKinds: { ...REWARD_OPERATIONS },
  assetKinds: REWARD_ASSETS,
  topics: ["island", "bridge", "revision", "season", "war"],
} as const satisfies Manifest;
