import { z } from "zod";
import { idField, priceField } from "@/module-kit/shared";
import { FACTIONS } from "../world/factions";
import { REALMS } from "../world/realms";

export const MAX_NAME_LENGTH = 32;

const island = idField;
const faction = z.enum(FACTIONS);
const player = z.string().min(1).max(64).describe("A player's name or UUID.");

const nothing = z.object({});
const aPlayer = z.object({ player });
const anIsland = z
  .object({ island: island.optional(), player: player.optional() })
  .refine((to) => !to.island !== !to.player, "Name either an island or a player.");

/** What each of the players' commands takes, by the name that `POST /skyblock/actions` gives it. */
export const INPUTS = {
  choose_faction: z.object({ faction }),
  create: nothing,
  home: z.object({ realm: z.enum(REALMS).default("sky") }),
  visit: anIsland,
  leave_sky: nothing,
  invite: aPlayer,
  cancel_invitation: aPlayer,
  accept: z.object({
    island: island.optional().describe("By default, that of the latest invitation."),
    faction: faction.optional().describe("A player who has no faction yet chooses it with this."),
  }),
  decline: z.object({ island: island.optional() }),
  leave: z.object({ island: island.optional().describe("Refuses to leave any other island.") }),
  scan: nothing,
  claim_milestone: z.object({
    level: z.int().optional().describe("By default, all that the player may claim."),
  }),
  kick: aPlayer,
  set_role: z.object({ player, role: z.string().max(64).describe("`CO_OWNER` or `MEMBER`.") }),
  hand_over: aPlayer,
  ban: aPlayer,
  unban: aPlayer,
  settings: z.object({
    isOpen: z.boolean().optional(),
    isPvp: z.boolean().optional(),
    name: z.string().max(1000).optional().describe("An empty name removes it."),
  }),
  border: z.object({ isShown: z.boolean().optional().describe("Leave it out to toggle.") }),
  hud: z.object({
    isShown: z
      .boolean()
      .optional()
      .describe("Whether the display has quests. Leave it out to toggle."),
  }),
  delete: z.object({
    island,
    confirmation: z.string().max(100).optional().describe("The owner's name, as they typed it."),
    code: z.int().optional().describe("The number that the game's menu asks for instead."),
  }),
  claim_quests: z
    .object({
      quest: z.int().min(1).max(99).optional().describe("Its number. Leave it out to claim all."),
      day: z.iso.date().optional().describe("The day of that quest. By default, today."),
    })
    .refine(({ quest, day }) => quest !== undefined || !day, "A day needs a quest's number."),
  pay: z.object({ player, amount: priceField.describe("In cents.") }),
  empty_box: nothing,
  open_site: anIsland,
  reopen_site: z.object({ bridge: idField }),
  cancel_site: z.object({ bridge: idField }),
  validate: z.object({
    bridge: idField.optional().describe("By default, the island's only site."),
  }),
};

export type ActionName = keyof typeof INPUTS;
export type InputOf<Name extends ActionName> = z.output<(typeof INPUTS)[Name]>;
