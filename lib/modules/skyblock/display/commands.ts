import { refreshPlayerPages } from "@/module-kit/site";
import { skyCommand } from "../islands/command";
import { skyPlayerOf } from "../islands/queries";
import { skyPlayers } from "../tables";

/** Shows or hides a player's quests in their own display. */
export const setQuestsShown = skyCommand(
  "hud",
  async ({ tx, player }, input) => {
    const isShown = input.isShown ?? (await skyPlayerOf(tx, player)).hidesQuests;
    const set = { hidesQuests: !isShown };
    await tx
      .insert(skyPlayers)
      .values({ player, ...set })
      .onConflictDoUpdate({ target: skyPlayers.player, set });
    await refreshPlayerPages(tx, [player]);
    return { isShown };
  },
  { isOpenToFrozen: true },
);
