import { z } from "zod";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { titleRequest } from "@/lib/contracts/protocol/progression";
import { holdingsOf } from "@/lib/core/binder/queries";
import { queueTitles } from "@/lib/core/deliveries/titles";
import { command, playerCommand } from "@/lib/core/ledger/command";
import { lockPlayers, updatePlayer } from "@/lib/core/players/lock-players";
import { requireModerator } from "@/lib/platform/base/actor";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Db } from "@/lib/platform/db/database";
import { signal } from "@/lib/platform/db/live";
import { requireOwnGame } from "@/lib/platform/db/site-mode";
import { isReached, titleGoal } from "./achievements";
import { loadEarned } from "./earned";

/**
 * Every title, and whether the player has unlocked it. A title stays unlocked even if new cards
 * lower the player's percentage.
 */
export async function titlesOf(db: Db, catalog: Catalog, player: string) {
  const [holdings, hasEarned] = await Promise.all([holdingsOf(db, player), loadEarned(db, player)]);
  return Object.entries(catalog.settings.titles).map(([id, title]) => {
    const goal = titleGoal(catalog, holdings, [id, title]);
    return { id, ...title, goal, unlocked: isReached(goal) || hasEarned(goal) };
  });
}

export const wearTitle = playerCommand({
  name: "title",
  input: titleRequest,
  async run(turn, { title }) {
    const { tx, catalog, player } = turn;
    await lockPlayers(tx, [player]);
    const titles = await titlesOf(tx, catalog, player);
    if (title !== null && !titles.some(({ id, unlocked }) => id === title && unlocked)) {
      throw new Refusal("title_locked", "This player has not unlocked this title.");
    }
    await updatePlayer(tx, player, { title });
    if (catalog.settings.chat_titles.wear) {
      await requireOwnGame(tx);
      await queueTitles(turn, player);
      await signal(tx, { players: [player] });
    }
    return { title };
  },
});

/**
 * Queues the title command again for everyone who wears a title. This is for titles that were
 * chosen before the command was set up, or that have been edited since.
 */
export const resendTitles = command({
  name: "title-resending",
  input: z.object({}),
  authorize: (actor) => requireModerator(actor, "admin"),
  async run(turn) {
    await requireOwnGame(turn.tx);
    await queueTitles(turn);
    return {};
  },
});
