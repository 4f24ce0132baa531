import { grantStartingCoins } from "../rewards/starting-coins";
import { markChanged } from "../store/changes";
import { skyPlayers } from "../tables";
import type { Faction } from "../world/factions";
import { skyCommand, type SkyTurn } from "./command";
import { skyPlayerOf } from "./queries";
import { refuse } from "./refusals";

/** Gives a faction to a player who has none, and with it their starting coins. */
export async function joinFaction(turn: SkyTurn, faction: Faction): Promise<void> {
  const { tx, player, now, sky } = turn;
  const set = { faction, joinedAt: now };
  await tx
    .insert(skyPlayers)
    .values({ player, ...set })
    .onConflictDoUpdate({ target: skyPlayers.player, set });
  await markChanged(tx, { players: [player] });
  await grantStartingCoins(turn, sky.settings, [player]);
}

export const chooseFaction = skyCommand("choose_faction", async (turn, { faction }) => {
  const own = await skyPlayerOf(turn.tx, turn.player);
  if (own.faction && own.faction !== faction) throw refuse("sky_faction_chosen");
  if (!own.faction) await joinFaction(turn, faction);
  return { faction };
});
