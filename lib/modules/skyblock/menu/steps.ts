import { z } from "zod";
import { idField, stepWriter, uuidField } from "@/module-kit/shared";
import { BOARDS } from "../rankings/boards";
import { PURSES } from "../wallet/names";
import { FACTIONS } from "../world/factions";
import { REALMS } from "../world/realms";

const nothing = z.object({});
const page = z.int().min(0).max(100_000).default(0);
const faction = z.enum(FACTIONS);
const aPlayer = z.object({ player: uuidField });
const anIsland = z.object({ island: idField });
const aBridge = z.object({ bridge: idField });
/** The value of a trigger. It is 1 if the player typed none. */
const typed = z.object({ typed: z.int() });

/** The module's steps in the menu, and what each carries. The bridge's triggers take some of them. */
export const STEPS = {
  main: nothing,
  island: nothing,
  world: nothing,
  create: nothing,

  factions: nothing,
  faction: z.object({ faction }),
  factionMembers: z.object({ faction, page }),
  weighFaction: z.object({ faction }),
  chooseFaction: z.object({ faction }),

  season: nothing,
  products: z.object({ faction, page }),
  nextSeason: nothing,
  pastSeasons: z.object({ page }),
  pastSeason: z.object({ number: idField }),
  milestones: nothing,
  milestone: z.object({ level: z.int() }),
  claimMilestone: z.object({ level: z.int().optional() }),
  rankings: nothing,
  ranking: z.object({ board: z.enum(BOARDS) }),

  travel: nothing,
  home: z.object({ realm: z.enum(REALMS) }),
  leaveSky: nothing,
  visits: z.object({ page, first: idField.optional() }),
  hosts: z.object({ page }),
  visit: anIsland,
  visitTyped: typed,

  quests: nothing,
  quest: z.object({ slot: z.int() }),
  /** With no slot, it claims them all. A notice or a trigger is answered in chat. */
  claimQuest: z.object({
    day: z.iso.date().optional(),
    slot: z.int().min(1).max(99).optional(),
    isFromList: z.boolean().optional(),
  }),

  level: nothing,
  blocks: z.object({ page }),
  scan: nothing,

  members: nothing,
  member: aPlayer,
  setRole: aPlayer.extend({ role: z.enum(["CO_OWNER", "MEMBER"]) }),
  weighKick: aPlayer,
  kick: aPlayer,
  weighHandOver: aPlayer,
  handOver: aPlayer,
  weighLeaving: nothing,
  leave: anIsland,

  guests: z.object({ page }),
  invite: aPlayer,
  cancelInvitation: aPlayer,
  invitation: anIsland,
  /** With no island, it is the latest invitation. `faction` is one that the player has confirmed. */
  accept: z.object({ island: idField.optional(), faction: faction.optional() }),
  decline: anIsland,

  bans: z.object({ page }),
  strangers: z.object({ page }),
  ban: aPlayer,
  unban: aPlayer,

  settings: nothing,
  change: z.object({ isOpen: z.boolean().optional(), isPvp: z.boolean().optional() }),
  showBorder: z.object({ isShown: z.boolean() }),
  toggleBorder: nothing,
  hud: z.object({ isShown: z.boolean().optional() }),
  delete: z.object({ typed: z.int().default(1) }),

  wallet: nothing,
  history: z.object({ purse: z.enum(PURSES), after: idField.optional() }),
  payTyped: z.object({ typed: z.int().default(1) }),
  /** Amounts are in cents. */
  payees: z.object({ page, amount: z.int().optional() }),
  weighPayment: aPlayer.extend({ amount: z.int() }),
  pay: aPlayer.extend({ amount: z.int() }),
  box: nothing,
  emptyBox: nothing,

  bridges: nothing,
  anchors: nothing,
  weighSite: anIsland,
  openSite: anIsland,
  bridge: aBridge,
  validate: aBridge,
  weighReopening: aBridge,
  reopenSite: aBridge,
  weighCancelling: aBridge,
  cancelSite: aBridge,
};

export type StepName = keyof typeof STEPS;
export type Terms<Name extends StepName> = z.output<(typeof STEPS)[Name]>;

export const writeStep = stepWriter<typeof STEPS>("skyblock");

export type TriggerName =
  | "island"
  | "home"
  | "quest"
  | "quest_claim"
  | "visit"
  | "accept"
  | "level"
  | "money"
  | "pay"
  | "rewards"
  | "border"
  | "hud"
  | "bridge"
  | "season"
  | "milestones"
  | "ranking"
  | "island_delete";

/** What a player types to use one of the module's triggers. */
export const commandOf = (trigger: TriggerName, value?: number | string): string =>
  `/trigger classeur.${trigger}${value === undefined ? "" : ` set ${value}`}`;
