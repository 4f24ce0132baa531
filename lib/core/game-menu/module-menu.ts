import type { z } from "zod";
import type { TermsByName } from "@/lib/contracts/protocol/menu-steps";
import type { MenuEntry } from "@/lib/contracts/protocol/menus";
import type { UntoldNotice } from "@/lib/core/inbox/untold";
import type { Asset } from "@/lib/platform/base/asset";
import type { Context } from "@/lib/platform/db/context";
import type { Db } from "@/lib/platform/db/database";
import type { Locale } from "@/lib/platform/i18n/locales";
import type { Screen, Visit } from "./visit";
import type { Voice, WordedItem } from "./voice";

/** The screens of the core to which a module can add buttons. */
export type MenuPlace = "home" | "market" | "vault";

interface StepTraits {
  /**
   * It only tells of what has already happened, and moves nothing. So it is open to every player,
   * even once the module is off.
   */
  isReport?: boolean;
  /** Its answer, or its refusal, is a line in chat and not a screen. */
  isBrief?: boolean;
}

export interface MenuStep<Terms = unknown> extends StepTraits {
  show(visit: Visit, terms: Terms): Screen | Promise<Screen>;
}

/** A player who is being told something that they did not ask for. */
export type Listener = Voice & { context: Context };

export interface NoticeLine {
  text: string;
  button: MenuEntry;
}

/** What a module adds to the menu in the game. */
export interface ModuleMenu {
  /** Its steps by name, from `menuSteps`. */
  steps: Readonly<Record<string, MenuStep & { terms: z.ZodType }>>;
  /**
   * Opens its steps and its buttons in a mirror, and to offline-mode players, whose name anyone
   * could take. A step that moves anything of a vault must then check `visit.mayDeal` itself.
   */
  needsNoVault?: boolean;
  /** Its buttons on a screen of the core. */
  buttons?: (visit: Visit, place: MenuPlace) => MenuEntry[];
  /** The name and the lore of its assets. By default they have the name that pages give them. */
  wordItems?: (db: Db, assets: Asset[], locale: Locale) => Promise<Map<Asset, WordedItem>>;
  /** The line of chat for a notice whose kind has `isToldInGame`. Undefined if it is out of date. */
  wordNotice?: (listener: Listener, notice: UntoldNotice) => Promise<NoticeLine | undefined>;
  /** Lines that a player must read before they buy one of its assets, or bid on it. */
  warnBuyer?: (visit: Visit, asset: Asset) => Promise<string[]>;
  /** The screen of one of its assets in the vault, where purchases and notices lead. */
  vaultItem?: (visit: Visit, asset: Asset) => Promise<Screen>;
  /** Takes the place of "Sell what I hold" when the hand holds no card. Undefined leaves it be. */
  sellHand?: (visit: Visit) => Promise<Screen | undefined>;
  /**
   * Lines that its side of the bridge says without asking the site, as `<id>.<key>`. They are
   * written like those of messages.yml, and take `%prefix%`.
   */
  bridgeMessages?: (locale: Locale) => Record<string, string>;
}

/** Pairs each step's terms with its screen, so that the type check finds one that is missing. */
export const menuSteps = <Steps extends TermsByName>(
  terms: Steps,
  steps: { [Name in keyof Steps]: MenuStep<z.output<Steps[Name]>> },
): ModuleMenu["steps"] =>
  Object.fromEntries(
    Object.entries(terms).map(([name, schema]) => [name, { ...steps[name], terms: schema }]),
  ) as ModuleMenu["steps"];
