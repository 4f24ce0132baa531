import { writeStep, type TriggerName } from "@/lib/modules/skyblock/menu/steps";
import { openMenu, type Asker, type Controls } from "@/module-kit/bridge";
import { MAX_PLAYERS_ONLINE } from "@/module-kit/shared";

const take = (asker: Asker, step: string) => openMenu(asker, { step });

/** Each trigger takes a step of the menu, so the site alone holds the rules and their wording. */
export const controls: Controls = {
  triggers: {
    island: (asker) => take(asker, writeStep("main", {})),
    home: (asker) => take(asker, writeStep("home", { realm: "sky" })),
    visit: (asker) => take(asker, writeStep("visitTyped", { typed: asker.value })),
    accept: (asker) => take(asker, writeStep("accept", {})),
    quest: (asker) => take(asker, writeStep("quests", {})),
    quest_claim: (asker) => take(asker, writeStep("claimQuest", {})),
    level: (asker) => take(asker, writeStep("scan", {})),
    money: (asker) => take(asker, writeStep("wallet", {})),
    pay: (asker) =>
      openMenu(asker, {
        step: writeStep("payTyped", { typed: asker.value }),
        online: [...asker.bridge.online.keys()].slice(0, MAX_PLAYERS_ONLINE),
      }),
    rewards: (asker) => take(asker, writeStep("emptyBox", {})),
    border: (asker) => take(asker, writeStep("toggleBorder", {})),
    hud: (asker) => take(asker, writeStep("hud", {})),
    season: (asker) => take(asker, writeStep("season", {})),
    bridge: (asker) => take(asker, writeStep("bridges", {})),
    milestones: (asker) => take(asker, writeStep("milestones", {})),
    ranking: (asker) => take(asker, writeStep("rankings", {})),
    island_delete: (asker) => take(asker, writeStep("delete", { typed: asker.value })),
  } satisfies Record<TriggerName, NonNullable<Controls["triggers"]>[string]>,
};
